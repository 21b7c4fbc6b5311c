/** Fills the model's layer. It writes to no other, so a suggestion can never take the place of a person's tree. */
import { createHash } from 'node:crypto';
import type { Preannotation, Reparsed } from '../../../core/api/suggest.ts';
import { chunksOf } from '../../../core/parse/inputs.ts';
import { missingModel, type Model } from '../../../core/parse/model.ts';
import { detailOf, modelLayer, type Doubt, type SuggestionDetail } from '../../../core/parse/suggestion.ts';
import { defaultTask, rulesOf, type TreeTask } from '../../../core/project/tasks.ts';
import { type Item, languageOf } from '../../../core/text/item.ts';
import { UserError } from '../../files/faults.ts';
import { isLearnt } from '../../inference/clauses/learnt.ts';
import type { InferenceClient } from '../../inference/process/client.ts';
import type { AnyTree } from '../../inference/parsers.ts';
import type { Job } from '../jobs.ts';
import type { Project } from '../project.ts';
import { chosenDevice, ProjectModels } from './choices.ts';

/** Small enough that a suggestion for the open item need not wait long behind a background job. */
const chunkCharacters = 8_000;

/** Tells a model from an earlier one of its name. A learnt one keeps its stamp when it goes in a package. */
export function stampOf(model: Model): string {
  const identity = isLearnt(model) ? model.manifest.sha256 : model.manifest;
  return createHash('sha256').update(JSON.stringify(identity)).digest('base64url').slice(0, 8);
}

function detailFor(model: Model, doubts: readonly Doubt[]): SuggestionDetail {
  return { model: model.name, stamp: stampOf(model), doubts };
}

export class Suggester {
  readonly #project: Project;
  readonly #client: InferenceClient;
  readonly #models: ProjectModels;

  constructor(project: Project, client: InferenceClient) {
    this.#project = project;
    this.#client = client;
    this.#models = new ProjectModels(project);
  }

  #modelFor(item: Pick<Item, 'id' | 'text'>, task: TreeTask, tree?: AnyTree): Model | undefined {
    const given = task === 'discourse' ? (tree ?? this.#givenUnits(item, task)) : undefined;
    const set = given && 'relationSet' in given ? given.relationSet : undefined;
    return this.#models.forSet({ task, language: languageOf(item.text) }, set);
  }

  #needModel(item: Item, task: TreeTask, tree?: AnyTree): Model {
    const model = this.#modelFor(item, task, tree);
    if (!model) throw new UserError(`There is ${missingModel(task, languageOf(item.text))}`);
    return model;
  }

  /** An imported segmentation is the project's own, so a suggestion keeps to it. */
  #givenUnits(item: Pick<Item, 'id'>, task: TreeTask): AnyTree | undefined {
    for (const layer of this.#project.layers.all.filter(({ kind }) => kind === 'gold' || kind === 'imported')) {
      const tree = layer.current(item.id, task)?.tree;
      if (tree && rulesOf(task).fixesUnits(tree)) return tree;
    }
    return undefined;
  }

  /** Gives how many were saved: those that are still wanted once they have been parsed. */
  async #save(model: Model, items: readonly Item[], isWanted: (item: Item) => boolean = () => true): Promise<number> {
    const { task } = model.manifest;
    const requests = items.map((item) => ({ item, units: this.#givenUnits(item, task) }));
    // Taken first, since a text may be corrected while it is being parsed.
    const versions = items.map(({ id }) => this.#project.items.head(id)?.version);
    const suggestions = await this.#client.parse(model, requests, chosenDevice());
    const revisions = suggestions.flatMap(({ tree, doubts }, at) => {
      if (!isWanted(items[at])) return [];
      const { id } = items[at];
      return this.#project.successor(modelLayer.name, {
        item: id,
        textVersion: versions[at],
        task,
        status: 'suggested',
        detail: detailFor(model, doubts),
        tree,
      });
    });
    await this.#project.save(modelLayer, revisions);
    return revisions.length;
  }

  #isSuggested(item: Pick<Item, 'id'>, model: Model): boolean {
    const current = this.#project.layers.get(modelLayer.name)?.current(item.id, model.manifest.task);
    return !current?.carried && detailOf(current)?.stamp === stampOf(model);
  }

  async suggest(item: Item, task: TreeTask, ifServed = false): Promise<void> {
    const model = ifServed ? this.#modelFor(item, task) : this.#needModel(item, task);
    if (model && !this.#isSuggested(item, model)) await this.#save(model, [item]);
  }

  async reparse(item: Item, task: TreeTask, units: AnyTree, settled?: readonly number[]): Promise<Reparsed> {
    const model = this.#needModel(item, task, units);
    const [{ tree, doubts, alternatives }] = await this.#client.parse(
      model,
      [{ item, units, settled, alternatives: true }],
      chosenDevice(),
    );
    return { tree, alternatives, detail: detailFor(model, doubts) };
  }

  /** Saves as it goes, so that neither cancelling nor a crash loses what is done. */
  async preannotate(job: Job): Promise<Preannotation> {
    const heads = [...this.#project.items.heads];
    let added = 0;
    let unserved = 0;
    let seen = 0;
    for (const chunk of chunksOf(heads, ({ text }) => text.length + 20, chunkCharacters)) {
      if (job.signal.aborted) break;
      const models = chunk.map((head) => this.#modelFor(head, defaultTask(head)));
      unserved += models.filter((model) => !model).length;
      for (const model of new Set(models.filter((model) => !!model))) {
        const due = chunk
          .filter((head, at) => models[at] === model && !this.#isSuggested(head, model))
          .flatMap(({ id }) => this.#project.items.get(id) ?? []);
        if (due.length > 0) await this.#save(model, due);
        added += due.length;
      }
      job.progress((seen += chunk.length) / heads.length);
      await job.breathe();
    }
    return { added, unserved, cancelled: seen < heads.length };
  }

  /** Makes other models' suggestions again, where nobody has begun a tree. Gives how many. */
  async renew(model: Model, spared: () => string | undefined, job: Job): Promise<number> {
    const { items, layers } = this.#project;
    const { task, language } = model.manifest;
    const isUntouched = ({ id }: Pick<Item, 'id'>): boolean =>
      id !== spared() && !layers.all.some((layer) => ['person', 'gold'].includes(layer.kind) && layer.status(id, task));
    const suggested = new Set(layers.get(modelLayer.name)?.items(task));
    const heads = items.heads.filter(({ id, text }) => suggested.has(id) && languageOf(text) === language);
    let renewed = 0;
    let seen = 0;
    for (const chunk of chunksOf(heads, ({ text }) => text.length + 20, chunkCharacters)) {
      if (job.signal.aborted) break;
      const due = chunk
        .filter((head) => isUntouched(head) && !this.#isSuggested(head, model))
        .flatMap(({ id }) => items.get(id) ?? []);
      if (due.length > 0) renewed += await this.#save(model, due, isUntouched);
      job.progress((seen += chunk.length) / heads.length);
      await job.breathe();
    }
    return renewed;
  }
}
