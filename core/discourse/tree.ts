import type { Span } from '../text/span.ts';

export const origins = ['source', 'rule', 'model', 'person'] as const;

/** An elementary discourse unit, with the arc from its head. */
export interface Unit {
  /** Characters of the item's text. */
  readonly span: Span;
  /** Units count from 1; 0 is the root, and null is no head yet. */
  readonly head: number | null;
  readonly relation: string;
  readonly origin: (typeof origins)[number];
  readonly connective?: string;
  /** The label in the source's own scheme, once `relation` has been mapped. */
  readonly original?: string;
}

export interface DiscourseTree {
  readonly relationSet: string;
  readonly units: readonly Unit[];
}
