// Ten times the paper's corpus beside the corpus itself, in a heap of 2 GB. Needs 4 GB of disk.
import { hasCorpora } from '../support/data.ts';
import { figure, fullSize, ms, skipped } from './harness.ts';

if (hasCorpora) {
  const { measureProject } = await import('./scale.ts');
  const [one, ten] = [await measureProject(fullSize), await measureProject(10 * fullSize)];
  const steps = {
    importing: [one.importing, ten.importing],
    opening: [one.opening.time, ten.opening.time],
    exporting: [one.exporting, ten.exporting],
  };
  for (const [step, [before, after]] of Object.entries(steps)) {
    const ratio = after / before;
    const value = `${ms(before)} and ${ms(after)}, ${ratio.toFixed(1)} ×`;
    figure(`${step} 39,260 and 392,600 sentences`, value, { text: '12 ×', met: ratio <= 12 });
  }
  figure('memory once open', `${one.opening.memory.toFixed(0)} MB and ${ten.opening.memory.toFixed(0)} MB`);
  figure('key to paint, p95, 39,260 sentences', one.keysText);
  // Timings of a frame or two vary by about this much from run to run.
  const met = ten.keys <= 1.2 * one.keys;
  figure('key to paint, p95, 392,600 sentences', ten.keysText, { text: 'no slower, within 20%', met });
} else skipped('tenfold', 'the corpora are absent');
