/** What a system has wrong in one item, in one form for trees and graphs. */
import type { Span } from '../text/span.ts';

/** In the order of the tables. A `missed` thing is only in gold, and a `wrong` boundary, arc, marker or node is not in it. */
export const mistakeKinds = [
  'wrong boundary',
  'missed boundary',
  'wrong piece',
  'wrong node',
  'missed node',
  'wrong concept',
  'wrong arc',
  'missed arc',
  'wrong head',
  'wrong label',
  'wrong marker',
  'missed marker',
] as const;
export type MistakeKind = (typeof mistakeKinds)[number];

export interface Attachment {
  readonly label: string;
  /** How many clauses, units or tokens away the head is; 0 for the root. An AMR edge and a missing head have none. */
  readonly distance?: number;
  readonly head?: {
    readonly text: string;
    readonly span?: Span;
    /** It hangs from a coordination that this clause opens: 1 for the innermost. */
    readonly level?: number;
  };
}

/** What one side has at the place of a mistake. */
export interface Reading {
  /** The dependent, the marker, or the words that follow a boundary. */
  readonly text: string;
  /** Their characters, in that side's text. */
  readonly span?: Span;
  /** The clause or unit, from 0. */
  readonly segment?: number;
  readonly arc?: Attachment;
  /** A marker's role, a connective, a concept, or the clause that a piece continues. */
  readonly value?: string;
}

/** It has at least one of the two readings. */
export interface Mistake {
  readonly kind: MistakeKind;
  readonly gold?: Reading;
  readonly predicted?: Reading;
}

export interface Judgement {
  readonly mistakes: readonly Mistake[];
  /** Every arc of the gold side, right or not. */
  readonly goldArcs: readonly Attachment[];
}

/** The system's, unless it has nothing there. */
export const readingOf = ({ gold, predicted }: Mistake): Reading => (predicted ?? gold)!;

export const isAboutArc = ({ gold, predicted }: Mistake): boolean => !!(gold?.arc ?? predicted?.arc);

export const isAboutMarker = ({ kind }: Mistake): boolean => kind.endsWith('marker');

export function headText(arc: Attachment | undefined): string {
  if (!arc?.head) return '';
  return arc.head.level ? `coordination ${arc.head.level} of: ${arc.head.text}` : arc.head.text;
}
