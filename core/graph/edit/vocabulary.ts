import type { Graph } from '../graph.ts';

/** A sense of a PropBank predicate. */
export interface Frame {
  /** As AMR writes it: `give-up-07`. */
  readonly concept: string;
  readonly meaning: string;
  /** Other words for it, such as its noun. */
  readonly aliases: readonly string[];
  /** What each argument is, by its role: `ARG0`. */
  readonly roles: Readonly<Record<string, string>>;
}

/** How often graphs have each concept and each role. */
export interface Usage {
  readonly concepts: Map<string, number>;
  readonly roles: Map<string, number>;
}

export interface Vocabulary extends Usage {
  readonly frames: ReadonlyMap<string, Frame>;
}

export const noUsage = (): Usage => ({ concepts: new Map(), roles: new Map() });

export function countUsage({ concepts, roles }: Usage, { nodes, edges }: Graph): void {
  for (const { label, constant } of nodes) if (!constant && label) concepts.set(label, (concepts.get(label) ?? 0) + 1);
  for (const { label } of edges) roles.set(label, (roles.get(label) ?? 0) + 1);
}
