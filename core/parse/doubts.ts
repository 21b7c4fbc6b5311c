/** A model's doubts, followed through the annotator's edits: each stands for as long as its decision does. */
import type { DiscourseTree } from '../discourse/tree.ts';
import {
  boundariesOf,
  clauseOfTokens,
  type ClauseTree,
  clausesOf,
  clausesUnder,
  isClause,
  nameOf,
  relationOf,
} from '../hca/tree.ts';
import { covers } from '../text/span.ts';
import { type Doubt, doubtful, type Suggestion } from './suggestion.ts';

export interface OpenDoubt extends Doubt {
  /** The decision, in a few words. */
  readonly question: string;
  /** Doubts are put in order by this: in a sentence its token, and in a document the chance that it is right. */
  readonly place: number;
}

const marked = (doubts: readonly Doubt[]): Doubt[] => doubts.filter(({ chance }) => chance >= doubtful);
const inOrder = (doubts: OpenDoubt[]): OpenDoubt[] => doubts.sort((a, b) => a.place - b.place);

/** For each node, its first token, and a text that is the same in two trees if they attach it alike. */
function attachmentsOf(tree: ClauseTree): { start: number; decision: string }[] {
  const clauses = clausesOf(tree);
  const starts = tree.nodes.map(
    (node, at) => clauses[isClause(node) ? at : Math.min(...clausesUnder(tree, at))].ranges[0][0],
  );
  const known = (at: number): string => `${isClause(tree.nodes[at])} ${starts[at]}`;
  return tree.nodes.map(({ link }, at) => ({
    start: starts[at],
    decision: `${known(at)} ${link && known(link.parent)} ${relationOf(tree, at)}`,
  }));
}

function roleAt({ markers }: ClauseTree, token: number): string | undefined {
  return markers.find(({ range }) => covers([range], token))?.role;
}

/** The doubts of `suggestion` that are worth marking in `tree`, with `at` counted in that tree. */
export function clauseDoubts(
  suggestion: Suggestion<ClauseTree>,
  tree: ClauseTree,
  words: readonly string[],
): OpenDoubt[] {
  const [cutBefore, cutNow] = [suggestion.tree, tree].map((each) => new Set(boundariesOf(each)));
  const [attachedBefore, attachedNow] = [suggestion.tree, tree].map(attachmentsOf);
  const owners = clauseOfTokens(tree);
  return inOrder(
    marked(suggestion.doubts).flatMap((doubt): OpenDoubt[] => {
      const { about, at } = doubt;
      if (about === 'attachment') {
        const node = attachedNow.findIndex(({ decision }) => decision === attachedBefore.at(at)?.decision);
        if (node < 0) return [];
        const question = `${nameOf(tree, node)} as ${relationOf(tree, node)}`;
        return [{ ...doubt, at: node, place: attachedNow[node].start, question }];
      }
      if (at >= owners.length) return [];
      const role = roleAt(tree, at);
      const [stands, question] =
        about === 'marker'
          ? [role === roleAt(suggestion.tree, at), `“${words[at]}” ${role ? `as ${role}` : 'unmarked'}`]
          : [cutNow.has(at) === cutBefore.has(at), `${cutNow.has(at) ? 'split' : 'no split'} before “${words[at]}”`];
      return stands ? [{ ...doubt, place: at, question }] : [];
    }),
  );
}

/**
 * Those that are marked in a discourse tree: the worst first, and one for every five arcs that the model chose. Arcs
 * that are left over get a mark only for a decision that is likelier wrong than right.
 */
export function worstDoubts({ tree: { units }, doubts }: Suggestion<DiscourseTree>): Doubt[] {
  const fifth = units.filter(({ origin }) => origin === 'model').length / 5;
  return marked(doubts)
    .filter(({ at }) => units.at(at)?.origin === 'model')
    .sort((a, b) => b.chance - a.chance)
    .filter(({ chance }, rank) => rank + 1 <= fifth || (rank < fifth && chance >= 0.5));
}

/** As `clauseDoubts`. An arc that a person has made or confirmed is in doubt no longer, and no other takes its place. */
export function discourseDoubts(suggestion: Suggestion<DiscourseTree>, { units }: DiscourseTree): OpenDoubt[] {
  const byStart = new Map(units.map(({ span }, at) => [span[0], at]));
  return worstDoubts(suggestion).flatMap((doubt): OpenDoubt[] => {
    const { span } = suggestion.tree.units[doubt.at];
    const at = byStart.get(span[0]);
    if (at === undefined || units[at].origin !== 'model') return [];
    const open = { ...doubt, at, place: 1 - doubt.chance };
    if (doubt.about === 'attachment') return [{ ...open, question: `${at + 1} as ${units[at].relation}` }];
    return units[at].span[1] === span[1] ? [{ ...open, question: `extent of ${at + 1}` }] : [];
  });
}
