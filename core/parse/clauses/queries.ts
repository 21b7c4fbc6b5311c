/**
 * A decoder asks about spans by yielding queries, and is resumed with their scores. So it knows nothing of
 * the network, and the decoders of many sentences can share each call to it.
 */
import type { Label as TreeLabel, Relation } from '../../hca/relations.ts';
import type { Span } from '../../text/span.ts';

/** Token spans, each from the first to the last token of some clauses. */
export interface Query {
  readonly left: Span;
  readonly right: Span;
  /** The next clause in the queue, or the piece just before one that may resume a clause. */
  readonly other?: Span;
}

export interface LabelScores {
  /** Nucleus first, satellite first, and two nuclei. */
  readonly nuclearity: ArrayLike<number>;
  /** In the order of `parsedRelations`, and then of `added`. */
  readonly relation: ArrayLike<number>;
  /** Labels that were learnt from a project's trees. */
  readonly added?: readonly TreeLabel[];
}

/** Logits. */
export interface SpanScores {
  /** That `right` resumes the clause of `left`, against 0 for beginning a clause. */
  readonly join: number;
  /** That their union divides into these two spans, against its other divisions. */
  readonly split: number;
  /** That the two are to be reduced, against 0 for shifting. */
  readonly reduce: number;
  readonly topDown: LabelScores;
  readonly bottomUp: LabelScores;
}

export type Decoding<Result> = Generator<readonly Query[], Result, readonly SpanScores[]>;

export interface Leaf {
  readonly clause: number;
}

export interface Label {
  readonly relation: Relation;
  /** A project's own label, which refines the relation. */
  readonly ownName?: string;
  /** Of a subordination. */
  readonly satellite: 'left' | 'right' | undefined;
  /** The probability of the label, and of the decisions that formed the two spans. */
  readonly belief: number;
}

export interface Branch extends Label {
  readonly left: Leaf | Branch;
  readonly right: Leaf | Branch;
}

/** Runs decoders in step. `score` gets the open queries, each with the place of its decoder. */
export async function decodeTogether<Result>(
  decodings: readonly Decoding<Result>[],
  score: (asked: readonly { owner: number; query: Query }[]) => Promise<readonly SpanScores[]>,
): Promise<Result[]> {
  let steps = decodings.map((decoding) => decoding.next());
  while (steps.some((step) => !step.done)) {
    const asked = steps.flatMap((step, owner) => (step.done ? [] : step.value.map((query) => ({ owner, query }))));
    const scores = await score(asked);
    let at = 0;
    steps = steps.map((step, owner) =>
      step.done ? step : decodings[owner].next(scores.slice(at, (at += step.value.length))),
    );
  }
  return steps.map((step) => step.value as Result);
}
