/** Calls that choose models and ask them for trees. */
import { z } from 'zod';
import type { Candidate } from '../parse/fitting.ts';
import { type Device, devices, type Manifest } from '../parse/model.ts';
import type { Suggestion, SuggestionDetail } from '../parse/suggestion.ts';
import { type Trees, type TreeTask, treeTasks } from '../project/tasks.ts';
import { takes } from './call.ts';
import type { ParserReport } from './own-parser.ts';

export interface ModelSummary extends Pick<Manifest, 'task' | 'language' | 'title' | 'genre'>, Candidate {
  readonly name: string;
  /** It is in the project's own `models` folder. */
  readonly own: boolean;
  /** The title of the relation set that it labels with. */
  readonly labels?: string;
  /** The title of the project's relation set for its language, if it is the model proposed for that. */
  readonly proposedFor?: string;
  /** As in the `detail` of its suggestions. */
  readonly stamp: string;
}

export interface ModelState {
  readonly models: readonly ModelSummary[];
  /** Why some of the project's models cannot be read. */
  readonly faults: readonly string[];
  readonly device: Device;
  /** What the last suggestion was made on. */
  readonly ranOn?: string;
  /** Why the models run slowly on this computer, if they do. */
  readonly caution?: string;
}

export interface Preannotation {
  readonly added: number;
  /** Items that no model is for. */
  readonly unserved: number;
  readonly cancelled: boolean;
}

export interface Reparsed extends Pick<Suggestion<Trees[TreeTask]>, 'tree' | 'alternatives'> {
  readonly detail: SuggestionDetail;
}

export const preannotationJob = 'Pre-annotating';
export const syntaxJob = 'Parsing syntax';

/** If absent, the item's default task. */
const task = z.enum(treeTasks).optional();

export const suggestCalls = {
  models: takes(z.undefined()).gives<ModelState>(),
  chooseModel: takes(z.object({ name: z.string(), own: z.boolean() })).gives(),
  /** Copies a model's folder into the project, and chooses it. */
  addModel: takes(z.object({ path: z.string().min(1) })).gives(),
  /** Loads a model on the device, by default the chosen one; and chooses it, if that works. */
  tryDevice: takes(z.object({ device: z.enum(devices).optional() })).gives(),
  /** Puts a tree for the item into the model's layer. With `ifServed`, the lack of a model is no fault. */
  suggest: takes(z.object({ item: z.string(), task, ifServed: z.boolean().optional() })).gives(),
  /** A new tree over the clauses or units of `tree`, in its relation set. With `rest`, its settled arcs stay. Nothing is saved. */
  reparse: takes(
    z.object({ item: z.string(), task, tree: z.unknown(), rest: z.boolean().optional() }),
  ).gives<Reparsed>(),
  /** Suggests a tree for each item that has none from the chosen model, so a second call resumes the first. */
  preannotate: takes(z.undefined()).gives<Preannotation>(),
  /** Gives one `item`, or every English sentence that has none, a UD parse with its silver tree and its graph. */
  parseSyntax: takes(z.object({ item: z.string().optional() })).gives<ParserReport>(),
  /** The items with a suggestion that the annotator has not finished, the most doubtful first. */
  doubtQueue: takes(z.undefined()).gives<string[]>(),
};
