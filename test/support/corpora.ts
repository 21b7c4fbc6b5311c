import { describe } from 'vitest';
import { hasCorpora } from './data.ts';

/** Tests that need the public corpora, which are not in the repository. */
export function withCorpora(name: string, tests: () => void) {
  if (!hasCorpora) console.warn(`Skipped “${name}”: the corpora are absent (set CLAUSEWORKS_CORPORA).`);
  describe.skipIf(!hasCorpora)(name, hasCorpora ? tests : () => {});
}
