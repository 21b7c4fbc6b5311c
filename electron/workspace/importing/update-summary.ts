/** What an update would change in the project as it is now, which may have had some of the file's corrections. */
import { type ChangeKind, changeKinds, type ShownChange, type UpdateSummary } from '../../../core/project/updates.ts';
import { skeleton } from '../../../core/text/skeleton.ts';
import type { Project } from '../project.ts';
import { overlaid } from './update-heirs.ts';
import type { Change, FilePlan } from './update-plan.ts';

const mostShown = 200;

const textsOf = (lines: readonly { readonly text: string }[]): string[] => lines.map(({ text }) => text);

function isAnticipated({ items }: Project, { kind, before, after }: Change): boolean {
  if (kind !== 'edited' && kind !== 'split' && kind !== 'joined') return false;
  const now = textsOf([...new Set(before.flatMap(({ head }) => (head.cut ? items.heirs(head) : head)))]);
  if (kind !== 'edited') return `${now.map(skeleton)}` === `${textsOf(after).map(skeleton)}`;
  const [old, line] = [before[0].text, after[0].text];
  const current = now.join(' ');
  return old !== line && current !== old && overlaid(old, current, line).text === current;
}

function shownChange({ layers }: Project, { kind, before, after }: Change): ShownChange {
  const worked = layers.all
    .filter((layer) => layer.kind === 'person' || layer.kind === 'gold')
    .filter((layer) => before.some(({ id }) => layer.tasks.some((task) => layer.status(id, task))));
  const old = before.at(0);
  const stands = kind === 'edited' && old?.head.cut !== 'replaced' && old?.head.cut !== 'undone';
  return {
    kind: kind as ChangeKind,
    item: old?.id,
    before: stands ? [old!.head.text] : textsOf(before),
    after: stands ? [overlaid(old!.text, old!.head.text, after[0].text).text] : textsOf(after),
    worked: worked.map(({ name }) => name),
  };
}

export function summaryOf(project: Project, plans: readonly FilePlan[]): UpdateSummary {
  const all = plans.flatMap((plan) => plan.changes);
  const changes = all.filter((change) => !isAnticipated(project, change));
  const count = (kind: Change['kind']): number => changes.filter((change) => change.kind === kind).length;
  return {
    unchanged: count('same'),
    anticipated: all.length - changes.length,
    counts: Object.fromEntries(changeKinds.map((kind) => [kind, count(kind)])) as UpdateSummary['counts'],
    changes: changes
      .filter(({ kind }) => kind !== 'same' && kind !== 'annotation')
      .slice(0, mostShown)
      .map((change) => shownChange(project, change)),
  };
}
