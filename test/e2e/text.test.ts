import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { type App, expectAccessible, itemOpen, press, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('ordinary text', () => {
  const rare = { 3: 'The Heron waits.', 250: 'A her\u00adon and a heron fly.', 390: '苍鹭飞走了。' };
  const units = Array.from({ length: 400 }, (_, at) => rare[at + 1] ?? `We met her on day ${at + 1}.`);
  const folder = scratch({ 'long.edu': units.join('\n'), 'short.txt': 'It rained.\nWe stayed.' });
  const project = join(scratch(), 'p');
  let app: App;
  const selected = () => app.page.locator('[data-unit][aria-current=true]');

  beforeAll(async () => {
    clauseworks('import', project, folder);
    app = await startApp({ project });
    await itemOpen(app.page, 'long');
  });
  afterAll(async () => {
    await app.close();
    if (app.errors.length > 0) throw new Error(app.errors.join('\n'));
  });

  test('Ctrl+F steps through the matches of a long document, and waits for an input method', async () => {
    const { page } = app;
    const field = page.getByLabel('Find in the document');
    async function reached(tally: string, unit: number) {
      await page.locator('search').getByText(tally, { exact: true }).waitFor();
      await page.locator(`[data-unit="${unit}"][aria-current=true] mark.current`).first().waitFor();
    }
    await press(page, 'ControlOrMeta+f');
    await field.fill('heron');
    await reached('1 of 3', 3);
    await press(page, 'Enter');
    await reached('2 of 3', 250);
    await press(page, 'Enter');
    await reached('3 of 3', 250);
    expect(await selected().locator('p').textContent()).toBe(rare[250]);
    await expectAccessible(page);
    await press(page, 'Enter', 'Shift+Enter', 'Shift+Enter');
    await reached('2 of 3', 250);

    await press(page, 'ControlOrMeta+f');
    const keyboard = await page.context().newCDPSession(page);
    await keyboard.send('Input.imeSetComposition', { text: 'we', selectionStart: 2, selectionEnd: 2 });
    await reached('2 of 3', 250);
    await keyboard.send('Input.insertText', { text: '苍鹭' });
    await reached('1 of 1', 390);

    await press(page, 'Escape');
    await field.waitFor({ state: 'detached' });
    await press(page, 'ArrowDown');
    await expect.poll(() => selected().getAttribute('data-unit')).toBe('391');
    await press(page, 'F3');
    await reached('1 of 1', 390);
  });

  test('the list takes a regular expression, and says what is wrong with a bad one', async () => {
    const { page } = app;
    const field = page.getByLabel('Search text or ids');
    await field.fill('/^(it|we) \\w+ed/i');
    await page.getByRole('complementary', { name: 'Items' }).getByText('2 items').waitFor();
    await field.fill('/(it/');
    expect(await page.getByRole('complementary', { name: 'Items' }).getByRole('alert').textContent()).toBe(
      'The pattern /(it/ cannot be read: unterminated group',
    );
    await field.fill('');
  });

  test('abbreviations saved in the app count in the next import, beside those of the flag', async () => {
    const { page } = app;
    await page.getByRole('button', { name: 'Corpus', exact: true }).click();
    await page.getByRole('tab', { name: 'Abbreviations' }).click();
    await page.getByLabel('Abbreviations, parted by spaces').fill('Insp');
    await press(page, 'Tab');
    await page.getByText('1 abbreviation saved').waitFor();
    await expectAccessible(page);
    const file = join(scratch({ 'case.txt': 'Ask Insp. Lee or Supt. Day. Both know.' }), 'case.txt');
    clauseworks('import', project, file, '--lines', 'paragraphs', '--abbreviations', 'Supt.');
    const { hits } = JSON.parse(clauseworks('search', project, '--regex', 'Lee|Day', '--json').stdout);
    expect(hits.map(({ text }) => text)).toEqual(['Ask Insp. Lee or Supt. Day.']);
  });
});
