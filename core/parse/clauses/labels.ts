import {
  builtInOf,
  isCoordination,
  type Label as TreeLabel,
  ownNameOf,
  type Relation,
  relations,
} from '../../hca/relations.ts';
import { argmax, softmax } from '../softmax.ts';
import type { Label, LabelScores } from './queries.ts';

/** A parser gives a bare Adverbial only if it has learnt that from a project. */
export const parsedRelations: readonly Relation[] = relations.filter((relation) => relation !== 'Adverbial');

/** In the order of the nuclearity scores. */
const satellites = ['right', 'left', undefined] as const;

/** Each label with the nuclearities that it can have. `first` is the place of the first one's score. */
function pairsOf(
  labels: readonly TreeLabel[],
  first: number,
): { label: TreeLabel; index: number; nuclearity: number }[] {
  return labels.flatMap((label, at) =>
    (isCoordination(builtInOf(label)) ? [2] : [0, 1]).map((nuclearity) => ({ label, index: first + at, nuclearity })),
  );
}

const builtInPairs = pairsOf(parsedRelations, 0);

/** The best pair of a nuclearity and a relation that go together. `belief` is that of the spans it joins. */
export function bestLabel(scores: LabelScores, belief: number): Label {
  const pairs = scores.added ? builtInPairs.concat(pairsOf(scores.added, parsedRelations.length)) : builtInPairs;
  const chances = softmax(pairs.map(({ index, nuclearity }) => scores.relation[index] + scores.nuclearity[nuclearity]));
  const best = argmax(chances);
  const { label, nuclearity } = pairs[best];
  return {
    relation: builtInOf(label),
    ownName: ownNameOf(label),
    satellite: satellites[nuclearity],
    belief: belief * chances[best],
  };
}
