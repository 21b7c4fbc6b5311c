/** `tsx to-hca.ts FILE... > OUT.hca`: files in the notation of core/hca/brackets.ts, as records for the recipe. */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { readBrackets } from '../../../core/hca/brackets.ts';
import { problemsOf } from '../../../core/hca/checks.ts';
import { joinWords } from '../../../core/text/item.ts';

for (const path of process.argv.slice(2)) {
  for (const [at, line] of readFileSync(path, 'utf8').split(/\r?\n/).entries()) {
    if (line.trim() === '' || line.startsWith('# ')) continue;
    const read = readBrackets(line);
    const faults = read.ok ? problemsOf(read.tree).filter(({ kind }) => kind !== 'unfinished-label') : [];
    if (read.ok && faults.length === 0) {
      const id = `${basename(path, '.txt')}-${at + 1}`;
      console.log(JSON.stringify({ hca: 1, id, kind: 'sentence', ...joinWords(read.words), clauses: read.tree }));
    } else {
      console.error(`${path}:${at + 1}: ${read.ok ? faults[0].message : read.reason}`);
      process.exitCode = 1;
    }
  }
}
