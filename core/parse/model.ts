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

export function defaultModel(
  models: readonly Model[],
  task: TreeTask,
  language: Manifest['language'],
): Model | undefined {
  const fitting = models.filter(({ manifest }) => manifest.task === task && manifest.language === language);
  return fitting.find(({ manifest }) => manifest.default) ?? fitting.at(0);
}

export function missingModel(task: TreeTask, language: Manifest['language']): string {
  return `no model for ${languageNames[language]} ${task === 'clauses' ? 'clause' : 'discourse'} trees`;
}
