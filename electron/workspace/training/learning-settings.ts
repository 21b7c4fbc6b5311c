/** How this installation learns a project's clause models, and how far it has got. */
import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { roundSchema } from '../../../core/api/learn.ts';
import { safeFileName, writeWhole } from '../../files/output.ts';
import type { Project } from '../project.ts';
import { homePath } from '../settings.ts';

const progressSchema = z.object({
  round: roundSchema,
  /** The stamp of the base in that round. */
  base: z.string(),
  /** The revisions of the trees that there were. */
  revisions: z.array(z.string()),
  /** The last model that took over, and the items that it could learn from. */
  model: z.object({ name: z.string(), stamp: z.string(), items: z.array(z.string()) }).optional(),
});

export type Progress = z.infer<typeof progressSchema>;

const settingsSchema = z.object({
  automatic: z.boolean().default(false),
  /** By a source's key, where the user has said. */
  sources: z.record(z.string(), z.boolean()).default({}),
  progress: z.partialRecord(roundSchema.shape.language, progressSchema).catch({}),
});

export type LearningSettings = z.infer<typeof settingsSchema>;

const pathOf = ({ manifest }: Project): string => homePath('Learning', `${safeFileName(manifest.id)}.json`);

function read(path: string): LearningSettings {
  try {
    return settingsSchema.parse(existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
  } catch {
    // Nothing here is anybody's work.
    return settingsSchema.parse({});
  }
}

const held = new WeakMap<Project, { settings: LearningSettings; written: Promise<unknown> }>();

export function learningSettings(project: Project): LearningSettings {
  if (!held.has(project)) held.set(project, { settings: read(pathOf(project)), written: Promise.resolve() });
  return held.get(project)!.settings;
}

export function changeLearning(project: Project, changes: Partial<LearningSettings>): Promise<void> {
  const settings = { ...learningSettings(project), ...changes };
  const writing = held.get(project)!.written.then(() => writeWhole(pathOf(project), [JSON.stringify(settings)]));
  held.set(project, { settings, written: writing.catch(() => {}) });
  return writing;
}
