import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { type App, expectAccessible, itemOpen, press, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('metadata', () => {
  const folder = scratch({
    'first.csv': 'id,sentence,document\ns1,"It rained, so we stayed.",d1\n',
    'more.tsv': 'key\tanswer\tlevel\ns2\tWe left when it stopped.\tB2\n',
    'genres.csv': 'document,genre\nd1,diary\nd9,news\n',
  });
  let app: App;
  const click = (name: string) => app.page.getByRole('button', { name, exact: true }).click();
  const dialog = () => app.page.getByRole('dialog');
  const choose = (file: string) => app.choosing(join(folder, file), () => press(app.page, 'ControlOrMeta+i'));

  beforeAll(async () => {
    clauseworks('import', join(folder, 'p'), join(folder, 'first.csv'));
    app = await startApp({ project: join(folder, 'p') });
    await itemOpen(app.page, 's1');
  });
  afterAll(() => app.close());

  test('a typed field is undone by the key that undoes trees', async () => {
    const { page } = app;
    await press(page, 'Shift+F');
    await page.locator('#fields :focus').waitFor();
    await page.keyboard.type('speaker\nAnn\n');
    const speaker = page.getByRole('textbox', { name: 'speaker' });
    expect(await speaker.inputValue()).toBe('Ann');
    await expectAccessible(page);
    await press(page, 'z');
    await speaker.waitFor({ state: 'detached' });
  });

  test('the import dialog offers a table’s columns, and takes another as fields', async () => {
    await choose('more.tsv');
    await dialog().getByLabel('Take sentences from').selectOption('answer');
    await dialog().getByLabel('Take ids from').selectOption('key');
    await dialog().getByText('s2').first().waitFor();
    await dialog().getByRole('button', { name: 'Import' }).click();
    await itemOpen(app.page, 's2');
    await choose('genres.csv');
    await dialog().getByText('1 of 2 rows matched: genre for 1 document.').waitFor();
    expect(await dialog().innerText()).toContain('d9 (line 3)');
    await dialog().getByRole('button', { name: 'Import' }).click();
    await dialog().waitFor({ state: 'detached' });
  });

  test('the list is filtered by a field', async () => {
    await click('Filter by fields');
    await app.page.getByLabel('Filter by a field', { exact: true }).selectOption('genre');
    const list = app.page.getByRole('complementary', { name: 'Items' });
    await list.getByText('1 item', { exact: true }).waitFor();
    expect(await list.innerText()).toContain('It rained');
  });
});
