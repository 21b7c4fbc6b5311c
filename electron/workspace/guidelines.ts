/** The guidelines that a team's annotators see beside the tree. */
import { z } from 'zod';
import type { Versions } from '../../core/api/versions.ts';
import { UserError } from '../files/faults.ts';
import { fileSource } from '../files/source.ts';
import type { Project } from './project.ts';
import { ProjectSetting, type Saver } from './project-setting.ts';
import { guidelinesName, refusing } from './team/texts.ts';

const name = 'guidelines';
const stored = new ProjectSetting<string>({
  topic: name,
  schema: z.string(),
  file: guidelinesName,
  read: (source) => new Map([[name, source.text()]]),
});

export function guidelinesOf(project: Project): Versions<string> & { text: string } {
  const { value = '', ...versions } = stored.get(project, name);
  return { ...versions, text: value };
}

export async function saveGuidelines(
  project: Project,
  from: { text: string } | { path: string },
  saver?: Saver,
): Promise<void> {
  if ('path' in from && /\.(?:pdf|docx?|odt|rtf|pages)$/i.test(from.path))
    throw new UserError(`Guidelines are shown beside the tree, so save ${from.path} as Markdown or plain text first`);
  const text = 'text' in from ? from.text : refusing(from.path, () => fileSource(from.path).text());
  await stored.save(project, name, text, saver);
}

/** The text that a work package, a release or a team edition carries; undefined if there has never been one. */
export function guidelinesToPack(project: Project): string | undefined {
  const { value, rivals } = stored.get(project, name);
  if (rivals.length === 0) return value;
  const sources = rivals.map(({ source }) => source).join(' and ');
  throw new UserError(
    `The guidelines have conflicting versions, from ${sources}. Keep one on the Team screen, or give the plan new ones.`,
  );
}

export function takeInGuidelines(project: Project, text: string): Promise<void> {
  return stored.takeIn(project, text);
}
