/** The 18 relations of Fan et al. (2023), Table 6. */
export const coordinations = ['And', 'Or', 'But', 'MulSnt'] as const;
export const nominals = ['Subjective', 'Objective', 'Predicative', 'Appositive'] as const;
export const adverbials = [
  'Time',
  'Place',
  'Condition',
  'Concession',
  'Reason',
  'Result',
  'Purpose',
  'Manner',
  'Comparison',
] as const;
/** A bare `Adverbial` is an unfinished label, not a nineteenth relation. */
export const subordinations = [...nominals, 'Relative', ...adverbials, 'Adverbial'] as const;
export const relations = [...coordinations, ...subordinations] as const;

export type Coordination = (typeof coordinations)[number];
export type Subordination = (typeof subordinations)[number];
export type Relation = Coordination | Subordination;

export const markerRoles = ['coordinator', 'subordinator', 'antecedent'] as const;
export type MarkerRole = (typeof markerRoles)[number];

export function isCoordination(relation: string): relation is Coordination {
  return (coordinations as readonly string[]).includes(relation);
}

export function isAdverbial(relation: string): boolean {
  return relation === 'Adverbial' || (adverbials as readonly string[]).includes(relation);
}
