// The editor and the project store at the size of the paper's corpus, beside a project of 100 sentences.
import { hasCorpora } from '../support/data.ts';
import { figure, fullSize, ms, skipped } from './harness.ts';

if (hasCorpora) {
  const { measureProject } = await import('./scale.ts');
  const [small, full] = [await measureProject(100), await measureProject(fullSize)];
  figure('key to paint, p95, 100 sentences', small.keysText, { text: 'under 50 ms', met: small.keys < 50 });
  figure('key to paint, p95, 39,260 sentences', full.keysText, { text: 'under 50 ms', met: full.keys < 50 });
  const ratio = full.keys / small.keys;
  figure('  against 100 sentences', `${ratio.toFixed(2)} ×`, { text: '1.5 ×', met: ratio <= 1.5 });
  figure('open 100 sentences', `${ms(small.opening)}, ${small.memory.toFixed(0)} MB`);
  const met = full.opening < 2000 && full.memory < 500;
  figure('open 39,260 sentences', `${ms(full.opening)}, ${full.memory.toFixed(0)} MB`, { text: '2 s, 500 MB', met });
} else skipped('editor', 'the corpora are absent');
