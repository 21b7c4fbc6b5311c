import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { root } from '../support/data.ts';
import { type App, expectAccessible, itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('the comparison screen', () => {
  const project = join(scratch(), 'p');
  let app: App;

  const pane = (name: string) => app.page.getByRole('region', { name, exact: true });
  const [tree, amr, sdg] = ['Clause tree', 'AMR', 'Semantic dependencies'].map((name) => () => pane(name));
  const figure = (within, text: string) =>
    within().locator('[data-key]', { has: app.page.getByText(text, { exact: true }) });
  const lit = async (within) => (await within().locator('.lit text').allTextContents()).map((text) => text.trim());
  const drawn = (id: string) => app.page.locator(`[data-graph="${id}-amr"]`).waitFor();
  const repairs = () => app.page.getByRole('group', { name: 'Repairs' }).innerText();
  async function exported(id: string) {
    await saved(app.page);
    const { stdout } = clauseworks('export', project, '--layer', 'annotator-1', '--to', 'penman');
    return stdout.split('# ::id ').find((record) => record.startsWith(`${id}\n`));
  }

  beforeAll(async () => {
    const files = ['sentences.features', 'faulty.amr', 'semantics.sdp'];
    clauseworks('import', project, ...files.map((name) => join(root, 'resources/sample', name)));
    clauseworks('import', project, join(root, 'resources/sample/gold.amr'), '--layer', 'gold');
    app = await startApp({ project });
    await itemOpen(app.page, 'sample-1');
  });
  afterAll(() => app?.close());

  test('the panel beside the editor lays out in a worker, shows the gold, and leads to the repair', async () => {
    await drawn('sample-1');
    expect(app.page.workers().map((worker) => worker.url())).toContainEqual(expect.stringContaining('elk-worker'));
    expect(await amr().innerText()).toMatch(/1\s+wrong\s+1\s+missed/);
    await amr().getByRole('button', { name: '1 repair' }).click();
    await sdg().waitFor();
    await drawn('sample-1');
    expect(await repairs()).toContain('replace :time with :condition');
    await expectAccessible(app.page);
  });

  test('pointing at a node or a relation lights its partners in the other views', async () => {
    await figure(amr, 'ferry').hover();
    await expect.poll(() => lit(sdg)).toEqual(['ferry', 'C2']);
    expect((await lit(tree))[0]).toBe('C2');
    await figure(tree, 'But').hover();
    await expect.poll(() => lit(sdg)).toEqual(['_but_c', 'leave', 'thinks']);
    expect(await lit(amr)).toEqual(expect.arrayContaining(['contrast-01', 'leave-11', 'think-01']));
  });

  test('no two labels overlap in the fonts that the page really has', async () => {
    const overlaps = await app.page.evaluate(() =>
      [...document.querySelectorAll('svg[role=img]')].flatMap((svg) => {
        const labels = [...svg.querySelectorAll('text')].map((text) => ({
          text: text.textContent,
          box: text.getBBox(),
        }));
        const meet = (a, b) =>
          Math.abs(2 * (a.y - b.y) + a.height - b.height) < 20 && a.x < b.x + b.width && b.x < a.x + a.width;
        return labels.flatMap((one, at) =>
          labels.slice(0, at).flatMap((other) => (meet(one.box, other.box) ? one.text : [])),
        );
      }),
    );
    expect(overlaps).toEqual([]);
  });

  test('an accepted repair is saved and exported, and can be undone', async () => {
    await press(app.page, 'Enter');
    expect(await exported('sample-1')).toContain(':condition (d2 / drop-01');
    expect(await repairs()).toContain('The AMR agrees with 4 of 4 relations');
    await press(app.page, 'z');
    await expect.poll(repairs).toContain('replace :time with :condition');
    await press(app.page, 'y');
    await expect.poll(repairs).toContain('agrees');
  });

  test('a node dragged to another clause stays there after a reload', async () => {
    await expect.poll(() => figure(amr, ':time').count()).toBe(1);
    await figure(amr, 'wind').dragTo(figure(amr, 'ferry'));
    await figure(amr, 'moved here').waitFor();
    expect(await exported('sample-1')).toMatch(/# ::homes w=\d+/);
    await app.page.reload();
    await app.page.getByRole('button', { name: 'Graphs', exact: true }).click();
    await figure(amr, 'wind').click();
    expect(await amr().getByRole('button', { name: 'C2' }).getAttribute('aria-pressed')).toBe('true');
    await press(app.page, 'Escape');
  });

  test('a clause folds, and a graph takes the whole screen', async () => {
    await press(app.page, 'Shift+Digit5');
    await figure(amr, '2 nodes').click();
    await figure(amr, 'harbour').waitFor();
    await press(app.page, 's');
    await amr().waitFor({ state: 'hidden' });
    await press(app.page, 's');
    expect(await tree().isVisible()).toBe(true);
  });

  test('the views export as SVG, PNG and TikZ', async () => {
    const file = (within, name: string) => app.downloading(() => within().getByRole('button', { name }).click());
    expect(`${await file(amr, 'SVG')}`).toContain('>contrast-01<');
    expect((await file(amr, 'PNG')).toString('latin1', 1, 4)).toBe('PNG');
    expect(`${await file(sdg, 'TikZ')}`).toContain('\\_but\\_c');
  });

  test('the list has the sentences still to repair, and a rejected repair leaves it', async () => {
    await app.page.getByRole('button', { name: 'List all repairs' }).click();
    // Its repair is safe, so it comes first.
    await drawn('sample-14');
    await press(app.page, 'PageDown');
    await drawn('sample-10');
    expect(await repairs()).toContain('add ARG1 from “mends” to “woman”');
    await press(app.page, 'Enter', 'PageUp');
    await drawn('sample-14');
    await saved(app.page);
    const { stdout } = clauseworks('export', project, '--layer', 'annotator-1', '--to', 'sdp');
    expect(stdout).toMatch(/^2\twoman\t.*\tBV\tARG1\t/m);
    const marks = () =>
      app.page
        .getByLabel('Matching items')
        .locator('span[role=img]')
        .evaluateAll((all) => all.map(({ title }) => title));
    await expect.poll(marks).toEqual(['suggested', 'accepted']);
    await press(app.page, 'x');
    await expect.poll(marks).toEqual(['accepted', 'accepted']);
    expect(await exported('sample-14')).toMatch(/::declined Reason:\d+-\d+[^]*:ARG0-of \(c2 \/ cause-01/);
    await app.page.getByRole('button', { name: 'List all repairs' }).click();
    await app.page.getByText('No graph has a repair to decide.').waitFor();
    await app.page.reload();
    await app.page.getByRole('button', { name: 'Graphs', exact: true }).click();
    await expect.poll(marks).toEqual(['accepted', 'accepted']);
  });

  test('re-entrancies can be hidden', async () => {
    await app.page.getByRole('button', { name: 'Show all items' }).click();
    await app.page.getByTitle('sample-2', { exact: true }).first().click();
    await drawn('sample-2');
    const edges = () => figure(amr, ':ARG0').count();
    const before = await edges();
    await press(app.page, 'Shift+R');
    await expect.poll(edges).toBe(before - 1);
    expect(app.errors).toEqual([]);
  });
});
