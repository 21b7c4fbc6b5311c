// Ten times the paper's corpus beside the corpus itself, in a heap of 2 GB. Needs 4 GB of disk.
import { hasCorpora } from '../support/data.ts';
import { figure, fullSize, ms, skipped } from './harness.ts';

if (hasCorpora) {
  const { measureProject } = await import('./scale.ts');
  const [one, ten] = [await measureProject(fullSize), await measureProject(10 * fullSize)];
  for (const step of ['importing', 'opening', 'exporting'] as const) {
    const ratio = ten[step] / one[step];
    const value = `${ms(one[step])} and ${ms(ten[step])}, ${ratio.toFixed(1)} ×`;
    figure(`${step} 39,260 and 392,600 sentences`, value, { text: '12 ×', met: ratio <= 12 });
  }
  figure('memory once open', `${one.memory.toFixed(0)} MB and ${ten.memory.toFixed(0)} MB`);
  figure('key to paint, p95, 39,260 sentences', one.keysText);
  // Timings of a frame or two vary by about this much from run to run.
  const met = ten.keys <= 1.2 * one.keys;
  figure('key to paint, p95, 392,600 sentences', ten.keysText, { text: 'no slower, within 20%', met });
} else skipped('tenfold', 'the corpora are absent');
