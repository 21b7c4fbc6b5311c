/** Makes a clause tree, over tokens, of nested pieces. */
import { type Span, spansByValue } from '../../text/span.ts';
import { Draft } from '../draft.ts';
import type { ClauseTree, Link, Marker, TreeNode } from '../tree.ts';
import { wordLike } from '../word-classes.ts';
import type { Embedded } from './embedded.ts';
import type { Node } from './nodes.ts';
import type { Piece } from './pieces.ts';
import type { Sentence } from './sentence.ts';
import { Structure } from './structure.ts';

export interface Assembled {
  readonly tree: ClauseTree;
  /** As in `Structure`. */
  readonly guessed: ReadonlySet<number>;
  /** The words at which embedded clauses begin and end. */
  readonly inner: readonly number[];
}

export function assemble(
  sentence: Sentence,
  pieces: readonly Piece[],
  embeddedIn: (span: Span) => Embedded[],
): Assembled {
  const structure = new Structure(sentence);
  const { markers, guessed } = structure;
  const nodes: TreeNode[] = [];
  const owners = sentence.words.map(() => -1);
  const inner: number[] = [];
  const tails: [number, Span][] = [];
  const embed = ({ span: [start, last], relation, subordinator, antecedent }: Embedded, [first, limit]: Span): void => {
    let end = last;
    while (end < limit && !wordLike.test(sentence.words[end]) && !/[“「（《]/.test(sentence.words[end])) end++;
    const parent = owners[start];
    const others = owners.some(
      (owner, at) => owner === parent && (at < start || at >= end) && wordLike.test(sentence.words[at]),
    );
    if (start < first || end > limit || !others || owners.slice(start, end).some((owner) => owner !== parent)) return;
    owners.fill(nodes.push({ ranges: [], link: { parent, relation } }) - 1, start, end);
    inner.push(start, end);
    if (subordinator !== undefined) markers.push({ span: [subordinator, subordinator + 1], role: 'subordinator' });
    if (antecedent !== undefined) markers.push({ span: [antecedent, antecedent + 1], role: 'antecedent' });
  };
  const add = (node: Node, link?: Link): void => {
    const parent = nodes.push('clause' in node ? { ranges: [], link } : { coordination: node.coordination, link }) - 1;
    if ('clause' in node) {
      const { span, tail } = node.clause;
      owners.fill(parent, ...span);
      if (tail) tails.push([parent, tail]);
      for (const embedded of embeddedIn(span)) embed(embedded, span);
    } else for (const member of node.members) add(member, { parent, relation: 'member' });
    for (const { node: subordinate, relation } of node.subordinates) add(subordinate, { parent, relation });
  };
  add(structure.nest(pieces));
  for (const [owner, tail] of tails) owners.fill(owner, ...tail);

  const { tokens } = sentence;
  const tokenOwners = owners.filter((_, at) => tokens[at] !== tokens[at - 1]);
  const ranges = spansByValue(tokenOwners);
  const kept: Marker[] = [];
  for (const { span, role } of markers) {
    const range: Span = [tokens[span[0]], tokens[span[1] - 1] + 1];
    const free = kept.every((other) => other.range[1] <= range[0] || range[1] <= other.range[0]);
    if (free && tokenOwners[range[0]] === tokenOwners[range[1] - 1]) kept.push({ range, role });
  }
  const draft = new Draft({
    nodes: nodes.map((node, at) => ('ranges' in node ? { ...node, ranges: ranges.get(at) ?? [] } : node)),
    markers: kept,
  });
  // A clause may lie wholly in a token of the one before it.
  nodes.forEach((node, at) => {
    if ('ranges' in node && !ranges.has(at))
      draft.absorb(at, tokenOwners[tokens[owners.indexOf(at)]] ?? tokenOwners[0]);
  });
  return { tree: draft.finish(0).tree, guessed, inner };
}
