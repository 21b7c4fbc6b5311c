/** Silver clause trees: what rules make of a dependency or constituency parse. */
import { parseConllu } from '../../formats/conllu/sentence.ts';
import { BadInput, type Entry, type Report } from '../../formats/format.ts';
import { type Analysis, wordsOf } from '../../text/item.ts';
import { carryTree } from '../carry.ts';
import type { ClauseTree } from '../tree.ts';
import { assemble } from './assemble.ts';
import { outlineDependencies } from './from-dependencies.ts';

export function* silverEntries(entries: Iterable<Entry>, report: Report): Generator<Entry> {
  for (const entry of entries) {
    const analysis: Analysis | undefined = entry.analyses.find(({ kind }) => kind === 'ud');
    try {
      if (!analysis) throw new BadInput('there is no parse');
      const { words } = parseConllu(analysis.source);
      const clauses: ClauseTree | undefined = carryTree(
        assemble(outlineDependencies(words)),
        words.map(({ form }) => form),
        wordsOf(entry.item),
      );
      yield { ...entry, trees: { clauses } };
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      report({ severity: 'error', file: entry.file, line: entry.line, message: `${entry.item.id}: ${error.message}` });
    }
  }
}
