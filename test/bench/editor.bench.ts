// The editor and the project store at the size of the paper's corpus, beside 100 sentences and the released version.
import { hasCorpora } from '../support/data.ts';
import { baselineCli, baselineCommit } from './baseline.ts';
import { figure, fullSize, ms, skipped } from './harness.ts';
import type { Opening } from './scale.ts';

function opened(name: string, { time, memory }: Opening) {
  const met = time < 2000 && memory < 500;
  figure(name, `${ms(time)}, ${memory.toFixed(0)} MB`, { text: '2 s, 500 MB', met });
}

function beside(name: string, now: number, before: number, most?: number) {
  const ratio = now / before;
  const target = most === undefined ? undefined : { text: `${most} ×`, met: ratio <= most };
  figure(`${name}, against ${baselineCommit}`, `${ms(now)} and ${ms(before)}, ${ratio.toFixed(2)} ×`, target);
}

if (hasCorpora) {
  const baseline = baselineCli();
  const { measureProject } = await import('./scale.ts');
  const small = await measureProject(100);
  const full = await measureProject(fullSize);
  figure('key to paint, p95, 100 sentences', small.keysText, { text: 'under 50 ms', met: small.keys < 50 });
  figure('key to paint, p95, 39,260 sentences', full.keysText, { text: 'under 50 ms', met: full.keys < 50 });
  const ratio = full.keys / small.keys;
  figure('  against 100 sentences', `${ratio.toFixed(2)} ×`, { text: '1.5 ×', met: ratio <= 1.5 });
  opened('open 100 sentences', small.opening);
  opened('open 39,260 sentences', full.opening);
  if (baseline) {
    const before = await measureProject(fullSize, baseline);
    beside('key to paint, p95', full.keys, before.keys, 0.7);
    beside('import', full.importing, before.importing, 0.7);
    beside('open', full.opening.time, before.opening.time, 1);
    beside('export', full.exporting, before.exporting);
    opened('open 39,260 sentences in format 1', before.openingNow);
    beside('open format 1', before.openingNow.time, before.opening.time, 1);
  } else skipped(`beside ${baselineCommit}`, 'git does not have that commit, and CLAUSEWORKS_BASELINE is not set');
} else skipped('editor', 'the corpora are absent');
