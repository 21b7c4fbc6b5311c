/** `train --parser graph` on GUM's training split, beside the released version. */
import { join } from 'node:path';
import { bin, scratch } from '../support/cli.ts';
import { corpus, hasCorpora } from '../support/data.ts';
import { baselineCli, baselineCommit, cpuTime } from './baseline.ts';
import { gumFiles } from './discourse-splits.ts';
import { figure, ms, skipped } from './harness.ts';

function timeOf(cli: string): number {
  const files = gumFiles('train').map((file) => corpus(file));
  return cpuTime(cli, 'train', '--parser', 'graph', ...files, '-o', join(scratch(), 'model'));
}

const released = hasCorpora && baselineCli();
if (released) {
  const [now, before] = [timeOf(bin), timeOf(released)];
  const target = { text: 'at most 0.2 ×', met: now <= 0.2 * before };
  figure(`CPU, against ${baselineCommit}`, `${ms(now)} and ${ms(before)}, ${(now / before).toFixed(2)} ×`, target);
} else skipped('training on GUM', `it needs the corpora, and ${baselineCommit} in git or CLAUSEWORKS_BASELINE`);
