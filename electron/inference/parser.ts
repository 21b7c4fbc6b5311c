import type { Model } from '../../core/parse/model.ts';
import type { Suggestion } from '../../core/parse/suggestion.ts';
import type { Item } from '../../core/text/item.ts';
import type { Runtime } from './runtime/runtime.ts';

export interface Request<Tree> {
  readonly item: Item;
  /** A tree whose clauses or units are to be kept. */
  readonly units?: Tree;
  /** Asks a model that parses syntax for its parse too. */
  readonly syntax?: boolean;
  /**
   * Discourse units, from 0, whose arcs in `units` come back unchanged; the rest is parsed around them. One with no
   * relation yet keeps its head and is given a relation, and one with no head is not settled.
   */
  readonly settled?: readonly number[];
  /** Asks a discourse parser for the suggestion's `alternatives`, which take time. */
  readonly alternatives?: boolean;
}

export interface Parser<Tree> {
  /** What it has run on so far, in words for the user. */
  readonly device: string;
  /** A suggestion for each request, in order. */
  parse(requests: readonly Request<Tree>[]): Promise<Suggestion<Tree>[]>;
}

/** Loaders by a manifest's `kind`. A model that cannot be used is a `UserError`. */
export type ParserKinds<Tree> = Readonly<Record<string, (model: Model, runtime: Runtime) => Promise<Parser<Tree>>>>;
