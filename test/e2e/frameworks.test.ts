import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { corpus, fixture, hasCorpora } from '../support/data.ts';
import { type App, expectAccessible, itemOpen, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

endToEnd('an item from several sources', () => {
  const project = join(scratch(), 'p');
  let app: App;

  async function open(id: string) {
    await app.page.getByRole('button', { name: 'Annotate', exact: true }).click();
    await app.page.getByRole('searchbox').fill(id);
    await expect.poll(() => app.page.getByLabel('Matching items').locator('button').count()).toBe(1);
    await app.page.getByLabel('Matching items').locator('button').click();
  }

  beforeAll(async () => {
    clauseworks('import', project, fixture('cases/same-id/a/batch.features'));
    clauseworks('import', project, fixture('cases/same-id/b/batch.features'));
    const renamed = scratch({ 'renamed.features': '# ::id rain-7\n# ::sentence If it rains , we stay\n' });
    clauseworks('import', project, join(renamed, 'renamed.features'));
    if (hasCorpora) {
      clauseworks('import', project, corpus('hca/ood_tlp_hca_feature.txt'), corpus('sdp-mrp/score/lpps.mrp'));
      clauseworks('import', project, corpus('amr/amr-bank-struct-v3.0.txt'), '--layer', 'gold');
    }
    app = await startApp({ project });
    await itemOpen(app.page, 'batch-1');
  }, 180_000);
  afterAll(() => app?.close());

  test('the bar shows its other ids, and leads to the items that came under the same id', async () => {
    const names = app.page.getByRole('group', { name: 'Ids' });
    expect(await names.innerText()).toContain('rain-7');
    await expectAccessible(app.page);
    await names.getByRole('button', { name: 'batch-1~2' }).click();
    await itemOpen(app.page, 'batch-1~2');
    expect(await names.innerText()).not.toContain('rain-7');
    await names.getByRole('button', { name: 'batch-1', exact: true }).click();
    await itemOpen(app.page, 'batch-1');
  });

  describe.skipIf(!hasCorpora)('on The Little Prince', () => {
    const pane = (name: string) => app.page.getByRole('region', { name, exact: true });
    const chooser = (name: string) => pane(name).getByLabel('Graph', { exact: true });
    async function mine(format: string) {
      await saved(app.page);
      return clauseworks('export', project, '--layer', 'annotator-1', '--only', 'annotated', '--to', format).stdout;
    }

    test('a repair of its PSD keeps the repair of its DM', async () => {
      await open('110390');
      await app.page.getByRole('button', { name: 'Graphs', exact: true }).click();
      const repairs = app.page.getByRole('group', { name: 'Repairs' });
      const repaired = [];
      for (const framework of ['dm', 'psd']) {
        await chooser('Semantic dependencies').selectOption({ label: `imported (${framework})` });
        await repairs.getByText('SDG', { exact: true }).waitFor();
        await repairs.getByRole('button', { name: 'Accept' }).click();
        await expect.poll(() => chooser('Semantic dependencies').inputValue()).toBe(`annotator-1 (${framework})`);
        repaired.push(JSON.parse(await mine('hca')));
      }
      // Export fills in the frameworks that the annotator has not touched.
      const [first, second] = repaired.map(({ sdg, sdgs }) =>
        Object.fromEntries([sdg, ...sdgs].map((graph) => [graph.framework, graph])),
      );
      expect(second.dm).toEqual(first.dm);
      expect(second.psd).not.toEqual(first.psd);
      await chooser('Semantic dependencies').selectOption({ label: 'Mine (dm)' });
      await repairs.getByText(/The SDG agrees/).waitFor();
    });

    test('a move in the gold AMR asks before it replaces the annotator’s own', async () => {
      const question = app.page.getByRole('dialog', { name: 'Replace your AMR?' });
      async function move(layer: string, clause: number) {
        await chooser('AMR').selectOption({ label: layer });
        await chooser('AMR').blur();
        await press(app.page, 'ArrowDown', `Digit${clause}`);
      }
      await move('imported', 2);
      await expect.poll(() => chooser('AMR').inputValue()).toBe('annotator-1');
      const own = await mine('penman');

      await move('gold', 2);
      await question.waitFor();
      await question.getByRole('button', { name: 'Cancel' }).click();
      expect(await mine('penman')).toBe(own);

      await move('gold', 2);
      await question.getByRole('button', { name: 'Replace' }).click();
      await expect.poll(() => chooser('AMR').inputValue()).toBe('annotator-1');
      expect(await mine('penman')).not.toBe(own);
      await press(app.page, 'z');
      await expect.poll(() => mine('penman')).toBe(own);
      expect(app.errors).toEqual([]);
    });
  });
});
