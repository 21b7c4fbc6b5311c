/** Calls that plan a campaign, carry its work, measure and settle it, search it and release it. */
import { z } from 'zod';
import type { LayerName } from '../project/layer.ts';
import type { Status } from '../project/status.ts';
import { assignedTaskSchema, type Task, treeTaskSchema, type Tree } from '../project/tasks.ts';
import type { Table } from '../score/table.ts';
import type { Candidate } from '../team/adjudication.ts';
import type { AgreementRows, Confusion } from '../team/agreement.ts';
import type { RarePair, RepeatedText } from '../team/consistency.ts';
import type { Exchange } from '../team/exchange.ts';
import { designSchema } from '../team/plan.ts';
import type { Precedent } from '../team/precedents.ts';
import { type Dealt, type ProgressRow, stages } from '../team/progress.ts';
import { querySchema } from '../team/query.ts';
import { longestComment, type RecordOf } from '../team/records.ts';
import { tableFormats } from '../team/table-formats.ts';
import type { Item } from '../text/item.ts';
import type { Span } from '../text/span.ts';
import { takes } from './call.ts';
import { type Diagnostics, replaceSchema as replace } from './files.ts';
import { seen, type Versions } from './versions.ts';

/** What the person at the keyboard is in the open project. */
export interface TeamRole {
  readonly leading: boolean;
  /** Their name in the plan, if they are in it. */
  readonly member?: string;
  /** Those in which they have items. */
  readonly tasks: readonly Task[];
  /** Set if the project was made from a work package. */
  readonly package?: { readonly annotator: string; readonly number: number };
  readonly guidelines: string;
  readonly guidelineVersions: Versions<string>;
  /** The comments that others have written to this person. */
  readonly answers: readonly { readonly id: string; readonly item: string }[];
  readonly hasPrecedents: boolean;
}

export interface TeamOverview {
  readonly annotators: readonly string[];
  readonly rounds: readonly string[];
  /** The number that the next round will have. */
  readonly nextRound: number;
  /** The learnt models that a package can carry. */
  readonly models: readonly string[];
  /** Who gets a package unless others are chosen. */
  readonly recipients: readonly string[];
  /** Only the annotator's own, unless they lead. */
  readonly progress: readonly ProgressRow[];
  /** How many items no round has. */
  readonly unplanned: number;
  /** The same for each kind of graph that could be planned. */
  readonly unplannedGraphs: readonly (readonly [task: Task, items: number])[];
  /** The kinds of graph that are planned, or that two people have made. */
  readonly graphTasks: readonly Task[];
  /** What is adjudicated unless another is chosen; undefined for the trees. */
  readonly task?: Task;
  /** The layers that are adjudicated unless others are chosen. */
  readonly compared: readonly string[];
  /** The same for agreement. */
  readonly measured: readonly string[];
  /** The layers that may go into a work package, and whether they do unless the lead says otherwise. */
  readonly suggestions: readonly { readonly name: string; readonly usual: boolean }[];
  readonly releases: readonly RecordOf<'release'>[];
}

/** What concerns the open item. */
export interface ItemTeam {
  readonly assignees: readonly string[];
  /** Those in which it is given to the person at the keyboard. */
  readonly tasks: readonly Task[];
  readonly unaided: boolean;
  readonly exchanges: readonly Exchange[];
}

export interface Packed {
  readonly path: string;
  readonly annotator: string;
  readonly items: number;
  /** Set on a package with a model: how many of its unfinished items that model has learnt a tree of. */
  readonly learnt?: number;
  /** Set on a package to send back that lacks some of the project's work. */
  readonly leftOut?: readonly StrayWork[];
}

/** Trees made in a work package under another name than its annotator's. */
export interface StrayWork {
  readonly name: string;
  readonly items: readonly string[];
}

export interface Receipt {
  readonly file: string;
  /** Only `merged` changes the project. */
  readonly outcome: 'merged' | 'known' | 'stale' | 'foreign' | 'damaged';
  readonly message: string;
  /** Set on a package of work that was not opened: whose it is. */
  readonly opensAs?: string;
  /** The items whose trees were not merged, since they were never handed to the annotator. */
  readonly leftOut?: readonly string[];
}

export interface AgreementView extends AgreementRows {
  readonly task: Task;
  readonly confusion: Confusion;
}

/** The items that somebody has finished or that have gold, by what is left to do. */
export interface Backlog {
  readonly identical: number;
  readonly single: number;
  /** Somebody who has the item has not finished it. */
  readonly waiting: number;
  readonly settled: number;
  readonly differing: readonly string[];
}

/** The trees of one item that are to be adjudicated. */
export interface Candidates {
  readonly task: Task;
  readonly item: Item;
  /** Equal trees are one candidate under all their makers' names. */
  readonly candidates: readonly Candidate[];
  /** The revisions behind them, which gold remembers so that a later one reopens the item. */
  readonly sources: readonly string[];
  readonly comments: readonly { readonly author: string; readonly text: string }[];
}

/** A link that matches; or a whole item, if the query says nothing of links. */
export interface Hit {
  readonly item: string;
  /** Those that have it. */
  readonly layers: readonly (LayerName & { readonly status: Status })[];
  readonly relation?: string;
  readonly marker?: string;
  readonly depth?: number;
  /** Where the link's dependent begins in the item's text. */
  readonly start?: number;
  /** A stretch of the item's text, and where the match is in it. */
  readonly text: string;
  readonly span?: Span;
}

export interface Found {
  readonly items: number;
  readonly total: number;
  readonly hits: readonly Hit[];
}

