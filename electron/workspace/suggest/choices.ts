/** Which models and which device this installation uses. */
import { existsSync, readdirSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import type { RelationSet } from '../../../core/discourse/relations/relation-set.ts';
import { guessRelationSet, setNamed } from '../../../core/discourse/relations/sets.ts';
import { type Candidate, modelForSet } from '../../../core/parse/fitting.ts';
import {
  defaultModel,
  type Device,
  devices,
  type Manifest,
  type Model,
  relationSetOf,
} from '../../../core/parse/model.ts';
import { languageOf } from '../../../core/text/item.ts';
import { partialPath, renameOver } from '../../files/staging.ts';
import { modelAt, modelsIn, shippedModels } from '../../inference/models.ts';
import type { Project } from '../project.ts';
import { defaultSet, setsOf } from '../relation-sets.ts';
import { changeSettings, readSettings } from '../settings.ts';

const choicesSchema = z
  .object({
    device: z.enum(devices).default('auto'),
    /** For a project, task and language: the name of a shipped model, or `models/` and that of the project's own. */
    models: z.record(z.string(), z.string()).default({}),
  })
  .catch({ device: 'auto', models: {} });

const read = (): z.infer<typeof choicesSchema> => choicesSchema.parse(readSettings().suggestions);

type Use = Pick<Manifest, 'task' | 'language'>;

export function chosenDevice(): Device {
  return read().device;
}

export function chooseDevice(device: Device): void {
  changeSettings({ suggestions: { ...read(), device } });
}

/** So many trees of a layer tell which relation set it is in. */
const sampledTrees = 30;

/** The project's default set, or else the commonest among the trees of a language that no model made. */
function setInUse(project: Project, language: Use['language']): RelationSet | undefined {
  const counts = new Map<string, number>();
  for (const layer of project.layers.all.filter(({ kind }) => kind !== 'model')) {
    const ids = [...layer.items('discourse')].filter(
      (id) => languageOf(project.items.head(id)?.text.slice(0, 200) ?? '') === language,
    );
    const stride = Math.ceil(ids.length / sampledTrees);
    for (let at = 0; at < ids.length; at += stride) {
      const name = layer.current(ids[at], 'discourse')?.tree?.relationSet;
      if (name) counts.set(name, (counts.get(name) ?? 0) + stride);
    }
  }
  const name = defaultSet(project).name ?? [...counts].sort((a, b) => b[1] - a[1]).at(0)?.[0];
  return name === undefined ? undefined : setNamed(setsOf(project), name);
}

/** The shipped models and the project's own, as they are now. */
export class ProjectModels {
  readonly all: readonly Model[];
  readonly faults: string[] = [];
  readonly #project: Project;
  readonly #choices = read().models;
  readonly #sets = new Map<Use['language'], RelationSet | undefined>();

  constructor(project: Project) {
    this.#project = project;
    this.all = [...shippedModels(), ...modelsIn(this.#folder, (fault) => this.faults.push(fault))];
  }

  get #folder(): string {
    return join(this.#project.path, 'models');
  }

  isOwn({ folder }: Model): boolean {
    return dirname(folder) === this.#folder;
  }

  #key({ task, language }: Use): string {
    return `${this.#project.manifest.id} ${task} ${language}`;
  }

  #reference(model: Model): string {
    return this.isOwn(model) ? `models/${model.name}` : model.name;
  }

  #picked(use: Use): Model | undefined {
    const reference = this.#choices[this.#key(use)];
    const named = this.all.filter((model) => this.#reference(model) === reference);
    return defaultModel(named, use.task, use.language);
  }

  /** The model that labels with the project's relation set, or with the built-in one that has most of its labels. */
  proposed({ task, language }: Use): { model: Model; set: RelationSet } | undefined {
    if (task !== 'discourse') return undefined;
    if (!this.#sets.has(language)) this.#sets.set(language, setInUse(this.#project, language));
    const set = this.#sets.get(language);
    if (!set) return undefined;
    const labellingWith = (name: string): Model | undefined =>
      defaultModel(
        this.all.filter(({ manifest }) => relationSetOf(manifest) === name),
        task,
        language,
      );
    const model = labellingWith(set.name) ?? labellingWith(guessRelationSet(set.relations.map(({ label }) => label)));
    return model && { model, set };
  }

  chosen(use: Use): Model | undefined {
    return this.#picked(use) ?? this.proposed(use)?.model ?? defaultModel(this.all, use.task, use.language);
  }

  candidate(model: Model): Candidate {
    const { manifest } = model;
    return {
      relationSet: relationSetOf(manifest),
      chosen: this.chosen(manifest) === model,
      picked: this.#picked(manifest) === model,
    };
  }

  /** The model for a tree that is in some relation set, or in none yet. */
  forSet(use: Use, set: string | undefined): Model | undefined {
    if (!set) return this.chosen(use);
    const candidates = this.all
      .filter(({ manifest }) => manifest.task === use.task && manifest.language === use.language)
      .map((model) => ({ model, ...this.candidate(model) }));
    return modelForSet(candidates, set)?.model;
  }

  choose(model: Model): void {
    this.#choices[this.#key(model.manifest)] = this.#reference(model);
    changeSettings({ suggestions: { ...read(), models: this.#choices } });
  }

  /** A name for a new model: `stem`, and a number above those that it has been given. */
  nextName(stem: string): string {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    const numbers = names.map((name) => (name.startsWith(`${stem}-`) && parseInt(name.slice(stem.length + 1))) || 0);
    return `${stem}-${Math.max(0, ...numbers) + 1}`;
  }

  /** Copies a model into the project, so that it travels with it. */
  async add(model: Model): Promise<Model> {
    if (this.isOwn(model)) return model;
    let target = join(this.#folder, model.name);
    for (let copy = 2; existsSync(target); copy++) target = join(this.#folder, `${model.name}-${copy}`);
    const partial = partialPath(target);
    await cp(model.folder, partial, { recursive: true });
    await renameOver(partial, target);
    return modelAt(target);
  }
}
