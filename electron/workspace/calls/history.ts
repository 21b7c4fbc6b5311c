import type { Handlers } from '../../../core/api/call.ts';
import type { historyCalls, HistoryEntry, HistoryView } from '../../../core/api/history.ts';
import type { Step } from '../../../core/project/history.ts';
import { layerKey } from '../../../core/project/layer.ts';
import { samePerson } from '../../../core/team/campaign.ts';
import { UserError } from '../../files/faults.ts';
import { History, type Performed } from '../history.ts';
import type { Project } from '../project.ts';
import { campaignOf } from '../team/campaign.ts';
import type { Workspace } from '../workspace.ts';

const mostListed = 100;

function entryOf({ action, revisions }: Performed): HistoryEntry {
  const [{ subject, id }] = revisions;
  // A document's fields show beside any of its sentences, so there is no item to go to.
  const texts = revisions.flatMap(({ subject: { layer, item, about } }) =>
    layer || about?.startsWith('document ') ? [] : item,
  );
  return {
    action,
    texts: texts.length > 0 ? texts.slice(0, mostListed) : undefined,
    layers: [...new Set(revisions.flatMap(({ subject }) => subject.layer?.name ?? []))],
    only:
      revisions.length === 1 && subject.layer ? { item: subject.item, task: subject.task, revision: id } : undefined,
  };
}

/** In a campaign, only a lead changes a layer other than their own, or takes back another's correction. */
function mayRestore({ project, annotator, ownLayer }: Workspace, { action, revisions }: Performed): boolean {
  const campaign = campaignOf(project);
  if (campaign.leads(annotator) || campaign.annotators.length === 0) return true;
  return revisions.every(({ subject }) =>
    subject.layer ? subject.layer === ownLayer : samePerson(project.names.person(action.by ?? ''), annotator ?? ''),
  );
}

function latestUpdate({ imports }: Project): HistoryView['update'] {
  return imports
    .filter(({ updates }) => updates)
    .map(({ id, name, time }) => ({ id, file: name, order: Date.parse(time) }))
    .sort((a, b) => a.order - b.order)
    .at(-1);
}

export function undoableChange(workspace: Workspace): HistoryEntry | undefined {
  const change = new History(workspace.project).lastChange();
  return change && mayRestore(workspace, change) ? entryOf(change) : undefined;
}

export function historyHandlers(workspace: Workspace): Handlers<typeof historyCalls> {
  return {
    history({ layer }) {
      const history = new History(workspace.project);
      const nearest = (step: Step): HistoryEntry[] => {
        const entries: HistoryEntry[] = [];
        if (workspace.annotator === undefined) return entries;
        for (const performed of history.awaiting(step, workspace.annotator)) {
          const entry = entryOf(performed);
          if (layer === undefined || entry.layers.some((name) => layerKey(name) === layerKey(layer)))
            entries.unshift(entry);
          if (entries.length === mostListed) break;
        }
        return entries;
      };
      return {
        done: nearest('undo'),
        undone: nearest('redo'),
        update: latestUpdate(workspace.project),
        order: history.order,
      };
    },

    undoableChange: () => undoableChange(workspace),

    async restore({ step, action }) {
      const history = new History(workspace.project);
      const performed = history.find(action);
      if (!performed) return { restored: 0, left: 0 };
      if (!mayRestore(workspace, performed)) throw new UserError(`Only a lead can ${step} “${performed.action.title}”`);
      const restored = await history.take(step, performed, workspace.annotator);
      // A renaming takes the project's list of labels with it.
      if (performed.action.bulk) workspace.project.onChange({ type: 'changed' });
      return restored;
    },
  };
}
