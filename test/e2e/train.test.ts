import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { annotated, depFolder, treebank } from '../support/treebank.ts';
import { type App, expectAccessible, itemOpen, press, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

async function openTrain(page: App['page']) {
  await page.getByRole('navigation').getByRole('button', { name: 'Models', exact: true }).click();
  await page.getByRole('tab', { name: 'Train' }).click();
}

endToEnd('training a discourse parser in the app', () => {
  const project = join(scratch(), 'project');
  let app: App;

  beforeAll(async () => {
    const chinese = annotated([
      ['窑火熄了，', 0, 'ROOT'],
      ['所以瓦片冷了。', 1, '因果关系'],
    ]);
    const units = scratch({ 'kiln.edu': 'If the kiln needs the clay,\nHere the tile needs the glaze.\n' });
    clauseworks('import', project, units);
    clauseworks('import', project, depFolder(treebank(30, 1)), '--layer', 'gold');
    clauseworks('import', project, depFolder([chinese]), '--layer', 'news');
    app = await startApp({ project });
    await itemOpen(app.page);
  });
  afterAll(() => app.close());

  const open = (screen: string) =>
    app.page.getByRole('navigation').getByRole('button', { name: screen, exact: true }).click();
  const card = (name: string) => app.page.getByRole('article', { name });

  async function train(parser: string) {
    await app.page.getByRole('radio', { name: new RegExp(`^${parser}`) }).check();
    await app.page.locator('form').getByRole('button', { name: 'Train' }).click();
  }

  test('a shipped model pre-annotates each language in its own labels', async () => {
    const { page } = app;
    await open('Models');
    await page.getByRole('button', { name: /^Pre-annotate/ }).click();
    await page.getByText('Suggested 32 trees.').waitFor();
    const trees = clauseworks('export', project, '--layer', 'model', '--to', 'hca').stdout.trim().split('\n');
    const sets = trees.flatMap((line) => /"relationSet":"(\w+)"/.exec(line)?.[1] ?? []);
    expect(sets).toEqual([...Array(31).fill('scidtb'), 'cdtb']);
  });

  test('shows held-out scores, and the new model makes the suggestions', async () => {
    await openTrain(app.page);
    await train('two-stage');
    await card('two-stage-1').getByText('Makes the suggestions').waitFor();
    expect(await card('two-stage-1').innerText()).toMatch(/30 documents[^]*Held out: 6 documents/);
    const [, las] = await card('two-stage-1').getByRole('row').nth(1).getByRole('cell').allInnerTexts();
    expect(Number(las)).toBeGreaterThan(90);
    await expectAccessible(app.page);

    await open('Annotate');
    await itemOpen(app.page, 'kiln');
    await press(app.page, 'Shift+T');
    await app.page.getByRole('group', { name: 'Suggestion' }).getByText('two-stage-1').waitFor();
    await app.page.locator('[data-item]').getByText('condition').first().waitFor();
  });

  test('two relation sets are learnt under the unified labels, and an earlier model can be taken back', async () => {
    const { page } = app;
    await openTrain(app.page);
    await page.getByRole('checkbox', { name: /^news/ }).check();
    expect(await page.getByRole('checkbox', { name: /^Use the unified/ }).isChecked()).toBe(true);
    await train('graph');
    await card('graph-1').getByText('Makes the suggestions').waitFor();
    expect(await card('graph-1').innerText()).toMatch(/31 documents.*\(unified\b.*, in English/i);

    await page.reload();
    await openTrain(app.page);
    await card('two-stage-1').getByRole('button', { name: 'Suggest with it' }).click();
    await card('two-stage-1').getByText('Makes the suggestions').waitFor();
    expect(app.errors).toEqual([]);
  });

  test('an earlier model’s suggestion offers the model now in use', async () => {
    await card('graph-1').getByRole('button', { name: 'Suggest with it' }).click();
    await card('graph-1').getByText('Makes the suggestions for English').waitFor();
    await open('Annotate');
    await itemOpen(app.page, 'kiln');
    await app.page.getByRole('tab', { name: 'model' }).click();
    const banner = app.page.getByRole('group', { name: 'Suggestion' });
    await banner.getByRole('button', { name: 'Suggest with graph-1' }).click();
    await banner.getByText('Model graph-1').waitFor();
    expect(await banner.getByRole('button', { name: /^Suggest/ }).count()).toBe(0);
  });
});

endToEnd('a training that outlasts its page', () => {
  test('is not stopped unasked, and its end is shown', async () => {
    const project = join(scratch(), 'project');
    clauseworks('import', project, depFolder(treebank(5, 1)), '--layer', 'gold');
    // The training process waits until it is released.
    const script = `while (/training.js$/.test(process.argv[1]) && !require('node:fs').existsSync(__filename + '.released'))
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);`;
    const hold = join(scratch({ 'hold.cjs': script }), 'hold.cjs');
    vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(hold)}`);
    const { page, close } = await startApp({ project, browser: true }).finally(() => vi.unstubAllEnvs());
    onTestFinished(close);
    await itemOpen(page);
    await openTrain(page);
    await page.getByRole('radio', { name: /^graph/ }).check();
    await page.locator('form').getByRole('button', { name: 'Train' }).click();
    await page.locator('form').getByRole('progressbar').waitFor();

    await page.reload();
    await itemOpen(page);
    await openTrain(page);
    await press(page, 'ControlOrMeta+o');
    await page.getByRole('dialog', { name: 'Leave this project?' }).getByRole('button', { name: 'Cancel' }).click();
    writeFileSync(`${hold}.released`, '');
    await page.getByRole('article', { name: 'graph-1' }).getByText('Makes the suggestions for English').waitFor();
    expect(await page.getByText(/^Trained graph-1/).innerText()).toContain('Suggestions for English now come from it');
  });
});
