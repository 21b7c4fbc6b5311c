/** The abbreviations that a project adds to the built-in ones. */
import { z } from 'zod';
import type { ProjectAbbreviations } from '../../core/api/abbreviations.ts';
import type { Choices } from '../../core/formats/format.ts';
import { abbreviationsIn, type TextRules } from '../../core/text/abbreviations.ts';
import type { Project } from './project.ts';
import { ProjectSetting, type Saver } from './project-setting.ts';

const name = 'abbreviations';
const stored = new ProjectSetting<string[]>({
  topic: name,
  schema: z.array(z.string()),
  file: 'abbreviations.txt',
  read: (source) => new Map([[name, abbreviationsIn(source.text())]]),
});

/** Where copies of the project have saved different lists, all of them count, and the next save settles it. */
export function abbreviationsOf(project: Project): ProjectAbbreviations {
  const { value = [], heads, rivals } = stored.get(project, name);
  return { heads, abbreviations: [...new Set([...value, ...rivals.flatMap((rival) => rival.value ?? [])])] };
}

export function saveAbbreviations(project: Project, list: string, saver?: Saver): Promise<void> {
  return stored.save(project, name, abbreviationsIn(list), saver);
}

/** For `tokenise` and `splitSentences`, on any text of the project. */
export function textRulesOf(project: Project): TextRules {
  return { abbreviations: abbreviationsOf(project).abbreviations };
}

/** Choices for an import, with the project's abbreviations beside any that were given. */
export function withProjectAbbreviations(project: Project, choices: Choices): Choices {
  const abbreviations = [...abbreviationsOf(project).abbreviations, choices.abbreviations ?? ''].join(' ').trim();
  return abbreviations ? { ...choices, abbreviations } : choices;
}
