import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clauseworks, scratch } from '../support/cli.ts';
import { expectAccessible, press, saved, startApp } from './app.ts';
import { endToEnd } from './suite.ts';

const penman = (...graphs) =>
  graphs.map((graph, at) => `# ::id s${at}\n# ::snt ${['Cats run .', 'Dogs sleep .'][at]}\n${graph}\n\n`).join('');

endToEnd('a team on graphs', () => {
  test('a lead plans AMRs, does their own, and settles one by sides and one in the editor', async () => {
    const folder = scratch({
      'parser.amr': penman('(r / run-01)', '(s / sleep-01)'),
      'b.amr': penman('(r / run-02 :ARG0 (c / cat))', '(s / sleep-01 :ARG0 (d / dog))'),
    });
    const project = join(folder, 'p');
    clauseworks('import', project, join(folder, 'parser.amr'));
    clauseworks('import', project, join(folder, 'b.amr'), '--layer', 'annotator-2');
    const app = await startApp({ project });
    const { page } = app;
    const click = (name) => page.getByRole('button', { name }).last().click();
    const go = (name) => page.getByRole('navigation').getByRole('button', { name }).click();
    const tab = (name) => page.getByRole('tab', { name }).click();
    const graphs = async (layer) => {
      await saved(page);
      const { stdout } = clauseworks('export', project, '--layer', layer, '--to', 'penman', '--no-graph-fallback');
      return stdout.replace(/^#.*/gm, '').replace(/\s+/g, ' ').trim();
    };
    try {
      await go('Team');
      await click('Lead this project');
      await page.getByLabel('Annotators').fill('annotator-1, annotator-2');
      await page.getByLabel('Task').selectOption('AMR');
      for (const round of [3, 2]) await click(`Remove Round ${round}`);
      for (const field of ['of the items', 'annotated twice']) await page.getByLabel(`Round 1: % ${field}`).fill('100');
      await page.getByLabel('without suggestions').fill('0');
      await page.getByRole('row', { name: 'Annotated twice 2 2' }).waitFor();
      await click('Make the plan');
      await page.getByTitle('annotator-1, Round 1, AMR: untouched suggestion').click();
      for (const id of ['s0', 's1']) {
        await page.locator(`[data-item="${id}"]`).getByRole('button', { name: 'Edit the AMR' }).first().click();
        expect(await page.getByRole('option', { name: 'annotator-2' }).count()).toBe(0);
        await click('Accept');
      }
      await page.getByText('2 of 2 done').waitFor();

      await go('Team');
      await tab('Agreement');
      await page.getByRole('row', { name: /annotator-1, annotator-2 2 0 37.5 75.0 50.0/ }).waitFor();
      await tab('Adjudication');
      await page.getByRole('heading', { name: 'Concept' }).waitFor();
      await expectAccessible(page);
      await press(page, '1', '2');
      await page.locator('[data-dispute="s1"]').waitFor();
      await press(page, 'e');
      await page.getByText('Editing gold.').waitFor();
      await page.keyboard.type('s :ARG1 dog\n');
      await page.getByText('d / dog', { exact: true }).waitFor();
      await click('Accept');
      await page.getByRole('heading', { name: 'No differences to settle' }).waitFor();
      expect(await graphs('gold')).toBe('(r / run-01 :ARG0 (c / cat)) (s / sleep-01 :ARG1 (d / dog))');
      expect(await graphs('annotator-1')).toBe('(r / run-01) (s / sleep-01)');
    } finally {
      await app.close();
    }
  });
});
