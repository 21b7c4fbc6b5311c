/** Changes to a project's own clause labels, and what they mean for the trees that have them. */
import type { LabelChange, LabelOutcome, LabelUse } from '../../core/api/clause-labels.ts';
import { byRefined, type DefinedLabel, faultOfLabel, labelId, sameShape } from '../../core/hca/label-list.ts';
import { ownLabelsIn, replaceOwnLabels } from '../../core/hca/own-labels.ts';
import { builtInOf, type Label, labelName, type OwnLabel, sameLabel } from '../../core/hca/relations.ts';
import { UserError } from '../files/faults.ts';
import { clauseLabelsOf, storedLabels } from './clause-labels.ts';
import { createJob } from './jobs.ts';
import type { Project } from './project.ts';
import type { Layer } from './store/layers.ts';
import { renameInTrees } from './team/changes.ts';

export async function labelUses(layers: readonly Layer[]): Promise<LabelUse[]> {
  const found = new Map<string, LabelUse>();
  const job = createJob();
  for (const layer of layers) {
    for (const item of [...layer.items('clauses')]) {
      const tree = layer.current(item, 'clauses')?.tree;
      for (const label of tree ? ownLabelsIn(tree) : []) {
        const { uses = 0, layers: names = [] } = found.get(labelId(label)) ?? {};
        found.set(labelId(label), { ...label, uses: uses + 1, layers: [...new Set([...names, layer.name])] });
      }
      await job.breathe();
    }
  }
  return [...found.values()].sort(byRefined);
}

async function replaceInTrees(
  project: Project,
  title: string,
  from: OwnLabel,
  to: Label,
  author?: string,
): Promise<LabelOutcome & { change?: string }> {
  const keepsShape = sameShape(from.refines, builtInOf(to));
  return renameInTrees(project, 'clauses', { title, author }, (tree) => {
    const uses = ownLabelsIn(tree).filter((label) => sameLabel(label, from)).length;
    if (uses === 0) return undefined;
    if (!keepsShape)
      throw new UserError(`${from.name} is in use, and turning it into a kind of ${builtInOf(to)} would reshape trees`);
    return { uses, tree: replaceOwnLabels(tree, (label) => (sameLabel(label, from) ? to : label)) };
  });
}

/** Lists a label or takes it off the list. After a `change` to the trees, undoing that undoes this. */
async function setListed(
  project: Project,
  label: DefinedLabel,
  listed: boolean,
  change: string | undefined,
  author?: string,
): Promise<void> {
  const earlier = storedLabels.get(project, labelId(label)).value?.changes ?? [];
  const plain = listed ? label : undefined;
  const value = change ? { ...label, changes: [...earlier, { change, listed }] } : plain;
  await storedLabels.save(project, labelId(label), value, { author });
}

export async function saveClauseLabel(
  project: Project,
  { label, was, seen }: LabelChange,
  author?: string,
): Promise<LabelOutcome> {
  const { labels } = clauseLabelsOf(project);
  const old = labels.find((other) => sameLabel(was, other));
  const others = labels.filter((other) => other !== old);
  const fault = faultOfLabel(label, others);
  if (fault) throw new UserError(`The label was not saved: ${fault}`);
  if (!was || sameLabel(was, label)) {
    const changes = old && storedLabels.get(project, labelId(old)).value?.changes;
    await storedLabels.save(project, labelId(label), { ...label, changes }, { seen: old && seen, author });
    return { uses: 0, trees: 0, skipped: 0 };
  }
  const title =
    was.name === label.name ? `Make ${was.name} refine ${label.refines}` : `Rename ${was.name} as ${label.name}`;
  const { change, ...outcome } = await replaceInTrees(project, title, was, label, author);
  if (old) await setListed(project, old, false, change, author);
  await setListed(project, label, true, change, author);
  return outcome;
}

/** Also takes out of the trees a label that the project does not list. */
export async function removeClauseLabel(
  project: Project,
  label: OwnLabel,
  heir: Label = label.refines,
  author?: string,
): Promise<LabelOutcome> {
  const { labels } = clauseLabelsOf(project);
  const old = labels.find((other) => sameLabel(label, other));
  if (typeof heir !== 'string' && !labels.some((other) => other !== old && sameLabel(heir, other)))
    throw new UserError(`“${heir.name}” is no other label of this project`);
  const title = `Replace ${label.name} with ${labelName(heir)}`;
  const { change, ...outcome } = await replaceInTrees(project, title, label, heir, author);
  if (old) await setListed(project, old, false, change, author);
  return outcome;
}
