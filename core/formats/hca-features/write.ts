import { carryTree } from '../../hca/carry.ts';
import { type ClauseTree, clauseOfTokens } from '../../hca/tree.ts';
import { type Item, wordsOf } from '../../text/item.ts';
import type { Entry, Lose } from '../format.ts';
import { featuresPrefix } from '../metadata.ts';
import { type Reading, readingsOf, same } from '../records.ts';
import { writeDfs } from './dfs.ts';
import { writeKeywords } from './keywords.ts';
import { field, fingerprint, readFeatures, treeOfHcaStr } from './read.ts';

/** Values by key. Undefined stands for a field that is not written. */
type Fields = Map<string, string | undefined>;

const list = (values: readonly (string | number)[]): string => `[${values.map((value) => `"${value}"`).join(', ')}]`;
const lineOf = (key: string, value: string): string => `# ::${key} ${value.replace(/[\r\n]+/g, ' ')}`;

function keptFields({ meta = {} }: Item): [string, string][] {
  const kept = Object.entries(meta).filter(([key]) => key.startsWith(featuresPrefix));
  return kept.map(([key, value]) => [key.slice(featuresPrefix.length), value]);
}

/** `names` gives each token's clause the number that it had in the source. */
function treeFields(tree: ClauseTree | undefined, tokenCount: number, names?: readonly string[]): Fields {
  const clauses = tree ? clauseOfTokens(tree) : [];
  const nameOf = (clause: number): string => names?.[clauses.indexOf(clause)] ?? `${clause}`;
  const attached = tree && (tree.nodes.length === 1 || tree.nodes.some((node) => node.link));
  return new Map([
    ['clause_keyword', tree && list(writeKeywords(tree.markers, tokenCount))],
    ['clause_index', tree && list(names ?? clauses)],
    ['dfs_clauses', attached ? list(writeDfs(tree, nameOf)) : undefined],
  ]);
}

function newLines({ item, trees: { clauses } }: Entry, lose: Lose): string[] {
  const words = wordsOf(item);
  if (words.some((word) => /[ \t\r\n]/.test(word))) lose('a space inside a token, which becomes _');
  const fields: Fields = new Map([
    ['id', item.id],
    ['sentence', words.map((word) => word.replace(/[ \t\r\n]+/g, '_')).join(' ')],
    ...keptFields(item),
    ...treeFields(clauses, words.length),
  ]);
  if (fields.has('hca_str') && (!clauses || item.meta?.[treeOfHcaStr] !== fingerprint(clauses)))
    fields.set('hca_str', '');
  return [...fields].flatMap(([key, value]) => (value === undefined ? [] : lineOf(key, value)));
}

/** The fields in which an entry differs from its record. `clauses` are over the record's words. */
function changesOf(item: Item, clauses: ClauseTree | undefined, read: Reading): Fields {
  const changes: Fields = new Map();
  const fields = new Map(keptFields(read.item));
  if (read.fresh && item !== read.item) {
    if (item.id !== read.item.id) changes.set('id', item.id);
    for (const [key, value] of [...fields, ...keptFields(item)]) {
      const now = item.meta?.[featuresPrefix + key];
      if (now !== value || !fields.has(key)) changes.set(key, now);
    }
  }
  const old = read.trees.clauses;
  if (same(clauses, old)) return changes;
  const { length } = read.item.tokens;
  const sameClauses = clauses && old && same(clauseOfTokens(clauses), clauseOfTokens(old));
  const names = sameClauses ? /::clause_index\s(.*)/i.exec(read.text)?.[1].match(/[^\s"'“”,[\]]+/g) : undefined;
  const [now, before] = [clauses, old].map((tree) =>
    treeFields(tree, length, names?.length === length ? names : undefined),
  );
  for (const [key, value] of now) if (value !== before.get(key)) changes.set(key, value);
  // The source's numbers for the clauses hold only as long as both fields stay together.
  if (names?.length !== length) for (const key of ['clause_index', 'dfs_clauses']) changes.set(key, now.get(key));
  if (changes.has('dfs_clauses') && fields.get('hca_str')) changes.set('hca_str', '');
  return changes;
}

/** The record's own lines, but for those of the changed fields. */
function changedLines(text: string, changes: Fields): string[] {
  const missing = new Map(changes);
  const lines = text.split('\n').flatMap((line) => {
    const key = field.exec(line.trim())?.[1].toLowerCase() ?? '';
    if (!missing.delete(key)) return line;
    const value = changes.get(key);
    return value === undefined ? [] : lineOf(key, value);
  });
  return [...lines, ...[...missing].flatMap(([key, value]) => (value === undefined ? [] : lineOf(key, value)))];
}

/** The tree over a record's words, if it loses nothing there. A project may have the item's tokens from another file. */
function fitted(
  tree: ClauseTree | undefined,
  item: Item,
  read: Reading,
): { read: Reading; tree?: ClauseTree } | undefined {
  if (read.item === item) return { read, tree };
  const [own, theirs] = [item, read.item].map(wordsOf);
  if (same(own, theirs)) return { read, tree };
  if (read.fresh) return undefined;
  if (!tree) return { read };
  const fits = (candidate?: ClauseTree): boolean => !!candidate && same(carryTree(candidate, theirs, own), tree);
  const found = [read.trees.clauses, carryTree(tree, own, theirs)].find(fits);
  return found && { read, tree: found };
}

export function printFeatures(entry: Entry, lose: Lose): string | undefined {
  const { item, trees } = entry;
  if (item.tokens.length === 0) return undefined;
  const all = readingsOf(entry, { name: 'hca-features', read: readFeatures });
  const fitting = all.flatMap((read) => fitted(trees.clauses, item, read) ?? []);
  const { read, tree } = fitting.find((own) => same(own.read.trees.clauses, own.tree)) ?? fitting.at(0) ?? {};
  if (!read) {
    const unwritten = keptFields(all.at(0)?.item ?? item).filter(
      ([key]) => !Object.hasOwn(item.meta ?? {}, featuresPrefix + key),
    );
    if (unwritten.length > 0)
      lose(
        'fields that are of other tokens',
        unwritten.map(([key]) => key),
      );
    return `${newLines(entry, lose).join('\n')}\n\n`;
  }
  const changes = changesOf(item, tree, read);
  return `${changes.size > 0 ? changedLines(read.text, changes).join('\n') : read.text}\n\n`;
}
