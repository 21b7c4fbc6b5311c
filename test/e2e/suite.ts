import { describe } from 'vitest';
import { chromiumPath, electronPath } from './app.ts';

/** A group of end-to-end tests. `CLAUSEWORKS_REQUIRE_E2E` turns their skipping into a failure. */
export function endToEnd(name: string, tests: () => void, { browser = false } = {}) {
  const possible = !!(chromiumPath ?? (browser ? undefined : electronPath));
  const cause = `there is ${browser ? 'no Chromium' : 'neither an Electron binary nor Chromium'} (CLAUSEWORKS_CHROMIUM names one)`;
  if (!possible && process.env.CLAUSEWORKS_REQUIRE_E2E) throw new Error(`The end-to-end tests cannot run: ${cause}.`);
  if (!possible) console.warn(`SKIPPED the end-to-end tests “${name}”: ${cause}.`);
  describe.skipIf(!possible)(name, tests);
}
