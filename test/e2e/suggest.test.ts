import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { resourcePath } from '../../electron/files/resources.ts';
import { clauseworks, scratch } from '../support/cli.ts';
import { type App, expectAccessible, itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

const lines = [
  'If it rains, we will stay at home.',
  'The lamp went out.',
  'We knocked twice, but nobody answered.',
  'well so like he said go as is and that was it i mean',
];

endToEnd('suggestions for raw text', () => {
  let app: App;
  beforeAll(async () => {
    const project = join(scratch(), 'project');
    clauseworks('import', project, join(scratch({ 's.txt': lines.join('\n') }), 's.txt'));
    clauseworks('import', project, resourcePath('sample', 'street-trees.dep'));
    app = await startApp({ project });
    await itemOpen(app.page, 's-1');
  });
  afterAll(() => app.close());

  const banner = () => app.page.getByRole('group', { name: 'Suggestion' });
  const tab = (name: string | RegExp) => app.page.getByRole('tab', { name, selected: true });
  const drawn = () => app.page.getByRole('img', { name: 'Clause tree' }).textContent();

  test('a key asks for a tree; parsing again is an edit that undo takes back', async () => {
    const { page } = app;
    await banner().getByText('A model can draft this tree').waitFor();
    await press(page, 'Shift+T');
    await tab('model').waitFor();
    expect(await drawn()).toContain('Condition');
    await page.getByRole('button', { name: /^Models on [CG]PU/ }).waitFor();

    await press(page, 't');
    await tab(/^Mine/).waitFor();
    await expect.poll(drawn).toContain('Time');
    await press(page, 'Shift+P');
    await expect.poll(drawn).toContain('Condition');
    await press(page, 'z');
    await expect.poll(drawn).toContain('Time');
    await saved(page);
  });

  test('items are given a tree as they are opened, if that is asked for', async () => {
    const { page } = app;
    await page.getByRole('button', { name: 'Models', exact: true }).click();
    await page.getByText(/Running on the [CG]PU/).waitFor();
    await expectAccessible(page);
    await page.getByLabel('Suggest a tree for each item').check();
    await page.getByRole('button', { name: 'Annotate', exact: true }).click();
    await press(page, '.', '.');
    await itemOpen(page, 's-3');
    await expect.poll(drawn).toContain('But');
  });

  test('after pre-annotation the most doubtful item comes first, with its doubts marked', async () => {
    const { page } = app;
    await page.getByRole('button', { name: 'Models', exact: true }).click();
    await page.getByRole('button', { name: 'Pre-annotate the project' }).click();
    await page.getByText('5 of 5 items with a suggestion').waitFor();
    await page.getByRole('button', { name: 'Review the most doubtful first' }).click();
    await itemOpen(page, 'street-trees');
    await page.getByRole('tab', { name: 'model' }).click();
    const rings = page.locator('[data-unit] .doubtful');
    await press(page, 'd');
    await page.locator('[data-unit][aria-current="true"] .doubtful').waitFor();
    const before = await rings.count();
    await press(page, 'c');
    await expect.poll(() => rings.count()).toBe(before - 1);

    await press(page, '.');
    await itemOpen(page, 's-4');
    await banner()
      .getByRole('button', { name: /split before/ })
      .first()
      .click();
    const gaps = page.locator('.gap.doubtful');
    const marked = await gaps.count();
    await expectAccessible(page);
    await page.getByRole('application', { name: 'Sentence' }).locator('.cursor').click();
    await press(page, 'Space');
    await expect.poll(() => gaps.count()).toBeLessThan(marked);
    expect(app.errors).toEqual([]);
  });
});

endToEnd("correcting a model's discourse tree", () => {
  test('choices take one key each, paragraphs are confirmed, and the rest is parsed around them', async () => {
    const paragraphs = [
      'We built a kiln to fire tiles. It cracked because the clay was wet.',
      'We then tested three mixtures, which differ in sand. Results show that the driest one lasts.',
    ];
    const project = join(scratch(), 'project');
    clauseworks('import', project, join(scratch({ 'k.txt': paragraphs.join('\n\n') }), 'k.txt'), '--lines', 'prose');
    const { page, close, errors } = await startApp({ project });
    onTestFinished(close);
    const arc = (unit: number) => page.locator(`[data-unit="${unit}"]`).getByTestId('arc');
    const key = (digit: number) => page.locator(`[data-key="${digit}"]`);
    const bar = page.getByRole('group', { name: 'Paragraphs' });
    await expect
      .poll(() => page.getByLabel('Model', { exact: true }).innerText())
      .toContain('for scientific abstracts');
    await press(page, 'Shift+T');
    await key(1).waitFor();
    await press(page, 'ArrowDown');
    const offered = () => page.getByRole('group', { name: 'Likeliest heads' }).locator('button').allTextContents();
    const heads = await offered();
    const other = [2, 3].find((digit) => /[↑↓]/.test(heads[digit - 1]))!;
    await press(page, `${other}`);
    expect([await key(other).getAttribute('aria-pressed'), await offered()]).toEqual(['true', heads]);
    const label = await key(8).getAttribute('title');
    await press(page, '8');
    expect(await arc(2).getAttribute('title')).toBe(label);
    await page.locator('[data-unit="3"][aria-current=true]').waitFor();
    await expectAccessible(page);

    await press(page, 's');
    await bar.getByText('paragraph 2 of 2').waitFor();
    const settled = () => page.locator('.settled .label, .settled .arc .muted').allTextContents();
    const before = await settled();
    expect(before).toContain(label);
    await bar.getByRole('button', { name: 'Parse the rest again' }).click();
    await page.getByText(/The model (agrees|changed)/).waitFor();
    expect([await settled(), await bar.getByText('Parse the rest again').count()]).toEqual([before, 0]);

    const rows = await page.locator('[data-unit]').count();
    await press(page, 'o');
    await expect.poll(() => page.locator('[data-unit]').count()).toBeLessThan(rows);
    await press(page, 's');
    await bar.getByText(`${rows} of ${rows} arcs settled`).waitFor();
    await press(page, 'z');
    await bar.getByRole('button', { name: 'Confirm paragraph' }).waitFor();
    expect(errors).toEqual([]);
  });
});

endToEnd('clauses imported without a tree', () => {
  test('each boundary has a number that merges and splits there, and a model offers the tree', async () => {
    const rows = ['We', 'saw', 'a', 'snake', 'digesting', 'mice'].map(
      (word, at) => `${at + 1}\t${word}${'\t_'.repeat(7)}\t${at === 4 ? 'BeginSeg=Yes' : '_'}\n`,
    );
    const project = join(scratch(), 'project');
    clauseworks('import', project, join(scratch({ 's.conllu': rows.join('') }), 's.conllu'));
    const { page, close } = await startApp({ project });
    onTestFinished(close);
    const drawn = () => page.getByRole('img', { name: 'Clause tree' }).textContent();
    await page.getByText('A model can draft this tree').waitFor();
    await press(page, '2');
    await expect.poll(drawn).not.toContain('C2');
    await press(page, '2');
    await expect.poll(drawn).toMatch(/C2\s*digesting mice/);
  });
});