export interface Relabelling {
  readonly links: number;
  readonly trees: number;
  /** The label as the trees spell it. */
  readonly label: string;
  /** Those of `links` that do not match, but share a coordination, and so a label, with one that does. */
  readonly along: number;
  /** The first of the changes; equal ones in several trees are one. */
  readonly examples: readonly Hit[];
  /** How many more `examples` there are. */
  readonly unshown: number;
  /** Why other matching trees stay as they are, and how many do. */
  readonly skipped: readonly (readonly [reason: string, trees: number])[];
}

export interface Released {
  readonly checksum: string;
  readonly splits: readonly (readonly [name: string, items: number])[];
}

const name = z.string().trim().min(1).max(200);
const path = z.string().min(1);
const layers = z.array(name).optional();
const choices = z.record(z.string(), z.string().optional()).default({});
/** If absent, each item's default task. */
const task = assignedTaskSchema.optional();
const scope = z.object({ layers, task, round: name.optional() });
const relabelling = z.object({ query: querySchema, label: name });

export const releaseOrderSchema = z.object({
  name,
  path,
  /** The name of a format, or `standoff`. */
  format: z.string(),
  shares: z.array(z.number().nonnegative()).length(3),
  /** A file that fixes the split of some items or documents. */
  splitsFrom: path.optional(),
  /** A field whose values each split is to have in the same proportions. */
  stratify: z.string().optional(),
  seed: z.int(),
  layers,
  /** Releases only the gold of this task. */
  task,
});
export type ReleaseOrder = z.output<typeof releaseOrderSchema>;

export const teamCalls = {
  teamRole: takes(z.undefined()).gives<TeamRole>(),
  setLeading: takes(z.object({ leading: z.boolean() })).gives(),
  teamOverview: takes(z.undefined()).gives<TeamOverview>(),
  itemTeam: takes(z.object({ item: z.string() })).gives<ItemTeam>(),
  /** Those still to do come first. */
  assignedItems: takes(z.object({ annotator: name, round: name.optional(), stage: z.enum(stages).optional() })).gives<
    string[]
  >(),
  previewPlan: takes(designSchema).gives<Table>(),
  plan: takes(designSchema).gives(),
  withdrawRound: takes(z.object({ round: name })).gives(),
  reassign: takes(z.object({ from: name, to: z.array(name), round: name.optional() })).gives<Dealt>(),
  makeTask: takes(z.object({ name, items: z.array(z.string()), annotators: z.array(name), task })).gives<Dealt>(),
  saveGuidelines: takes(z.union([z.object({ text: z.string(), seen }), z.object({ path, seen })])).gives(),

  pack: takes(
    z.object({
      folder: path,
      annotators: z.array(name),
      suggestions: layers,
      precedents: z.boolean(),
      model: z.boolean().optional(),
      replace,
    }),
  ).gives<Packed[]>(),
  strayWork: takes(z.undefined()).gives<StrayWork[]>(),
  /** The trees made under the names in `include` become the annotator's first. */
  sendBack: takes(z.object({ path, include: z.array(name).default([]), replace })).gives<Packed>(),
  /** Merges packages. One person's packages of work are opened instead, if `open`: by default, outside a lead's project. */
  takePackages: takes(z.object({ paths: z.array(path), open: z.boolean().optional() })).gives<Receipt[]>(),
  exchanges: takes(z.undefined()).gives<Exchange[]>(),
  comment: takes(
    z.object({ item: z.string(), annotator: name, text: z.string().trim().min(1).max(longestComment) }),
  ).gives(),

  /** One for each kind of tree that two people have annotated. */
  agreement: takes(scope).gives<AgreementView[]>(),
  confusedLinks: takes(scope.extend({ task: assignedTaskSchema, labels: z.tuple([z.string(), z.string()]) })).gives<
    Found & { ids: string[] }
  >(),
  exportAgreement: takes(scope.extend({ path, format: z.enum(tableFormats), replace })).gives(),

  docket: takes(z.object({ layers, task })).gives<Backlog>(),
  acceptAgreed: takes(z.object({ layers, task, kind: z.enum(['identical', 'single']) })).gives<number>(),
  hearing: takes(z.object({ layers, item: z.string(), task })).gives<Candidates>(),
  settle: takes(
    z.object({ item: z.string(), task, tree: z.custom<Tree>((tree) => !!tree), sources: z.array(z.string()) }),
  ).gives(),
  unsettle: takes(z.object({ item: z.string(), task })).gives(),

  /** Reads the trees in, so that the searches to come are quick; gives the labels that they use. */
  prepareSearch: takes(z.undefined()).gives<string[]>(),
  search: takes(z.object({ query: querySchema, most: z.int().positive() })).gives<Found>(),
  searchItems: takes(querySchema).gives<string[]>(),
  previewRelabel: takes(relabelling.extend({ most: z.int().positive().optional() })).gives<Relabelling>(),
  relabel: takes(relabelling).gives<Relabelling>(),
  /** The title of the bulk change that `undoChange` would undo. */
  lastChange: takes(z.undefined()).gives<string | undefined>(),
  undoChange: takes(z.undefined()).gives<{ undone: number }>(),
  consistency: takes(z.object({ layer: name.optional() })).gives<{ repeated: RepeatedText[]; rare: RarePair[] }>(),
  /** The commonest label first. */
  precedents: takes(z.object({ item: z.string(), task: treeTaskSchema.optional(), marker: name })).gives<Precedent[]>(),

  release: takes(releaseOrderSchema.extend({ choices })).gives<Released & { diagnostics: Diagnostics }>(),
  restoreRelease: takes(
    z.object({ release: path, texts: z.array(path).min(1), format: z.string(), path, replace }),
  ).gives<{
    items: number;
    diagnostics: Diagnostics;
  }>(),
};
