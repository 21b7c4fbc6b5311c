// A correction beside an edit, from key to paint, at the size of the paper's corpus with ten layers.
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { hasCorpora } from '../support/data.ts';
import { figure, fullSize, ms, percentile, skipped } from './harness.ts';
import { startStopwatch } from './stopwatch.ts';

/** For each kind of correction, the keys that lead up to it and the key that makes it. */
const kinds = {
  'a typo': [['ArrowRight', 'F2', 'a', 'b'], 'Enter'],
  'joining words': [['End'], 'Shift+W'],
  'splitting a sentence': [['Home', 'ArrowRight'], 'Shift+Enter'],
} as const;

async function correctionTimes(page: Page, sentences: number) {
  const times = Object.fromEntries(Object.keys(kinds).map((kind) => [kind, [] as number[]]));
  const press = async (key: string, pause: number) => {
    await page.keyboard.press(key);
    await page.waitForTimeout(pause);
  };
  const words = `[...watched.querySelectorAll('[data-word]')].map((word) => word.textContent).join('|')`;
  await startStopwatch(page, 'corrections', '[data-item]', words);
  for (let sentence = -3; sentence < sentences; sentence++) {
    if (sentence > -3) await press('.', 100);
    if ((await page.locator('[data-word]').count()) < 4) continue;
    for (const [kind, [leading, last]] of Object.entries(kinds)) {
      for (const key of leading) await press(key, 70);
      await page.evaluate('window.corrections = []');
      await page.keyboard.press(last);
      await page.waitForFunction(() => window.corrections.length > 0);
      if (sentence >= 0) times[kind].push(await page.evaluate<number>('window.corrections[0]'));
      await page.waitForTimeout(500);
    }
    await press('.', 100);
  }
  return times;
}

if (hasCorpora) {
  const { bin } = await import('../support/cli.ts');
  const { startApp } = await import('../e2e/app.ts');
  const { keyToPaint } = await import('./key-to-paint.ts');
  const { largeProject, limited } = await import('./large-project.ts');
  const size = Number(process.env.CLAUSEWORKS_BENCH_SIZE ?? fullSize);
  const { folder, project } = largeProject(size, bin);
  // With the three that it has, and the annotator's.
  for (let layer = 1; layer <= 6; layer++)
    limited(bin, 'import', project, join(folder, 'corpus.hca'), '--layer', `layer-${layer}`);
  const app = await startApp({ project, browser: true });
  try {
    const edit = percentile(await keyToPaint(app.page, Math.min(40, size / 20)), 0.95);
    figure(`an edit, p95, ${size.toLocaleString('en')} sentences with ten layers`, ms(edit));
    for (const [kind, times] of Object.entries(await correctionTimes(app.page, Math.min(40, size / 20)))) {
      const time = percentile(times, 0.95);
      figure(`${kind}, p95`, `${ms(time)}, ${(time / edit).toFixed(2)} ×`, { text: '2 ×', met: time <= 2 * edit });
    }
  } finally {
    await app.close();
  }
} else skipped('correcting', 'the corpora are absent');
