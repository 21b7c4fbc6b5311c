/** Editing gold in the ordinary editors, as a draft that belongs to no person's layer. */
import type { ItemView, LayerRevisions } from '../../../core/api/items.ts';
import { isGraphTask, type Task, type Tree } from '../../../core/project/tasks.ts';
import type { Candidate } from '../../../core/team/adjudication.ts';
import { session } from '../../annotate/session.svelte.ts';
import { app } from '../../app/app.svelte.ts';
import { notify } from '../../app/notices.svelte.ts';
import { call } from '../../host/workspace.ts';
import { editGraph, screenFor } from '../graph-work.ts';
import { team } from '../team.svelte.ts';

/** The draft stands as the adjudicator's own tree, beside the others to start from. The item's other annotations stay as they are. */
function draftView(view: ItemView, task: Task, tree: Tree, others: readonly Candidate[]): ItemView {
  const layerOf = ({ name, tree }: Candidate): LayerRevisions => ({
    name,
    kind: 'person',
    revisions: [{ item: view.item.id, task, id: name, parents: [], status: 'in-progress', tree }],
  });
  const graphs = view.layers.map((layer) => ({
    ...layer,
    revisions: layer.revisions.filter((own) => own.task !== task),
  }));
  const draft = layerOf({ name: app.annotator!, tree });
  const own = graphs.find(({ name }) => app.isOwn(name));
  return {
    ...view,
    layers: [
      { ...draft, revisions: [...draft.revisions, ...(own?.revisions ?? [])] },
      ...others.map(layerOf),
      ...graphs.filter((layer) => layer !== own && layer.revisions.length > 0),
    ],
  };
}

let origin = 'annotate';

export function openDraft(
  view: ItemView,
  task: Task,
  tree: Tree,
  others: readonly Candidate[],
  onaccept: (tree: Tree) => unknown,
): void {
  origin = app.screen;
  app.screen = screenFor([task]);
  session.openDraft(draftView(view, task, tree, others), task, (edited) => void onaccept(edited));
  if (isGraphTask(task)) void editGraph(task);
}

/** Goes back to the screen from which the draft was opened. Leaving the editor ends a draft by itself. */
export async function closeDraft(): Promise<void> {
  if (origin === app.screen) await session.open({ id: session.view!.item.id });
  app.screen = origin;
}

/** Corrects a tree that is gold already. */
export async function editGold(view: ItemView, task: Task, tree: Tree): Promise<void> {
  const item = view.item.id;
  const { sources } = await call('hearing', { item, task, layers: team.layers });
  openDraft(view, task, tree, [], async (edited) => {
    await call('settle', { item, task, tree: edited, sources: [...sources] });
    await closeDraft();
    if (!isGraphTask(task)) session.show('gold');
    notify('Gold is saved.');
  });
}
