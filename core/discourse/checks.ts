import { limits } from '../limits.ts';
import type { RelationSet } from './relations/relation-set.ts';
import { acceptedLabel } from './relations/sets.ts';
import { type Arc, type DiscourseTree, rootLabel } from './tree.ts';

export interface DiscourseProblem {
  readonly kind: 'unattached' | 'unlabelled' | 'foreign' | 'roots' | 'root-label' | 'cycle' | 'crossing';
  readonly unit: number;
  readonly message: string;
}

/** Why the tree cannot be held over a text of this length, if it cannot. */
export function faultOf({ units }: DiscourseTree, textLength: number): string | undefined {
  if (units.length === 0) return 'there are no units';
  if (units.length > limits.units)
    return `${units.length} units are more than the ${limits.units} that a document may have`;
  let end = 0;
  for (const [at, { span, head }] of units.entries()) {
    if (span[0] < end || span[1] < span[0]) return `unit ${at + 1} overlaps the one before it`;
    if (span[1] > textLength) return `unit ${at + 1} reaches past the text`;
    if (head !== null && head > units.length) return `unit ${at + 1} depends on ${head}, which does not exist`;
    end = span[1];
  }
  return undefined;
}

/** The units of each cycle, in text order. */
export function cyclesOf(arcs: readonly Pick<Arc, 'head'>[]): number[][] {
  const reachedFrom = new Int32Array(arcs.length + 1);
  const cycles: number[][] = [];
  for (let start = 1; start <= arcs.length; start++) {
    const path: number[] = [];
    let at: number | null = start;
    for (; at && !reachedFrom[at]; at = arcs[at - 1].head) {
      reachedFrom[at] = start;
      path.push(at);
    }
    if (at && reachedFrom[at] === start) cycles.push(path.slice(path.indexOf(at)).sort((a, b) => a - b));
  }
  return cycles;
}

/** Two units whose arcs cross, if any do. The root's arc comes from before the first unit. */
export function crossingOf(arcs: readonly Pick<Arc, 'head'>[]): [number, number] | undefined {
  const reaches = arcs
    .map(({ head }, at) => ({ unit: at + 1, from: Math.min(head ?? at + 1, at + 1), to: Math.max(head ?? 0, at + 1) }))
    .sort((a, b) => a.from - b.from || b.to - a.to);
  const open: typeof reaches = [];
  for (const reach of reaches) {
    while (open.length > 0 && open.at(-1)!.to <= reach.from) open.pop();
    const outer = open.at(-1);
    if (outer && outer.to < reach.to) return [Math.min(outer.unit, reach.unit), Math.max(outer.unit, reach.unit)];
    open.push(reach);
  }
  return undefined;
}

/** What is unfinished or ill-formed, in text order; with the tree's `set`, the labels that are foreign to it too. */
export function problemsOf({ units }: DiscourseTree, set?: RelationSet): DiscourseProblem[] {
  const problems: DiscourseProblem[] = [];
  const add = (kind: DiscourseProblem['kind'], unit: number, message: string): number =>
    problems.push({ kind, unit, message });
  const roots: number[] = [];
  units.forEach(({ head, relation }, at) => {
    const unit = at + 1;
    if (head === null) add('unattached', unit, `unit ${unit} has no head`);
    else if (head === 0) roots.push(unit);
    else if (relation === '') add('unlabelled', unit, `unit ${unit} has no relation`);
    else if (relation === rootLabel) add('root-label', unit, `unit ${unit} is labelled ROOT but depends on ${head}`);
    else if (set && !acceptedLabel(set, relation))
      add('foreign', unit, `unit ${unit} is labelled ${relation}, which is not in ${set.title}`);
  });
  if (roots.length > 1) add('roots', roots[1], `there are ${roots.length} roots: units ${roots.join(', ')}`);
  for (const cycle of cyclesOf(units)) {
    const message = cycle.length > 1 ? `units ${cycle.join(', ')} form a cycle` : `unit ${cycle[0]} is its own head`;
    add('cycle', cycle[0], message);
  }
  const crossing = crossingOf(units);
  if (crossing) add('crossing', crossing[1], `the arcs of units ${crossing.join(' and ')} cross (non-projective)`);
  return problems.sort((a, b) => a.unit - b.unit);
}

/** One root, a head for every unit, and no cycle. Arcs may cross. */
export function isWellFormed({ units }: DiscourseTree): boolean {
  const roots = units.filter((unit) => unit.head === 0).length;
  return roots === 1 && units.every((unit) => unit.head !== null) && cyclesOf(units).length === 0;
}
