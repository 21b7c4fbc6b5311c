/** The changes of the open item's text. Each is one action of the annotator's, and needs the workspace. */
import type { Corrected } from '../../core/api/corrections.ts';
import type { ItemView } from '../../core/api/items.ts';
import { carry } from '../../core/project/carrying.ts';
import { recutTree } from '../../core/project/recutting.ts';
import { type Action, headsOf, type Revision } from '../../core/project/revision.ts';
import type { Task, Trees } from '../../core/project/tasks.ts';
import type { Item } from '../../core/text/item.ts';
import { joinTexts, sliceText, type Text } from '../../core/text/recut.ts';
import type { Span } from '../../core/text/span.ts';
import { history } from '../annotate/history.svelte.ts';
import { list } from '../annotate/list.svelte.ts';
import { session } from '../annotate/session.svelte.ts';
import { revisionsOf, withRevision } from '../annotate/versions.ts';
import { views } from '../annotate/views.ts';
import { app } from '../app/app.svelte.ts';
import { advise, notify } from '../app/notices.svelte.ts';
import { connectionLost } from '../host/socket.ts';
import { call } from '../host/workspace.ts';
import { outbox } from '../store/saving.svelte.ts';

interface Change {
  readonly project: string;
  readonly item: string;
  readonly version: string;
  readonly action: Action;
}

const unreachable = 'The text cannot be corrected until the connection is back.';

/** Why the open item's text cannot be changed now, if it cannot. */
export function obstacleToCorrecting(): string | undefined {
  if (session.draft) return 'Accept this edit or discard it first.';
  if (app.offline) return unreachable;
  return session.view?.conflict ? 'The text was corrected in different ways. Choose the one to keep first.' : undefined;
}

/** Says whether the change was made. `foreseen` is on show until the workspace has answered. */
async function change(
  action: Action,
  send: (change: Change) => Promise<Corrected>,
  foreseen?: ItemView,
): Promise<boolean> {
  const { item, textVersion: version } = session.view!;
  const project = app.project!.id;
  let left: readonly string[] = [];
  try {
    await session.replace(async () => {
      await outbox.flush();
      if (outbox.pending.length > 0) throw new Error('The text can be corrected once your edits are saved.');
      const corrected = await send({ project, item: item.id, version, action });
      history.add({ action, layers: [], texts: corrected.changed });
      left = corrected.left;
      // Sentences that come and go move the others in the list.
      await list.refresh(corrected.view.item.id === item.id ? corrected.changed : undefined).catch(() => {});
      return corrected.view;
    }, foreseen);
  } catch (error) {
    const { message } = error as Error;
    notify(message === connectionLost ? unreachable : message, 'error');
    return false;
  }
  if (left.length > 0)
    notify(`This correction could not be made in ${left.join(', ')} too. Correct that by hand.`, 'error');
  return true;
}

function refused(): boolean {
  const obstacle = obstacleToCorrecting();
  if (obstacle) advise(obstacle);
  return !!obstacle;
}

/** The view with the trees on offer carried to another text. Its graphs, parses and history wait for the workspace. */
function carriedView(view: ItemView, item: Item): ItemView {
  const offered = new Set(session.versions.map(({ revision }) => revision));
  const carried = (revision: Revision): Revision => {
    if (!revision.tree || !offered.has(revision)) return revision;
    const { tree, carried: how } = carry(revision.task, revision.tree, view.item, item);
    return { ...revision, tree, carried: how === 'whole' ? (revision.carried ?? how) : how };
  };
  return { ...view, item, layers: view.layers.map((layer) => ({ ...layer, revisions: layer.revisions.map(carried) })) };
}

/** Gives the item another text or other tokens; with `edit`, saves the annotator's tree over them in the same action. */
export async function correctText(
  title: string,
  { text, tokens }: Text,
  edit?: { task: Task; tree: Trees[Task] },
): Promise<boolean> {
  if (refused()) return false;
  const view = session.view!;
  const action = history.stamp(title);
  const revision = edit && session.revisionOf(edit.task, edit.tree);
  const carried = carriedView(view, { ...view.item, text, tokens });
  if (revision) session.show(undefined);
  const foreseen = revision ? withRevision(carried, app.annotator!, revision) : carried;
  return change(action, (own) => call('correctText', { ...own, text, tokens, revision }), foreseen);
}

/** The view of some tokens of one sentence or two, with the trees that it will inherit. Its graphs wait for the workspace. */
function recutView(sentences: readonly ItemView[], range: Span): ItemView {
  const [first] = sentences;
  const item = { ...first.item, ...sliceText(joinTexts(sentences.map((view) => view.item)), range) };
  const inherited = (layer: string): Revision[] =>
    headsOf(revisionsOf(first, layer, 'clauses')).flatMap((head) => {
      const pieces = sentences.map((view) => {
        const { tree } = view === first ? head : (headsOf(revisionsOf(view, layer, 'clauses')).at(0) ?? {});
        return { item: view.item, tree: tree ?? undefined };
      });
      return head.tree ? { ...head, tree: recutTree('clauses', pieces, range, item)!, carried: 'check' } : [];
    });
  const layers = first.layers.map((layer) => ({
    ...layer,
    revisions: [...inherited(layer.name), ...layer.revisions.filter(({ task }) => task !== 'clauses')],
  }));
  return { ...first, item, layers };
}

export async function splitSentence(token: number): Promise<void> {
  if (refused()) return;
  if (token === 0) return advise('Move to the first word of the second sentence, then split.');
  const foreseen = recutView([session.view!], [0, token]);
  if (await change(history.stamp('Split the sentence'), (own) => call('splitSentence', { ...own, token }), foreseen))
    advise('The rest of the sentence is the next item.');
}

export async function joinSentences(): Promise<void> {
  if (refused()) return;
  const view = session.view!;
  const next = views.get({ position: view.position + 1 });
  const likely = next?.item.kind === 'sentence' && next.item.document === view.item.document;
  const foreseen = likely ? recutView([view, next], [0, view.item.tokens.length + next.item.tokens.length]) : undefined;
  await change(history.stamp('Join the sentences'), (own) => call('joinSentences', own), foreseen);
}

/** Keeps one of the corrections that are in conflict; with none named, all of them. */
export async function settleText(revision?: string): Promise<void> {
  await change(history.stamp('Settle the text'), (own) => call('settleText', { ...own, revision }));
}
