import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { scratch } from '../support/cli.ts';
import { corpus, fixture, hasCorpora, readPath } from '../support/data.ts';
import { structureOf } from '../support/notation.ts';
import { type App, expectAccessible, itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('a newcomer', () => {
  const folder = scratch();
  const requests: string[] = [];
  let app: App;
  const click = (name: string | RegExp) => app.page.getByRole('button', { name, exact: true }).last().click();

  beforeAll(async () => {
    app = await startApp({ annotator: null });
    app.page.on('request', (request) => requests.push(request.url()));
  });
  afterAll(() => app.close());

  test('is asked for a name once, and accepts a suggestion of the sample with one key', async () => {
    await app.page.getByLabel('Your name').fill('annotator-1');
    await expectAccessible(app.page);
    await press(app.page, 'Enter');
    await app.page.getByRole('dialog').waitFor({ state: 'detached' });
    await itemOpen(app.page, 'sample-1');
    await press(app.page, 'Enter');
    await itemOpen(app.page, 'sample-2');
    await saved(app.page);
    await expectAccessible(app.page);
    await app.page.reload();
    await app.page.getByTitle('sample-1', { exact: true }).getByLabel('accepted').waitFor();
    expect(await app.page.getByRole('dialog').count()).toBe(0);
  });

  test('makes a project, and drops a file on it after seeing its preview and diagnostics', async () => {
    await click('Projects');
    await expectAccessible(app.page);
    await app.choosing(join(folder, 'corpus'), () => click(/^New project/));
    await app.page.getByText('This project is empty').waitFor();
    const text = `${readFileSync(fixture('cases/astral.features'), 'utf8')}\n# ::id bad\n# ::sentence x\n# ::clause_index [\n`;
    const dataTransfer = await app.page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], 'dropped.features'));
      return transfer;
    }, text);
    await app.page.dispatchEvent('main', 'drop', { dataTransfer });
    expect(await app.page.getByLabel('Diagnostics').textContent()).toMatch(
      /dropped.features:9\s+clause_index is not a JSON list/,
    );
    await expectAccessible(app.page);
    await click('Import');
    await itemOpen(app.page, 'a1');
  });

  test('imports a corpus by dialog, corrects a tree, and exports the corpus with the correction', async () => {
    const source = hasCorpora ? corpus('hca/dev.txt.features') : fixture('../../resources/sample/sentences.features');
    const { entries } = readPath(source);
    const target = entries.find(({ trees }) => trees.clauses && structureOf(trees.clauses) === '1[Relative 2]')!;
    await app.choosing(source, () => click('Import'));
    await app.page.getByText(`${entries.length.toLocaleString('en')} records`).waitFor();
    await click('Import');
    await app.page.getByRole('dialog').waitFor({ state: 'detached' });
    await itemOpen(app.page, entries[0].item.id);
    await app.page.getByLabel('Search text or ids').fill(target.item.id);
    await press(app.page, 'Enter');
    await itemOpen(app.page, target.item.id);
    await press(app.page, 'ArrowDown', 'i', 'Enter');
    await saved(app.page);

    await click('Export');
    await app.page.getByLabel('Where it has no tree').selectOption('imported');
    await expectAccessible(app.page);
    await app.choosing(join(folder, 'out.features'), () => click('Export…'));
    await app.page.getByText('written to').waitFor();
    const structures = (found) =>
      found.map(({ item, trees }) => [item.id, trees.clauses && structureOf(trees.clauses)]);
    const expected = structures(entries).map(([id, tree]) => [id, id === target.item.id ? '1[Appositive 2]' : tree]);
    expect(structures(readPath(join(folder, 'out.features')).entries.slice(1))).toEqual(expected);
  });

  test('has met no error, and the page has asked nothing of another host', () => {
    const home = app.page.url().split('/').slice(0, 3).join('/');
    expect(requests.length).toBeGreaterThan(0);
    expect([...app.errors, ...requests.filter((url) => !url.startsWith(home) && !url.startsWith('blob:'))]).toEqual([]);
  });
});
