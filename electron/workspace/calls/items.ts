import type { Handlers } from '../../../core/api/call.ts';
import type { itemCalls, ItemFilter, ItemRow } from '../../../core/api/items.ts';
import { kindOfLayer, layerKey } from '../../../core/project/layer.ts';
import { isDone } from '../../../core/project/status.ts';
import { defaultTask, type Task, taskOrder } from '../../../core/project/tasks.ts';
import { UserError } from '../../files/faults.ts';
import { contextOf } from '../context.ts';
import { documentOf, groupedHeads } from '../documents.ts';
import { fieldTest } from '../metadata.ts';
import type { ItemHead } from '../store/items.ts';
import { textTest } from '../text-search.ts';
import { campaignOf } from '../team/campaign.ts';
import { visibleAnalyses, visibleLayers } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';

type Standing = Pick<ItemRow, 'task' | 'status' | 'conflict' | 'check'>;

export function itemHandlers(workspace: Workspace): Handlers<typeof itemCalls> {
  function standing(named: Task | undefined): (head: ItemHead) => Standing {
    const own = workspace.ownLayer;
    const offered = visibleLayers(workspace.project, workspace.annotator).filter(({ kind }) => kind !== 'person');
    const campaign = campaignOf(workspace.project);
    const member = campaign.member(workspace.annotator);
    return (head) => {
      const { id } = head;
      const given = member === undefined ? [] : campaign.ofItem(id).filter(({ annotator }) => annotator === member);
      const task =
        named ??
        given
          .map((own) => own.task)
          .sort(taskOrder)
          .at(0) ??
        defaultTask(head);
      const status = own?.standing(id, task);
      const conflict = !!head.conflict || (!!status && own!.headIds(id, task).length > 1);
      const layer = status ? own : offered.find((other) => other.status(id, task));
      return {
        task,
        status: status ?? (layer && 'suggested'),
        conflict,
        check: layer?.needsCheck(id, task) || undefined,
      };
    };
  }

  function groupOf(head: ItemHead): ItemRow['document'] {
    const document = documentOf(workspace.project, head);
    return document && { id: document.id, sentenceCount: document.sentences.length };
  }

  function isRevised({ id, cut }: ItemHead): boolean {
    return !!cut || workspace.project.items.outlines(id).length > 1;
  }

  function hasLostTree({ id }: ItemHead): boolean {
    const layers = visibleLayers(workspace.project, workspace.annotator, id);
    return layers.some((layer) => layer.tasks.some((task) => layer.isLost(id, task)));
  }

  function passes({ status, conflict, check }: Standing, filter: ItemFilter): boolean {
    if (filter === 'conflict') return conflict;
    if (filter === 'to-check') return !!check;
    if (filter === 'done') return isDone(status) && !check;
    if (filter === 'to-do') return (!isDone(status) || !!check) && status !== 'flagged';
    return (status ?? 'blank') === filter;
  }

  return {
    findItems({ text, filter, ids, task, kind, grouped, where }) {
      const { items } = workspace.project;
      const hasWords = textTest(workspace.project, text);
      const hasFields = fieldTest(workspace.project, where);
      const wanted = text.trim().toLowerCase();
      const isWanted = (id: string): boolean => id.toLowerCase().includes(wanted);
      const standingOf = standing(task);
      // A sentence that has been split or joined since the ids were noted is listed as what it has become.
      const named = ids
        ?.flatMap((id) => items.named(id) ?? [])
        .flatMap((head) => (head.cut ? items.heirs(head) : head));
      const listed = named && [...new Set(named)].filter(({ id }) => items.head(id));
      return (listed ?? (grouped ? groupedHeads(workspace.project) : items.heads))
        .filter(
          (head) =>
            head.kind === (kind ?? head.kind) &&
            hasFields(head) &&
            (hasWords(head) || isWanted(head.id) || head.aliases.some(isWanted)) &&
            (filter === 'all' ||
              (filter === 'not-carried' ? isRevised(head) && hasLostTree(head) : passes(standingOf(head), filter))),
        )
        .map(({ position }) => position);
    },

    itemKinds() {
      const { heads } = workspace.project.items;
      const document = heads.filter(({ kind }) => kind === 'document').length;
      return { sentence: heads.length - document, document };
    },

    itemRows({ positions, task }) {
      const standingOf = standing(task);
      return positions
        .flatMap((position) => workspace.project.items.heads[position] ?? [])
        .map((head) => ({
          position: head.position,
          id: head.id,
          kind: head.kind,
          text: head.text.slice(0, 200),
          document: groupOf(head),
          ...standingOf(head),
        }));
    },

    itemView(which) {
      const { project, ownLayer, annotator } = workspace;
      const head = 'id' in which ? project.items.under(which.id).at(0) : project.items.heads[which.position];
      if (!head) return undefined;
      const visible = visibleLayers(project, annotator, head.id);
      const layers = visible.map((layer) => ({
        name: layer.name,
        kind: layer.kind,
        revisions: layer.tasks.flatMap((task) =>
          layer === ownLayer ? layer.recent(head.id, task) : layer.heads(head.id, task),
        ),
      }));
      return {
        position: head.position,
        item: project.items.get(head.id)!,
        textVersion: head.version,
        aliases: head.aliases,
        namesakes: project.items.namesakes(head.id),
        revised: isRevised(head) || undefined,
        conflict: head.conflict || undefined,
        context: contextOf(project, head),
        analyses: visibleAnalyses(project, head.id, visible),
        layers: layers.filter(({ revisions }) => revisions.length > 0),
      };
    },

    async save({ project: id, layer, revisions }) {
      const { project } = workspace;
      if (id !== project.manifest.id)
        throw new UserError('Another project is open now. Open this one again to save its edits.');
      const refused = revisions.flatMap((revision) => {
        const reason = project.faultOf(revision);
        return reason ? [{ id: revision.id, reason }] : [];
      });
      const sound = revisions.filter((revision) => !refused.some(({ id }) => id === revision.id));
      const own = sound.some(({ author }) => author !== undefined && layerKey(author) === layerKey(layer));
      const items = [...new Set(sound.map(({ item }) => item))];
      const hidden = (item: string): number =>
        project.layers.all.length - visibleLayers(project, workspace.annotator, item).length;
      const before = items.map(hidden);
      await project.save(
        { name: layer, kind: own ? 'person' : (project.layers.get(layer)?.kind ?? kindOfLayer(layer)) },
        sound,
      );
      // A lead is shown the others' trees of an item once they have finished it.
      const unveiled = items.filter((item, at) => hidden(item) !== before[at]);
      if (unveiled.length > 0) workspace.emit({ type: 'changed', items: unveiled });
      return { refused };
    },
  };
}
