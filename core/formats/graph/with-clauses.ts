import type { Entry } from '../format.ts';
import { ItemIndex } from '../../text/join.ts';
import { fieldsOf } from '../../text/metadata.ts';

/**
 * Gives records of graphs the clause trees that other records hold for their sentences. A record that
 * finds a tree takes that tree's text and tokens too, so no boundary is lost; its graphs keep their own.
 * It has the metadata of both.
 */
export function* withClauses(entries: Iterable<Entry>, clauses: Iterable<Entry>): Generator<Entry> {
  const records = [...clauses].flatMap(({ item, trees }) => (trees.clauses ? { ...item, tree: trees.clauses } : []));
  const join = new ItemIndex(records).joiner();
  for (const entry of entries) {
    const { match } = join(entry.item);
    if (!match) yield entry;
    else {
      const fields = { ...fieldsOf(match), ...fieldsOf(entry.item) };
      const item = { id: entry.item.id, kind: match.kind, text: match.text, tokens: match.tokens, fields };
      yield { ...entry, item, trees: { ...entry.trees, clauses: match.tree } };
    }
  }
}
