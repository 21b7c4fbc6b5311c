import { afterAll, beforeAll, expect, test } from 'vitest';
import { type App, expectAccessible, itemOpen, press, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('silver layers and statistics, in the sample', () => {
  let app: App;
  beforeAll(async () => {
    app = await startApp();
    await itemOpen(app.page);
  });
  afterAll(() => app.close());

  async function showStatistics(layer: string) {
    await app.page.getByRole('button', { name: 'Statistics', exact: true }).click();
    await app.page.getByRole('combobox', { name: /^Layer/ }).selectOption(layer);
  }

  test('a bar opens its sentences, in the layer that was counted', async () => {
    const { page } = app;
    await showStatistics('silver-constituency');
    const bar = page.getByRole('button', { name: 'Appositive 1' });
    await bar.waitFor();
    await expectAccessible(page);
    await bar.click();
    await itemOpen(page, 'sample-9');
    await page.getByRole('tab', { name: 'silver-constituency', selected: true }).waitFor();
    await page.getByRole('tab', { name: 'Syntax' }).click();
    expect(await page.getByRole('img', { name: 'Constituents' }).textContent()).toContain('SBAR');
  });

  test('scores open the items that differ, where the difference is named and marked in the parse', async () => {
    const { page } = app;
    await showStatistics('silver-dependency');
    await page.getByRole('combobox', { name: /^Score against/ }).selectOption('silver-constituency');
    expect(await page.getByRole('row', { name: /^Boundary/ }).textContent()).toContain('100.0');
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Open 2 items that differ' }).click();
    await itemOpen(page, 'sample-6');
    await page.getByRole('tab', { name: 'Syntax' }).click();
    const banner = page.getByRole('group', { name: 'Differences between the silver layers' });
    expect(await banner.getByRole('button').innerText()).toMatch(
      /^before\s+Time of “that the…” \/ Time of “The pilot…”$/,
    );

    await page.getByRole('button', { name: 'Dependencies' }).click();
    const parse = page.getByRole('img', { name: 'Dependencies' });
    expect(await parse.locator('.doubtful').textContent()).toContain('before');
    await expectAccessible(page);
    const tint = (token) =>
      parse.locator(`[data-key="token:${token}"] rect`).evaluate((box) => getComputedStyle(box).fill);
    expect(await tint(8)).not.toBe(await tint(7));
    await banner.getByRole('button').click();
    await press(page, 'Backspace');
    await expect.poll(async () => (await tint(8)) === (await tint(7))).toBe(true);
    expect(app.errors).toEqual([]);
  });
});
