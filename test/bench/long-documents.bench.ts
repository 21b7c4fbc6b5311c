/** The `encoder` parser on long documents, beside the released version. The time to start and load is taken off. */
import { join } from 'node:path';
import { bin } from '../support/cli.ts';
import { hasCorpora } from '../support/data.ts';
import { annotated, depFolder, type Row } from '../support/treebank.ts';
import { baselineCli, baselineCommit, cpuTime } from './baseline.ts';
import { documentsIn } from './discourse-splits.ts';
import { figure, ms, skipped } from './harness.ts';

function measure(model: string, source: string) {
  const texts = new Map(documentsIn(source).map(({ text, tree }) => [text, tree.units]));
  const rows = [...texts].flatMap(([text, units]) => units.map(({ span }): Row => [text.slice(...span), null, '']));
  const timeOf = (cli: string, units: number, runs: number) => {
    const folder = depFolder([annotated(rows.slice(0, units))]);
    const flags = ['--keep-units', '--model', model, '--device', 'cpu', '--threads', '1', '--to', 'hca'];
    const run = () => cpuTime(cli, 'parse', join(folder, 'made-up.dep'), ...flags, '-o', join(folder, 'out.hca'));
    return Math.min(...Array.from({ length: runs }, run));
  };

  const start = timeOf(bin, 2, 2);
  const [short, long] = [timeOf(bin, 500, 2) - start, timeOf(bin, 5000, 1) - start];
  figure(`${model}: CPU to start and load`, ms(start));
  const released = baselineCli();
  if (released) {
    const before = timeOf(released, 500, 2) - timeOf(released, 2, 2);
    const target = { text: 'at most 0.5 ×', met: short <= 0.5 * before };
    const value = `${ms(short)} and ${ms(before)}, ${(short / before).toFixed(2)} ×`;
    figure(`${model}: CPU for 500 units, against ${baselineCommit}`, value, target);
  } else skipped(`beside ${baselineCommit}`, 'git does not have that commit, and CLAUSEWORKS_BASELINE is not set');
  const linear = { text: 'at most 11 × that of 500', met: long <= 11 * short };
  figure(`${model}: CPU for 5,000 units`, `${ms(long)}, ${(long / short).toFixed(1)} ×`, linear);
}

if (hasCorpora) {
  measure('zh', 'cdtb/train');
  measure('en', 'scidtb/train');
} else skipped('long documents', 'the corpora are absent');
