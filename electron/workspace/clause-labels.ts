/** A project's own clause labels, and whether it accepts a bare Adverbial. */
import { z } from 'zod';
import type { ProjectLabel, ProjectLabels } from '../../core/api/clause-labels.ts';
import { clauseLabelsName, readLabelList, writeLabelList } from '../../core/formats/clause-labels.ts';
import type { Choices } from '../../core/formats/format.ts';
import { byRefined, definedLabelSchema, faultOfLabel, labelId } from '../../core/hca/label-list.ts';
import { ownLabelsIn } from '../../core/hca/own-labels.ts';
import type { ClauseTree } from '../../core/hca/tree.ts';
import { UserError } from '../files/faults.ts';
import type { Project } from './project.ts';
import { ProjectSetting, type Saver } from './project-setting.ts';
import { isUndone } from './team/changes.ts';

const storedSchema = definedLabelSchema.extend({
  /** The bulk changes that put it into the trees or took it out, the latest last. The list follows their undoing. */
  changes: z.array(z.object({ change: z.string(), listed: z.boolean() })).optional(),
});
type StoredLabel = z.output<typeof storedSchema>;

/** By `labelId`. */
export const storedLabels = new ProjectSetting<StoredLabel>({
  topic: 'clause-labels',
  schema: storedSchema,
  file: clauseLabelsName,
  read: (source) => new Map(readLabelList(source).labels.map((label) => [labelId(label), label])),
});

const bare = 'bareAdverbial';
const storedConventions = new ProjectSetting<true>({
  topic: 'clause-conventions',
  schema: z.literal(true),
  file: clauseLabelsName,
  read: (source) => new Map(readLabelList(source).bareAdverbial ? [[bare, true]] : []),
});

function isListed(project: Project, { changes = [] }: StoredLabel): boolean {
  return changes.findLast(({ change }) => !isUndone(project, change))?.listed ?? !changes[0]?.listed;
}

export function clauseLabelsOf(project: Project): ProjectLabels {
  const labels: ProjectLabel[] = [];
  for (const { value, heads, rivals } of storedLabels.all(project).values()) {
    if (!value || !isListed(project, value)) continue;
    const label = definedLabelSchema.parse(value);
    const key = labels.some((other) => other.key === label.key) ? undefined : label.key;
    labels.push({ ...label, key, clash: faultOfLabel(label, labels), versions: { heads, rivals } });
  }
  return { labels: labels.sort(byRefined), bareAdverbial: storedConventions.get(project, bare).value };
}

export function acceptBareAdverbial(project: Project, accepted: boolean, saver?: Saver): Promise<void> {
  return storedConventions.save(project, bare, accepted || undefined, saver);
}

/** Choices for an import, so that it does not warn of what the project accepts. */
export function withClauseConventions(project: Project, choices: Choices): Choices {
  return clauseLabelsOf(project).bareAdverbial ? { ...choices, [bare]: 'accepted' } : choices;
}

/** Gives the `labelId` of each own label in a tree that the project does not list. */
export function unlistedLabels(project: Project): (tree: ClauseTree) => string[] {
  const listed = new Set(clauseLabelsOf(project).labels.map(labelId));
  return (tree) => [...new Set(ownLabelsIn(tree).map(labelId))].filter((id) => !listed.has(id));
}

/** The text that a work package or a release carries; undefined if the project has only ever had the built-in labels. */
export function clauseLabelsToPack(project: Project, examples = true): string | undefined {
  if (storedLabels.all(project).size + storedConventions.all(project).size === 0) return undefined;
  const list = clauseLabelsOf(project);
  for (const { name, clash, versions } of list.labels) {
    const fault = versions.rivals.length > 0 ? 'it has conflicting versions' : clash;
    if (fault) throw new UserError(`Settle the label “${name}” under Corpus, Clause labels first: ${fault}`);
  }
  const labels = list.labels.map((label) => (examples ? label : { ...label, example: undefined }));
  return writeLabelList({ ...list, labels });
}

export async function takeInClauseLabels(project: Project, text: string): Promise<void> {
  await storedLabels.takeIn(project, text);
  await storedConventions.takeIn(project, text);
}
