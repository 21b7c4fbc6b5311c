/** What the scores give: the keys of the command's `--json`, in percent, and its tables. */
import type { Interval } from '../score/bootstrap.ts';
import type { Match, Prf } from '../score/counts.ts';
import type { Unscored } from '../score/scores.ts';
import type { Table } from '../score/table.ts';

export interface Findings {
  readonly tables: readonly Table[];
  readonly [key: string]: unknown;
}

type Levels = Readonly<Record<'span' | 'nuclearity' | 'relation' | 'full', number>>;

/** A metric is present if it fits what both sides hold. */
interface Metrics {
  readonly boundary?: Prf;
  readonly clause?: Prf;
  readonly marker?: Prf;
  readonly unitBoundary?: Prf;
  readonly unit?: Prf;
  readonly uas?: number;
  readonly las?: number;
  readonly lasOriginal?: number;
  readonly lasUnified?: number;
  readonly rstParseval?: Levels;
  readonly parseval?: Levels;
  readonly sentenceRstParseval?: Levels;
  readonly smatch?: Prf;
  readonly labelled?: Prf;
  readonly unlabelled?: Prf;
}

interface Details {
  readonly items: number;
  /** By the metric's key, such as `rstParseval.full`. */
  readonly counts: Readonly<Record<string, Match & { readonly interval?: Interval }>>;
  readonly labels?: Readonly<Record<string, Prf & Match>>;
  /** By the gold label, then the predicted one. */
  readonly confusion?: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

interface Figures extends Metrics, Unscored {
  /** How many were scored. */
  readonly items: number;
  /** By task: `clauses`, `discourse`, `amr` or `sdg`. */
  readonly details: Readonly<Record<string, Details>>;
}

export interface Scores extends Figures, Findings {
  readonly by?: { readonly field: string; readonly groups: Readonly<Record<string, Figures>> };
}

interface PairedTest {
  readonly first: string;
  readonly second: string;
  /** The first system's F1 less the second's. */
  readonly difference: number;
  readonly interval: Interval;
  readonly p: number;
  readonly pHolm: number;
  /** Counts of items. */
  readonly better: number;
  readonly worse: number;
}

interface Contest {
  readonly items: number;
  /** The ids of the gold items that some system lacks, and that are left out for all. */
  readonly notInAll: readonly string[];
  readonly metric: string;
  /** One for each pair of systems. */
  readonly tests?: readonly PairedTest[];
  readonly [breakdown: string]: unknown;
}

export interface Comparison extends Findings {
  readonly systems: readonly (Figures & { readonly name: string })[];
  /** By task. */
  readonly comparison: Readonly<Record<string, Contest>>;
  /** A row for each error of each system. */
  readonly errors: Table;
}

interface Agreed {
  readonly items: number;
  /** Cohen's, on the labels of the links that both have. Null where chance explains full agreement. */
  readonly kappa: number | null;
  readonly [metric: string]: unknown;
}

export interface Agreement extends Findings {
  readonly clauses?: Agreed;
  readonly discourse?: Agreed;
  readonly amr?: Agreed;
  /** The ids of the annotated items that were compared with nothing. */
  readonly leftOut: readonly string[];
}
