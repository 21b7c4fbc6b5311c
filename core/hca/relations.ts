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

/** A project's own label. Formats and rules that know only the built-in relations take it for the one it refines. */
export interface OwnLabel {
  readonly name: string;
  readonly refines: Relation;
}

export type Label = Relation | OwnLabel;

export const labelFrom = (refines: Relation, name?: string): Label => (name ? { name, refines } : refines);
export const builtInOf = (label: Label): Relation => (typeof label === 'string' ? label : label.refines);
export const ownNameOf = (label: Label): string | undefined => (typeof label === 'string' ? undefined : label.name);
export const labelName = (label: Label): string => (typeof label === 'string' ? label : label.name);

export function sameLabel(a: Label | undefined, b: Label): boolean {
  return !!a && builtInOf(a) === builtInOf(b) && labelName(a) === labelName(b);
}

export const longestLabel = 24;
/** Words that trees, scores and conversions use in a label's place. */
const reserved = new Set([...relations, 'member', 'span', 'root', 'unattached'].map((word) => word.toLowerCase()));

/** Why a project's own label cannot have this name, if it cannot. */
export function faultOfName(name: string): string | undefined {
  if (reserved.has(name.toLowerCase())) return `“${name}” is a built-in name, which no own label can have`;
  if (name.length > longestLabel) return `a label has at most ${longestLabel} characters`;
  if (/^\p{L}[\p{L}\p{M}\p{N}]*(?:[-_ ][\p{L}\p{M}\p{N}]+)*$/u.test(name)) return undefined;
  return `“${name}” is no label: begin with a letter, and use letters, digits, and single spaces or hyphens`;
}
