import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { startApp, startServer } from '../e2e/app.ts';
import { bin, home } from '../support/cli.ts';
import { ms, percentile } from './harness.ts';
import { keyToPaint } from './key-to-paint.ts';
import { largeProject, limited, peakMemory } from './large-project.ts';

// The server inherits the limit.
process.env.NODE_OPTIONS = '--max-old-space-size=2048';

/** From the start of `serve` to its address, and its peak memory by then: the medians of five runs. */
async function measureOpening(project: string, cli: string) {
  const times: number[] = [];
  const peaks: number[] = [];
  for (let run = 0; run < 5; run++) {
    const start = performance.now();
    const server = await startServer(project, home, 0, cli);
    times.push(performance.now() - start);
    peaks.push(peakMemory(server.pid));
    await server.stop();
  }
  return { time: percentile(times, 0.5), memory: percentile(peaks, 0.5) };
}

export type Opening = Awaited<ReturnType<typeof measureOpening>>;

/** Imports, opens, exports and edits a project of some size. The current build also opens one that another has made. */
export async function measureProject(size: number, cli = bin) {
  const { folder, project, importing } = largeProject(size, cli);
  const opening = await measureOpening(project, cli);
  const openingNow = cli === bin ? opening : await measureOpening(project, bin);
  const out = join(folder, 'out.hca');
  const exporting = limited(cli, 'export', project, '--layer', 'imported', '--to', 'hca', '-o', out);
  const app = await startApp({ project, cli, browser: true });
  const times = await keyToPaint(app.page).finally(app.close);
  rmSync(folder, { recursive: true });
  const keys = percentile(times, 0.95);
  const keysText = `${ms(keys)} (median ${ms(percentile(times, 0.5))}, ${times.length} keys)`;
  return { importing, opening, openingNow, exporting, keys, keysText };
}
