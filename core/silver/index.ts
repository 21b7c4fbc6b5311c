/** Silver clause trees: what rules make of a dependency or a constituency parse. */
import { parseConllu } from '../formats/conllu/sentence.ts';
import { BadInput, type Entry, type Report } from '../formats/format.ts';
import { parseConstituency } from '../formats/syntax/brackets.ts';
import { counted } from '../text/count.ts';
import { type Analysis, type Item, languageOf, wordsOf } from '../text/item.ts';
import { carryTree } from '../hca/carry.ts';
import { blankTree, type ClauseTree, makeTree } from '../hca/tree.ts';
import { assemble } from './assemble.ts';
import { chineseFromConstituents, chineseFromDependencies } from './chinese.ts';
import { outlineConstituents } from './from-constituents.ts';
import { outlineDependencies } from './from-dependencies.ts';

export const procedures = ['dependency', 'constituency'] as const;
export type Procedure = (typeof procedures)[number];

interface Method {
  readonly reads: Analysis['kind'];
  /** The parse's own tokens, and the tree over them. */
  apply(source: string, chinese: boolean, strict: boolean): { tokens: readonly string[]; own: ClauseTree };
}

const methods: Readonly<Record<Procedure, Method>> = {
  dependency: {
    reads: 'ud',
    apply(source, chinese, strict) {
      const { words } = parseConllu(source);
      const own = chinese ? chineseFromDependencies(words) : assemble(outlineDependencies(words), strict);
      return { tokens: words.map(({ form }) => form), own };
    },
  },
  constituency: {
    reads: 'constituency',
    apply(source, chinese, strict) {
      const tree = parseConstituency(source);
      const own = chinese ? chineseFromConstituents(tree) : assemble(outlineConstituents(tree), strict);
      return { tokens: tree.words, own };
    },
  },
};

/** The layer that holds a procedure's trees. */
export const silverLayer = (procedure: Procedure): string => `silver-${procedure}`;

/** CoNLL-U whose first word has neither head nor label. */
const onlyTagged = /^(?:#.*\n)*1\t(?:[^\t]*\t){5}_\t_\t/;

/** The parse that a procedure reads: the first of its kind. */
export function parseFor(procedure: Procedure, analyses: readonly Analysis[]): Analysis | undefined {
  return analyses.find(({ kind, source }) => kind === methods[procedure].reads && !onlyTagged.test(source));
}

export type Silver = { readonly ok: true; readonly tree: ClauseTree } | { readonly ok: false; readonly reason: string };

/** The clause tree of a parse, over the item's tokens; or why the parse gives none. */
export function silverTree(item: Item, procedure: Procedure, parse: Analysis, strict = false): Silver {
  try {
    const { tokens, own } = methods[procedure].apply(parse.source, languageOf(item.text) === 'zh', strict);
    const tree = own.nodes.length === 1 ? blankTree(item.tokens.length) : carryTree(own, tokens, wordsOf(item));
    return tree ? { ok: true, tree } : { ok: false, reason: 'the parse has other words than the sentence' };
  } catch (error) {
    if (error instanceof BadInput) return { ok: false, reason: error.message };
    throw error;
  }
}

/** Of the parses that several imports have left, the one that gives a silver tree; failing that, the latest. */
export function parseBehind(
  item: Item,
  procedure: Procedure,
  analyses: readonly Analysis[],
  tree?: ClauseTree | null,
): Analysis | undefined {
  const parses = analyses.filter((analysis) => parseFor(procedure, [analysis]));
  const spelt = (one: ClauseTree): string => JSON.stringify(makeTree(one.nodes, one.markers));
  const gives = (parse: Analysis): boolean => {
    const silver = silverTree(item, procedure, parse);
    return silver.ok && !!tree && spelt(silver.tree) === spelt(tree);
  };
  return (parses.length > 1 ? parses.findLast(gives) : undefined) ?? parses.at(-1);
}

export interface SilverChoices {
  /** By default the dependency parse, or else the constituency parse. */
  readonly parse?: Procedure;
  /** A non-finite phrase is a clause only if a comma sets it off. */
  readonly strict?: boolean;
}

/**
 * Gives each record the tree of its parse, in place of its own.
 * A record with no parse, or a malformed one, is reported and left out.
 */
export function* silverEntries(
  entries: Iterable<Entry>,
  report: Report,
  { parse, strict }: SilverChoices = {},
): Generator<Entry> {
  const wanted = parse ? [parse] : procedures;
  let unparsed: { first: Entry; count: number } | undefined;
  for (const entry of entries) {
    const { item, analyses, file, line } = entry;
    const procedure = wanted.find((one) => parseFor(one, analyses));
    if (!procedure) {
      (unparsed ??= { first: entry, count: 0 }).count++;
      continue;
    }
    const silver = silverTree(item, procedure, parseFor(procedure, analyses)!, strict);
    if (silver.ok) yield { item, analyses, file, line, trees: { ...entry.trees, clauses: silver.tree } };
    else report({ severity: 'error', file, line, message: `${item.id}: ${silver.reason}` });
  }
  if (!unparsed) return;
  const { item, file, line } = unparsed.first;
  const message = `left out ${counted(unparsed.count, 'item')} with no ${wanted.join(' or ')} parse, first ${item.id}`;
  report({ severity: 'error', file, line, message });
}
