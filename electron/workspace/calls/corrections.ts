import type { Handlers } from '../../../core/api/call.ts';
import type { Corrected, correctionCalls } from '../../../core/api/corrections.ts';
import type { Action } from '../../../core/project/revision.ts';
import { checked } from '../../../core/project/tasks.ts';
import { UserError } from '../../files/faults.ts';
import { correctionRevisions, type Following, headToCorrect, type Stamp } from '../correcting.ts';
import { correctionsOf, lostTrees, rivalsOf, settlingRevisions } from '../corrections.ts';
import { sourcesOf } from '../current-sources.ts';
import { joinRevisions, sentenceAfter, splitRevisions } from '../recutting.ts';
import type { ItemHead } from '../store/items.ts';
import { visibleLayers } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';
import { itemHandlers } from './items.ts';

interface Change {
  readonly project: string;
  readonly action: Action;
}

export function correctionHandlers(workspace: Workspace): Handlers<typeof correctionCalls> {
  const { itemView } = itemHandlers(workspace);

  function stampOf({ project, action }: Change): Stamp & { author: string } {
    const { annotator } = workspace;
    if (project !== workspace.project.manifest.id) throw new UserError('Another project is open now.');
    if (annotator === undefined) throw new UserError('Give your name before you correct a text.');
    return { action: { ...action, by: annotator }, author: annotator, time: new Date().toISOString() };
  }

  async function outcome(head: ItemHead, { revisions, left }: Following): Promise<Corrected> {
    const { items } = workspace.project;
    const shown =
      items.heirs(head).find(({ removed }) => removed === undefined) ??
      items.heads[head.position] ??
      items.heads.at(-1);
    const changed = revisions.map(({ version }) => items.keyed(version)!.id);
    return { view: (await itemView({ id: shown.id }))!, changed, left };
  }

  async function save(head: ItemHead, change: Following): Promise<Corrected> {
    await workspace.project.saveItems(change.revisions);
    return outcome(head, change);
  }

  return {
    async correctText({ item, version, text, tokens, revision, ...change }) {
      const { project } = workspace;
      const stamp = stampOf(change);
      const head = headToCorrect(project, item, version);
      const correction = correctionRevisions(project, head, { text, tokens }, stamp);
      if (!revision) return save(head, correction);
      const { fault } = checked(revision.task, revision.tree, { id: item, kind: head.kind, text, tokens });
      if (fault) throw new UserError(`${item} was not corrected: ${fault}`);
      await project.saveItems(correction.revisions);
      const tree = { ...revision, ...stamp, item, textVersion: correction.revisions[0].version };
      await project.save({ name: stamp.author, kind: 'person' }, [tree]);
      return outcome(head, correction);
    },

    splitSentence({ item, version, token, ...change }) {
      const { project } = workspace;
      const stamp = stampOf(change);
      const head = headToCorrect(project, item, version);
      return save(head, { revisions: splitRevisions(project, item, token, stamp), left: [] });
    },

    joinSentences({ item, version, ...change }) {
      const { project } = workspace;
      const stamp = stampOf(change);
      const head = headToCorrect(project, item, version);
      const next = headToCorrect(project, sentenceAfter(project, head).id);
      return save(head, { revisions: joinRevisions(project, [item, next.id], stamp), left: [] });
    },

    settleText({ item, revision, ...change }) {
      const { project } = workspace;
      const stamp = stampOf(change);
      const head = project.items.head(item);
      if (!head) throw new UserError(`The project has no item ${item}`);
      return save(head, settlingRevisions(project, head, revision, stamp));
    },

    textNotes({ item }) {
      const { project, annotator } = workspace;
      const head = project.items.head(item);
      if (!head) return { rivals: [], mergeable: false, lost: [], outdated: [] };
      return {
        ...rivalsOf(project, head),
        lost: lostTrees(project, head, visibleLayers(project, annotator, item)),
        outdated: [...new Set(sourcesOf(project, item).outdated.map(({ name }) => name))],
      };
    },

    corrections: () => correctionsOf(workspace.project),
  };
}
