/** Which models and which device this installation uses. */
import { existsSync, readdirSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { defaultModel, type Device, devices, type Manifest, type Model } from '../../../core/parse/model.ts';
import { partialPath, renameOver } from '../../files/staging.ts';
import { modelAt, modelsIn, shippedModels } from '../../inference/models.ts';
import type { Project } from '../project.ts';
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

/** The shipped models and the project's own, as they are now. */
export class ProjectModels {
  readonly all: readonly Model[];
  readonly faults: string[] = [];
  readonly #project: Project;
  readonly #choices = read().models;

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

  chosen(use: Use): Model | undefined {
    const reference = this.#choices[this.#key(use)];
    const named = this.all.filter((model) => this.#reference(model) === reference);
    return defaultModel(named, use.task, use.language) ?? defaultModel(this.all, use.task, use.language);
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
