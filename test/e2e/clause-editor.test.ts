import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readText } from '../../core/index.ts';
import { clauseworks, scratch } from '../support/cli.ts';
import { segmentationOf, structureOf } from '../support/notation.ts';
import { type App, itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

// Figure 1 of Fan et al. (2023), "Hierarchical Clause Annotation", CC BY 4.0.
const figureOne =
  'If I do not check, I get very anxious, which does sort of go away after 15-30 mins, but often the anxiety is so much that I can not wait that long.';
const lines = [
  figureOne,
  'The seal that barked swam off and the gulls followed.',
  'We rowed, they sailed, you swam, I waited.',
  'He typed <script>window.hacked=1</script> when R&D called 𠮷.',
];

endToEnd('the clause editor', () => {
  const folder = scratch({ 's.txt': lines.join('\n') });
  const project = join(folder, 'p');
  let app: App;

  /** What is on disk in the annotator's layer. */
  async function stored(line: number) {
    await saved(app.page);
    const { entries } = readText(clauseworks('export', project, '--layer', 'annotator-1', '--to', 'hca').stdout, {
      format: 'hca',
    });
    const { item, trees, status, comment } = entries[line - 1];
    return (
      trees.clauses && { text: segmentationOf(item, trees.clauses), tree: structureOf(trees.clauses), status, comment }
    );
  }
  const open = async (line: number) => {
    await app.page.getByTitle(`s-${line}`, { exact: true }).first().click();
    await itemOpen(app.page, `s-${line}`);
  };
  const word = (at: number) => app.page.locator(`[data-word="${at}"]`);
  const node = (at: number) => app.page.locator(`[data-key="node:${at}"]`).first();
  const button = (id: string) => app.page.locator(`[data-command="${id}"]`).click();

  beforeAll(async () => {
    clauseworks('import', project, join(folder, 's.txt'));
    app = await startApp({ project });
    await itemOpen(app.page, 's-1');
  });
  afterAll(async () => {
    await app.close();
    if (app.errors.length > 0) throw new Error(app.errors.join('\n'));
  });

  test('builds the paper’s Figure 1 from blank, markers included, in five keys of the sixteen allowed', async () => {
    await press(app.page, '1', '2', '4', '5', 'Enter');
    await itemOpen(app.page, 's-2');
    expect(await stored(1)).toEqual({
      text: 'If/S I do not check , | I get very anxious/A , | which/S does sort of go away after 15-30 mins , | but/C often the anxiety is so much | that/S I can not wait that long .',
      tree: 'But(2[Condition 1, Relative 3], 4[Result 5])',
      status: 'edited',
    });
  });

  test('splits, labels, swaps, marks, lifts, reattaches and merges with the mouse', async () => {
    await open(2);
    await app.page.locator('[data-gap="6"]').dblclick();
    await button('label-Time');
    await button('swap');
    expect(await stored(2)).toMatchObject({ tree: '2[Time 1]', status: 'in-progress' });
    await button('label-But');
    await word(2).dragTo(word(3));
    await button('lift');
    await word(6).click();
    await button('mark-coordinator');
    expect(await stored(2)).toMatchObject({
      text: '1: The seal/A | 2: that/S barked | 1: swam off | 3: and/C the gulls followed .',
      tree: 'But(1[Relative 2], 3)',
    });
    await node(1).dragTo(node(2));
    await app.page.locator('[data-gap="6"]').dragTo(word(5));
    expect(await stored(2)).toMatchObject({
      text: expect.stringContaining('swam | 3: off'),
      tree: 'But(1, 3[Relative 2])',
    });
    await word(0).click();
    await word(8).click({ modifiers: ['Shift'] });
    expect((await stored(2))!.tree).toBe('1[Relative 2]');
  });

  test('links the selection both ways between text and tree', async () => {
    await open(1);
    await node(2).click();
    expect(await app.page.locator('.piece.selected').textContent()).toMatch(/^which/);
    await word(0).click();
    expect(await app.page.locator('g.selected').getAttribute('data-key')).toBe('node:0');
    expect(await app.page.getByTestId('guideline').textContent()).toMatch(/Condition\..*the river rises/s);
  });

  test('groups, flags, and will not accept an unfinished tree', async () => {
    await open(3);
    await press(app.page, '1', '2', '3', 'Shift+G', 'o');
    expect((await stored(3))!.tree).toBe('And(1, 2, Or(3, 4))');
    await press(app.page, 'Shift+D', 'Enter');
    await app.page.getByRole('alert').getByText('is not attached').waitFor();
    await press(app.page, 'z', 'f');
    await app.page.getByLabel('Comment', { exact: true }).fill('并列？');
    await press(app.page, 'Enter');
    expect(await stored(3)).toMatchObject({ tree: 'And(1, 2, Or(3, 4))', status: 'flagged', comment: '并列？' });
  });

  test('runs a command from the palette, and lists keys in the help sheet', async () => {
    await node(2).click();
    await press(app.page, 'ControlOrMeta+k');
    await app.page.getByRole('combobox', { name: 'Command' }).fill('ungroup the');
    await press(app.page, 'Enter');
    await expect.poll(async () => (await stored(3))!.tree).toBe('And(1, 2, 3, 4)');
    await press(app.page, '?');
    expect(await app.page.getByRole('dialog').textContent()).toContain('Swap matrix and subordinate');
    await press(app.page, 'Escape');
  });

  test('shows markup as text, and exports the tree as SVG and PNG', async () => {
    await open(4);
    expect(await app.page.getByLabel('Sentence').textContent()).toContain('<script>window');
    expect(await app.page.evaluate(() => window.hacked)).toBeUndefined();
    const save = (kind: string) => app.downloading(() => app.page.getByRole('button', { name: kind }).first().click());
    expect(`${await save('SVG')}`).toMatch(/^<svg(?!.*<script).*&#60;script&#62;/s);
    expect((await save('PNG')).subarray(1, 4).toString()).toBe('PNG');
  });

  test('searches and filters the list', async () => {
    const rows = app.page.getByLabel('Matching items').getByRole('button');
    await app.page.getByLabel('Status').selectOption('flagged');
    await expect.poll(() => rows.allTextContents()).toEqual([expect.stringContaining('We rowed')]);
    await app.page.getByLabel('Status').selectOption('all');
    await app.page.getByLabel('Search text or ids').fill('SEAL that');
    await expect.poll(() => rows.count()).toBe(1);
    await press(app.page, 'Enter');
    await itemOpen(app.page, 's-2');
  });

  test('opens where it was left after a restart, and can still undo and redo', async () => {
    await app.close();
    app = await startApp({ project, home: app.home });
    await itemOpen(app.page, 's-2');
    await press(app.page, 'ControlOrMeta+z');
    await itemOpen(app.page, 's-3');
    await expect.poll(async () => (await stored(3))!.tree).toBe('And(1, 2, Or(3, 4))');
    await press(app.page, 'PageUp', 'y');
    await expect.poll(async () => (await stored(3))!.tree).toBe('And(1, 2, 3, 4)');
  });
});
