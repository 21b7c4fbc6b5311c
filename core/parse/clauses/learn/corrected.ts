/** A reader whose scores are a base reader's, plus what was learnt from a team's trees. */
import { adverbials, builtInOf, type Label } from '../../../hca/relations.ts';
import { type Item, wordsOf } from '../../../text/item.ts';
import { decodeClauses } from '../decode.ts';
import { bestLabel, parsedRelations } from '../labels.ts';
import type { Strategy } from '../parsers.ts';
import { decodeTogether, type LabelScores, type Query, type SpanScores } from '../queries.ts';
import type { Batch, ClauseReader, Reading } from '../reader.ts';
import { boundaryOdds, markerTags, type TokenScores } from '../segment.ts';
import { belief, SentenceEvidence } from './evidence.ts';
import { correctionOf, type Evidence, type Residual } from './residual.ts';

export type Decision = 'boundary' | 'marker' | 'join' | 'split' | 'reduce' | 'nuclearity' | 'relation';

/** How many classes each decision has. */
export function classesOf(added: readonly Label[]): Record<Decision, number> {
  const relation = parsedRelations.length + added.length;
  return { boundary: 1, marker: markerTags, join: 1, split: 1, reduce: 1, nuclearity: 3, relation };
}

export interface Corrections {
  /** Labels that the base lacks: a project's own, and a bare Adverbial. */
  readonly added: readonly Label[];
  readonly parts: Readonly<Record<Decision, Residual>>;
}

/** Keeps a logit within bounds, so that a few trees can outweigh even a base model that is certain. */
export const bounded = (logit: number): number => belief.clip * Math.tanh(logit / belief.clip);

export function boundedRow(logits: ArrayLike<number>): number[] {
  const row = Array.from(logits);
  const top = Math.max(...row);
  return row.map((logit) => 1.25 * bounded((logit - top) / 1.25));
}

export function boundaryLogit({ boundary }: TokenScores, at: number): number {
  return bounded(boundary[2 * at + 1] - boundary[2 * at] + Math.log(boundaryOdds));
}

export function markerLogits({ marker }: TokenScores, at: number): number[] {
  return boundedRow(marker.subarray(at * markerTags, (at + 1) * markerTags));
}

/** An added label starts a little behind the relation that it refines; an Adverbial, behind the likeliest kind. */
export function relationLogits({ relation }: LabelScores, added: readonly Label[]): number[] {
  const own = boundedRow(relation);
  const kindsOf = (label: Label): readonly string[] =>
    builtInOf(label) === 'Adverbial' ? adverbials : [builtInOf(label)];
  const start = (label: Label): number =>
    Math.max(...own.filter((_, at) => kindsOf(label).includes(parsedRelations[at])));
  return [...own, ...added.map((label) => start(label) - 2)];
}

export function labelEvidence(evidence: SentenceEvidence, query: Query, scores: LabelScores): Evidence {
  return evidence.label(query, bestLabel(scores, 1).relation);
}

/** A batch with the evidence of each of its readings. */
export interface Studied extends Batch {
  readonly evidence: readonly SentenceEvidence[];
}

export async function study(batch: Batch, items: readonly Item[], strategy: Strategy): Promise<Studied> {
  const drafts = await decodeTogether(
    batch.readings.map(({ scores }) => decodeClauses(scores, strategy)),
    batch.score,
  );
  const evidence = batch.readings.map(
    (reading, at) => new SentenceEvidence(wordsOf(items[reading.place]), reading, drafts[at].tree),
  );
  return { ...batch, evidence };
}

function correctedTokens({ parts }: Corrections, { scores }: Reading, evidence: SentenceEvidence): TokenScores {
  const boundary = new Float32Array(scores.boundary.length);
  const marker = new Float32Array(scores.marker.length);
  for (let at = 0; at < boundary.length / 2; at++) {
    marker.set(sum(markerLogits(scores, at), correctionOf(parts.marker, evidence.marker(at))), at * markerTags);
    if (at === 0) continue;
    const [change] = correctionOf(parts.boundary, evidence.boundary(at));
    boundary[2 * at + 1] = boundaryLogit(scores, at) + change - Math.log(boundaryOdds);
  }
  return { boundary, marker };
}

const sum = (logits: readonly number[], changes: Float64Array): number[] =>
  logits.map((logit, at) => logit + changes[at]);

/** A decoder wants only one or two of a query's scores, so each is worked out when it is asked for. */
class CorrectedSpans implements SpanScores {
  readonly #corrections: Corrections;
  readonly #evidence: SentenceEvidence;
  readonly #query: Query;
  readonly #base: SpanScores;

  constructor(corrections: Corrections, evidence: SentenceEvidence, query: Query, base: SpanScores) {
    this.#corrections = corrections;
    this.#evidence = evidence;
    this.#query = query;
    this.#base = base;
  }

  get join(): number {
    return bounded(this.#base.join) + correctionOf(this.#corrections.parts.join, this.#evidence.join(this.#query))[0];
  }

  get split(): number {
    return this.#base.split + correctionOf(this.#corrections.parts.split, this.#evidence.attachment(this.#query))[0];
  }

  get reduce(): number {
    const [change] = correctionOf(this.#corrections.parts.reduce, this.#evidence.attachment(this.#query));
    return bounded(this.#base.reduce) + change;
  }

  get topDown(): LabelScores {
    return this.#label(this.#base.topDown);
  }

  get bottomUp(): LabelScores {
    return this.#label(this.#base.bottomUp);
  }

  #label(scores: LabelScores): LabelScores {
    const { parts, added } = this.#corrections;
    const evidence = labelEvidence(this.#evidence, this.#query, scores);
    return {
      nuclearity: sum(boundedRow(scores.nuclearity), correctionOf(parts.nuclearity, evidence)),
      relation: sum(relationLogits(scores, added), correctionOf(parts.relation, evidence)),
      added,
    };
  }
}

export function correctedBatch(corrections: Corrections, { readings, evidence, score }: Studied): Batch {
  return {
    readings: readings.map((reading, at) => ({
      ...reading,
      scores: correctedTokens(corrections, reading, evidence[at]),
    })),
    async score(asked) {
      const scores = await score(asked);
      return asked.map(({ owner, query }, at) => new CorrectedSpans(corrections, evidence[owner], query, scores[at]));
    },
  };
}

export function correctedReader(base: ClauseReader, corrections: Corrections): ClauseReader {
  return {
    ...base,
    async *read(items) {
      for await (const batch of base.read(items)) {
        yield correctedBatch(corrections, await study(batch, items, base.strategy));
      }
    },
  };
}
