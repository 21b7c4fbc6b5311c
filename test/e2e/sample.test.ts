import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { scratch } from '../support/cli.ts';
import { type App, itemOpen, press, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('the sample, in the smallest window', () => {
  let app: App;
  const button = (name: string) => app.page.getByRole('button', { name, exact: true });
  beforeAll(async () => {
    app = await startApp({ size: { width: 960, height: 600 } });
    await itemOpen(app.page);
  });
  afterAll(() => app.close());

  test('Statistics opens on a layer that has trees', async () => {
    await button('Statistics').click();
    await expect.poll(() => app.page.getByText('Clauses a sentence').count()).toBeGreaterThan(0);
    await button('Annotate').click();
  });

  test('plain text is exported in the layouts that differ', async () => {
    await press(app.page, 'ControlOrMeta+e');
    await app.page.getByLabel('Format').selectOption('text');
    expect(await app.page.getByLabel('How plain text is laid out').locator('option').count()).toBe(3);
    await press(app.page, 'Escape');
  });

  test('an import leaves the keyboard to the editor, and a correction fits beside the wide context', async () => {
    const { page } = app;
    const long = `The crew went on with ${'their long and careful preparations, '.repeat(8)}and then they left.`;
    const file = join(scratch({ 'story.txt': `${long} Owls hooted. It was over.` }), 'story.txt');
    await app.choosing(file, () => page.getByRole('button', { name: 'Import' }).press('Enter'));
    await page.getByLabel(/Running text, sentences only/).check();
    await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
    await itemOpen(page, 'story-1');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await expect.poll(() => page.evaluate(() => document.activeElement!.tagName)).toBe('BODY');

    await button('Show more of the document').click();
    await press(page, 'F2');
    await page.getByRole('group', { name: 'Correction' }).waitFor();
    const editor = page.getByRole('region', { name: 'Editor', exact: true });
    expect(await editor.evaluate((own) => own.scrollHeight - own.clientHeight)).toBe(0);
  });
});
