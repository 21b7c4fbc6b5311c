/** Draws a source parse with its words tinted by the clauses of a tree. Words are keyed `token:N`, by the item's tokens. */
import { parseConllu } from '../../formats/conllu/sentence.ts';
import { BadInput } from '../../formats/format.ts';
import { type Constituent, parseConstituency } from '../../formats/syntax/brackets.ts';
import { type ClauseTree, clauseOfTokens } from '../../hca/tree.ts';
import { alignTokens } from '../../text/align.ts';
import { type Analysis, type Item, wordsOf } from '../../text/item.ts';
import { type Arc, type ArcToken, drawArcs } from '../arcs.ts';
import type { Scene } from '../scene.ts';
import { drawConstituents } from './constituents.ts';

function tokensOf(item: Item, words: readonly string[], tags: readonly string[], tree?: ClauseTree): ArcToken[] {
  const alignment = alignTokens(words, wordsOf(item));
  const clauses = tree ? clauseOfTokens(tree) : [];
  return words.map((text, at) => {
    const token = alignment.ok ? alignment.tokens[at]?.[0] : undefined;
    return { text, below: tags[at], ...(token !== undefined && { clause: clauses[token], key: `token:${token}` }) };
  });
}

/** Arcs between clauses stand out, and those of punctuation are left out. */
function drawDependencies(item: Item, source: string, tree?: ClauseTree): Scene {
  const { words } = parseConllu(source);
  const forms = words.map(({ form }) => form);
  const tags = words.map(({ xpos, upos }) => [xpos, upos].find((tag) => tag !== '_') ?? '');
  const tokens = tokensOf(item, forms, tags, tree);
  const arcs = words.flatMap(({ head, deprel }, to): Arc[] => {
    if (head === null || head > words.length || deprel === 'punct') return [];
    const between = head > 0 && tokens[head - 1].clause !== tokens[to].clause;
    return [
      { from: head === 0 ? null : head - 1, to, label: deprel, bold: between, paint: between ? 'ink' : undefined },
    ];
  });
  return drawArcs(tokens, arcs);
}

function drawPhrases(item: Item, source: string, tree?: ClauseTree): Scene {
  const { root, words } = parseConstituency(source);
  const tagsOf = (node: Constituent): string[] =>
    node.children.length > 0 ? node.children.flatMap(tagsOf) : [node.fullLabel];
  return drawConstituents(root, tokensOf(item, words, tagsOf(root), tree));
}

export const isParse = ({ kind }: Analysis): boolean => kind === 'ud' || kind === 'constituency';

/** Undefined if the parse cannot be read. */
export function drawParse(item: Item, { kind, source }: Analysis, tree?: ClauseTree): Scene | undefined {
  try {
    return (kind === 'ud' ? drawDependencies : drawPhrases)(item, source, tree);
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}
