import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { startApp, startServer } from '../e2e/app.ts';
import { home } from '../support/cli.ts';
import { ms, percentile } from './harness.ts';
import { keyToPaint } from './key-to-paint.ts';
import { largeProject, limited, peakMemory } from './large-project.ts';

// The server inherits the limit.
process.env.NODE_OPTIONS = '--max-old-space-size=2048';

/** Imports, opens, edits and exports a project of some size. Opening runs from the start of `serve` to its address. */
export async function measureProject(size: number) {
  const { folder, project, importing } = largeProject(size);
  const start = performance.now();
  const server = await startServer(project, home, 0);
  const [opening, memory] = [performance.now() - start, peakMemory(server.pid)];
  await server.stop();
  const exporting = limited('export', project, '--layer', 'imported', '--to', 'hca', '-o', join(folder, 'out.hca'));
  const app = await startApp({ project });
  const times = await keyToPaint(app.page).finally(app.close);
  rmSync(folder, { recursive: true });
  const keys = percentile(times, 0.95);
  const keysText = `${ms(keys)} (median ${ms(percentile(times, 0.5))}, ${times.length} keys)`;
  return { importing, opening, memory, exporting, keys, keysText };
}
