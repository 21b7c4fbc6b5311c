/**
 * How likely a proposal is to be right. The estimate for its family starts from `prior`, and that for its exact kind
 * from the family's; a project's decisions move both.
 *
 *     family   amr adverbial replace role
 *     kind     amr Condition :time :condition
 */
import { isAdverbial } from '../../hca/relations.ts';
import { kindOf } from '../graph.ts';
import { isArgument } from '../placement.ts';
import { type Finding, modifiesNoun } from './finding.ts';
import { prior } from './prior.ts';

export type Tally = readonly [right: number, all: number];
/** A project's accepted and decided proposals, by family and by kind. */
export type Decisions = Readonly<Record<string, Tally>>;

export function familyOf({ framework, relation, coordinates, edge, proposal }: Finding): string {
  const subordinate = isAdverbial(relation) ? 'adverbial' : modifiesNoun(relation) ? 'modifier' : 'argument';
  const family = `${kindOf({ framework })} ${coordinates ? 'coordination' : subordinate} ${proposal!.action}`;
  if (kindOf({ framework }) === 'sdg') return family;
  return `${family} ${!edge.startsWith(':') ? 'connective' : isArgument(edge.slice(1).replace(/-of$/, '')) ? 'numbered' : 'role'}`;
}

export function kindOfChange({ framework, relation, edge, proposal }: Finding): string {
  return `${framework} ${relation} ${edge} ${proposal!.writes}`;
}

/** `weight` is the number of decisions that count for as much as the starting estimate. */
function updated(estimate: number, weight: number, [right, all]: Tally = [0, 0]): number {
  return (right + weight * estimate) / (all + weight);
}

/** Of a finding that has a proposal. */
export function chanceOf(finding: Finding, decisions: Decisions = {}): number {
  const family = familyOf(finding);
  const measured = updated(0.25, 4, prior[family]);
  return updated(updated(measured, 10, decisions[family]), 3, decisions[kindOfChange(finding)]);
}

/** Higher comes first: the safe proposals, and then the others by their chance. */
export function rankOf(finding: Finding, decisions?: Decisions): number {
  return finding.proposal!.safe ? 1 : chanceOf(finding, decisions);
}

export interface Decision {
  readonly family: string;
  readonly kind: string;
  readonly accepted: boolean;
}

/** What became of the proposals for a graph, given the findings for a person's version of it. Those still open are left out. */
export function decisionsBetween(before: readonly Finding[], after: readonly Finding[]): Decision[] {
  return before.flatMap((old) => {
    const now = after.find(({ node, coordinates }) => node === old.node && coordinates === old.coordinates);
    if (!old.proposal || !now || now.proposal) return [];
    const accepted = now.agrees && now.edge === old.proposal.writes;
    return { family: familyOf(old), kind: kindOfChange(old), accepted };
  });
}

export function tallied(decisions: readonly Decision[]): Decisions {
  const tallies: Record<string, Tally> = {};
  for (const { family, kind, accepted } of decisions) {
    for (const key of [family, kind]) {
      const [right, all] = tallies[key] ?? [0, 0];
      tallies[key] = [right + +accepted, all + 1];
    }
  }
  return tallies;
}
