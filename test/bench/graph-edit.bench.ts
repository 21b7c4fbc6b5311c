// An edit to a 50-node AMR, from its key to the frame that shows it, beside an edit to a clause tree.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printPenman } from '../../core/formats/graph/penman/print.ts';
import { itemOpen, startApp } from '../e2e/app.ts';
import { clauseworks, scratch } from '../support/cli.ts';
import { corpus, hasCorpora } from '../support/data.ts';
import { bio } from '../support/graph/corpora.ts';
import { figure, ms, percentile, skipped } from './harness.ts';
import { keyToPaint } from './key-to-paint.ts';
import { startStopwatch } from './stopwatch.ts';

const p95 = (times: number[]) => percentile(times, 0.95);

if (hasCorpora) {
  const size = ({ graph }) => graph.nodes.filter(({ constant }) => !constant).length;
  const [sentence] = bio()
    .filter((one) => size(one) >= 50 && one.tree.nodes.length > 2)
    .sort((a, b) => size(a) - size(b));
  const { item, graph } = sentence;
  const folder = scratch();
  const project = join(folder, 'project');
  writeFileSync(join(folder, 'large.amr'), printPenman(graph, item.id)!);
  clauseworks('import', project, corpus('hca/ood_bio_hca_feature.txt'), join(folder, 'large.amr'));
  const app = await startApp({ project });
  const { page } = app;
  const clause = p95(await keyToPaint(page));
  await page.locator('#item-search').fill(item.id);
  await page.getByTitle(item.id, { exact: true }).first().click();
  await itemOpen(page, item.id);
  await page.getByRole('button', { name: 'Graphs', exact: true }).click();
  await page.keyboard.press('e');
  await page.getByText(`${graph.nodes[0].id} / ${graph.nodes[0].label}`, { exact: true }).waitFor();
  await startStopwatch(page, 'graphTimes', 'svg[aria-label="AMR"]', 'watched.textContent');
  // A node under the top's first child moves nearly every row.
  const head = graph.nodes[graph.edges[0].target].id;
  const lines = [`${head} :mod zebra`, 'rename zebra zoo', 'not zoo', `move zoo to ${graph.nodes[0].id}`, 'del zoo'];
  for (let round = -2; round < 20; round++) {
    if (round === 0) await page.evaluate('window.graphTimes = []');
    for (const line of lines) {
      await page.keyboard.insertText(line);
      await page.waitForTimeout(70);
      await page.keyboard.press('Enter');
      await page.waitForTimeout(70);
    }
  }
  const times = await page.evaluate<number[]>('window.graphTimes');
  await app.close();
  if (times.length < 90) throw new Error(`Only ${times.length} lines changed the drawing`);
  const ratio = p95(times) / clause;
  figure(
    `edit to paint, p95, an AMR of ${size(sentence)} nodes against a clause tree`,
    `${ms(p95(times))} and ${ms(clause)}, ${ratio.toFixed(2)} ×`,
    { text: '3 ×', met: ratio <= 3 },
  );
} else skipped('graph-edit', 'the corpora are absent');
