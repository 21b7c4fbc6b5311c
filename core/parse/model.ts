import { z } from 'zod';
import { type TreeTask, treeTasks } from '../project/tasks.ts';

export const devices = ['auto', 'cpu', 'gpu'] as const;
export type Device = (typeof devices)[number];

/** The manifest.json of a model's folder. Each kind of model adds fields of its own. */
export const manifestSchema = z.looseObject({
  formatVersion: z.literal(1),
  kind: z.string(),
  task: z.enum(treeTasks),
  language: z.enum(['en', 'zh']),
  title: z.string(),
  /** The name of the relation set that a discourse model labels with. Read it with `relationSetOf`. */
  relationSet: z.string().optional(),
  /** The kind of text that it is for, to follow “for”: “scientific abstracts”. */
  genre: z.string().optional(),
  /** It also gives a UD parse. */
  syntax: z.boolean().optional(),
  /** Taken for its task and language when no model is named. */
  default: z.boolean().optional(),
});

export type Manifest = z.infer<typeof manifestSchema>;

export interface Model {
  /** The name of its folder. */
  readonly name: string;
  readonly folder: string;
  readonly manifest: Manifest;
}

export const languageNames = { en: 'English', zh: 'Chinese' } as const;

const trainedSchema = z.object({ training: z.object({ relationSet: z.string() }) });

/** A model that a user trained names its relation set in its training report. */
export function relationSetOf(manifest: Manifest): string | undefined {
  return manifest.relationSet ?? trainedSchema.safeParse(manifest).data?.training.relationSet;
}

export function defaultModel(
  models: readonly Model[],
  task: TreeTask,
  language: Manifest['language'],
): Model | undefined {
  const fitting = models.filter(({ manifest }) => manifest.task === task && manifest.language === language);
  return fitting.find(({ manifest }) => manifest.default) ?? fitting.at(0);
}

export function syntaxModel(models: readonly Model[]): Model | undefined {
  return models.find(({ manifest }) => manifest.syntax);
}

export function missingModel(task: TreeTask, language: Manifest['language']): string {
  return `no model for ${languageNames[language]} ${task === 'clauses' ? 'clause' : 'discourse'} trees`;
}
