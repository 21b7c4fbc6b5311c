import { isCoordination, type Relation, relations } from '../../hca/relations.ts';
import { argmax, softmax } from '../softmax.ts';
import type { Label, LabelScores } from './queries.ts';

/** A parser never gives the unfinished label. */
export const parsedRelations: readonly Relation[] = relations.filter((relation) => relation !== 'Adverbial');

/** In the order of the nuclearity scores. */
const satellites = ['right', 'left', undefined] as const;

const labels = parsedRelations.flatMap((relation, index) =>
  (isCoordination(relation) ? [2] : [0, 1]).map((nuclearity) => ({ relation, index, nuclearity })),
);

/** The best pair of a nuclearity and a relation that go together. `belief` is that of the spans it joins. */
export function bestLabel(scores: LabelScores, belief: number): Label {
  const chances = softmax(
    labels.map(({ index, nuclearity }) => scores.relation[index] + scores.nuclearity[nuclearity]),
  );
  const best = argmax(chances);
  const { relation, nuclearity } = labels[best];
  return { relation, satellite: satellites[nuclearity], belief: belief * chances[best] };
}
