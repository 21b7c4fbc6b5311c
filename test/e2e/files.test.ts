import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { readPath, root } from '../support/data.ts';
import { type App, expectAccessible, itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd(
  'saving files',
  () => {
    const source = join(root, 'resources/sample/sentences.features');
    const project = join(scratch(), 'p');
    let app: App;
    const click = (name: string) => app.page.getByRole('button', { name, exact: true }).click();

    const withTrees = (path: string) => readPath(path).entries.filter(({ trees }) => trees.clauses).length;

    beforeAll(async () => {
      clauseworks('import', project, source);
      app = await startApp({ project, browser: true });
      await itemOpen(app.page);
      await press(app.page, 'Enter');
      await saved(app.page);
    });
    afterAll(() => app.close());

    test('export offers a fallback, asks before replacing, and closes on Enter', async () => {
      const { page } = app;
      const path = join(scratch({ 'corpus.features': 'mine' }), 'corpus.features');
      const { length } = readPath(source).entries;
      await click('Export');
      await page.getByText(`${length - 1} of ${length} items will have no tree`).waitFor();
      await click('Fill in from imported');
      await app.choosing(path, () => click('Export…'));
      const question = page.getByRole('dialog', { name: 'Replace corpus.features?' });
      await question.getByRole('button', { name: 'Cancel' }).click();
      expect(readFileSync(path, 'utf8')).toBe('mine');

      await app.choosing(path, () => click('Export…'));
      await click('Replace');
      await page.getByText(`${length} items written`).waitFor();
      await expectAccessible(page);
      expect(withTrees(path)).toBe(withTrees(source));
      await press(page, 'Enter');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    });

    test('a folder that is typed and not entered is where the file goes', async () => {
      const folder = scratch();
      await click('Export');
      await click('Export…');
      await app.page.getByRole('button', { name: 'Save', exact: true, disabled: false }).waitFor();
      await app.page.getByLabel('Folder', { exact: true }).fill(folder);
      await click('Save');
      await app.page.getByText('written to').waitFor();
      expect(readdirSync(folder)).toEqual(['p-annotator-1.features']);
    });
  },
  { browser: true },
);
