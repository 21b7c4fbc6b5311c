import type { DataRules } from '../text/data-rules.ts';
import { wordsOf } from '../text/item.ts';
import { carryTree } from './carry.ts';
import { faultOf, problemsOf } from './checks.ts';
import { clauseTreeSchema } from './schema.ts';
import { boundariesOf, type ClauseTree, makeTree } from './tree.ts';

export const clauseTask: DataRules<ClauseTree> = {
  schema: clauseTreeSchema,
  fault: (tree, item) => faultOf(tree, item.tokens.length),
  canonical: (tree) => makeTree(tree.nodes, tree.markers),
  warnings: (tree, _, choices) =>
    problemsOf(tree, { bareAdverbial: !!choices?.bareAdverbial })
      // Clauses with no attachments at all are a segmentation, which is a whole annotation of its kind.
      .filter(({ kind }) => kind !== 'unattached' || tree.nodes.some((node) => node.link))
      .map(({ message }) => message),
  carry: (tree, from, to) => carryTree(tree, wordsOf(from), wordsOf(to)),
  attaches: (tree) => tree.nodes.some(({ link }) => link),
  isSegmentation: (tree) => tree.nodes.length > 1 && tree.nodes.every(({ link }) => !link),
  awaitsReview: () => false,
  landmarks: (tree, { tokens }) => [
    ...boundariesOf(tree).flatMap((gap) => [tokens[gap - 1], tokens[gap]]),
    ...tree.markers.flatMap(({ range }) => tokens.slice(...range)),
  ],
};
