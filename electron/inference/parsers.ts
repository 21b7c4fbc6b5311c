import type { Model } from '../../core/parse/model.ts';
import type { Trees, TreeTask } from '../../core/project/tasks.ts';
import { clauseKinds, loadClauseParser } from './clauses/parser.ts';
import { discourseKinds } from './discourse/parser.ts';
import { unknownKind } from './models.ts';
import type { Parser, ParserKinds } from './parser.ts';
import type { Runtime } from './runtime/runtime.ts';

export type AnyTree = Trees[TreeTask];

const kinds: { readonly [T in TreeTask]: ParserKinds<Trees[T]> } = {
  clauses: Object.fromEntries(clauseKinds.map((kind) => [kind, loadClauseParser])),
  discourse: discourseKinds,
};

/** Loads each model when it is first used. */
export class Parsers {
  readonly #runtime: Runtime;
  readonly #settings: Readonly<Record<string, unknown>>;
  readonly #loaded = new Map<string, Parser<AnyTree>>();

  /** `settings` take the place of the manifests' own fields of those names. */
  constructor(runtime: Runtime, settings: Readonly<Record<string, unknown>> = {}) {
    this.#runtime = runtime;
    this.#settings = settings;
  }

  async of(model: Model): Promise<Parser<AnyTree>> {
    const { task, kind } = model.manifest;
    if (!Object.hasOwn(kinds[task], kind)) throw unknownKind(model);
    const key = JSON.stringify(model);
    if (!this.#loaded.has(key)) {
      const manifest = { ...model.manifest, ...this.#settings };
      this.#loaded.set(key, await kinds[task][kind]({ ...model, manifest }, this.#runtime));
    }
    return this.#loaded.get(key)!;
  }
}
