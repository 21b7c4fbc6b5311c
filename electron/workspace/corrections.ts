/** Reviewing corrections: the list of them, those that are in conflict, and the trees that they left behind. */
import type { Correction, LostTree, TextNotes } from '../../core/api/corrections.ts';
import { awaits, restoredBy } from '../../core/project/history.ts';
import { itemContentOf, type ItemRevision } from '../../core/project/item-revision.ts';
import { headsOf } from '../../core/project/revision.ts';
import { mergeTexts, retyped } from '../../core/text/correct.ts';
import { type Excerpt, excerptOf } from '../../core/text/excerpt.ts';
import type { Text } from '../../core/text/recut.ts';
import { UserError } from '../files/faults.ts';
import { textRulesOf } from './abbreviations.ts';
import { type Following, following, type Stamp } from './correcting.ts';
import type { Project } from './project.ts';
import type { ItemHead, Items } from './store/items.ts';
import type { Layer } from './store/layers.ts';

type Outline = ReturnType<Items['outlines']>[number];

/** The versions of the sentences that hold an item's words at a revision. */
function versionsAt({ version, recut, parents }: Outline): readonly string[] {
  return recut && parents.length > 0 ? recut.into : [version];
}

function excerptBetween(items: Items, earlier: Outline, later: Outline): Excerpt {
  const texts = (versions: readonly string[]): Text[] => versions.flatMap((version) => items.at(version) ?? []);
  const taken = later.parents.length > 0 ? later.recut?.from : undefined;
  return excerptOf(texts(taken ?? versionsAt(earlier)), texts(versionsAt(later)));
}

/** Each action that changed a text, the latest first. One of a document and its sentence is listed as the sentence's. */
export function correctionsOf({ items }: Project): Correction[] {
  const corrections = [...items.actions.all].flatMap(({ action, step, revisions }): Correction[] => {
    if (step || action.bulk) return [];
    const { subject: item, id } =
      revisions.find(({ subject }) => items.named(subject)?.kind === 'sentence') ?? revisions[0];
    const outlines = items.outlines(item);
    const made = outlines.find((outline) => outline.id === id)!;
    const parent = outlines.find((outline) => outline.id === made.parents[0]);
    if (!parent || versionsAt(parent).join() === versionsAt(made).join()) return [];
    const head = items.named(item)!;
    const standing = restoredBy('undo', outlines, id) !== undefined && !isBuiltOn(items, made);
    const state =
      headsOf(outlines).length > 1 && head.conflict
        ? 'conflict'
        : standing
          ? 'standing'
          : awaits('undo', outlines, id)
            ? 'covered'
            : 'undone';
    const heir = items.heirs(head).find(({ removed }) => removed === undefined)?.id;
    return [{ action, item, heir, excerpt: excerptBetween(items, parent, made), state }];
  });
  return corrections.sort((a, b) => b.action.order - a.action.order);
}

/** Whether a sentence that a split or a join gave has been corrected or excluded since, which undoing that would hide. */
export function isBuiltOn(items: Items, { recut, parents }: Outline): boolean {
  return (
    parents.length > 0 &&
    !!recut?.into.some((version) => {
      const part = items.keyed(version);
      return part && (part.version !== version || (part.removed !== undefined && part.cut !== 'undone'));
    })
  );
}

interface Dispute {
  readonly head: ItemHead;
  /** The last revision that all the rivals have behind them. */
  readonly base: Outline;
  readonly rivals: readonly ItemRevision[];
}

/** The conflict of an item, which may be that of a sentence that it was cut from. */
function disputeOf({ items }: Project, item: ItemHead): Dispute | undefined {
  const isDivided = ({ id, conflict }: ItemHead): boolean => !!conflict && headsOf(items.outlines(id)).length > 1;
  const head = item.conflict ? (item.cut ? items.family(item) : [item]).find(isDivided) : undefined;
  if (!head) return undefined;
  const outlines = items.outlines(head.id);
  const behind = (start: Outline): Set<Outline> => {
    const found = new Set([start]);
    for (const { parents } of found) for (const own of outlines) if (parents.includes(own.id)) found.add(own);
    return found;
  };
  const lines = headsOf(outlines).map(behind);
  const base = [...lines[0]].find((own) => lines.every((line) => line.has(own))) ?? outlines[0];
  return { head, base, rivals: headsOf(items.history(head.id)) };
}

/** The text with every rival's corrections, if they are of different words. */
function mergedText({ items }: Project, { base, rivals }: Dispute): string | undefined {
  const { text } = items.at(base.version)!;
  const plain = rivals.every(
    (rival) => rival.text !== text && !itemContentOf(rival).recut && rival.removed === undefined,
  );
  if (!plain) return undefined;
  return rivals.reduce<string | undefined>((merged, rival) => merged && mergeTexts(text, merged, rival.text), text);
}

export function rivalsOf(project: Project, item: ItemHead): Pick<TextNotes, 'rivals' | 'mergeable'> {
  const dispute = disputeOf(project, item);
  if (!dispute) return { rivals: [], mergeable: false };
  const rivals = dispute.rivals.map((rival) => ({
    revision: rival.id,
    by: rival.author,
    removed: rival.removed,
    excerpt: excerptBetween(project.items, dispute.base, rival),
  }));
  return { rivals, mergeable: mergedText(project, dispute) !== undefined };
}

/** Keeps one rival, or with none named all of them. */
export function settlingRevisions(project: Project, item: ItemHead, kept: string | undefined, stamp: Stamp): Following {
  const dispute = disputeOf(project, item);
  if (!dispute) throw new UserError(`The text of ${item.id} has been settled already.`);
  const { head, rivals } = dispute;
  const rival = rivals.find(({ id }) => id === kept);
  const merged = kept === undefined ? mergedText(project, dispute) : undefined;
  if (!rival && merged === undefined) throw new UserError(`${item.id} has changed again. Look at it once more.`);
  const content = rival ? itemContentOf(rival) : retyped(rivals[0], merged!, textRulesOf(project));
  const own = project.itemSuccessor(head.id, { ...content, ...stamp });
  const { revisions, left } = following(project, [own], stamp);
  return { revisions: [own, ...revisions], left };
}

/** The trees of some layers that do not fit an item. For a part of a sentence, those are the whole sentence's. */
export function lostTrees({ items }: Project, head: ItemHead, layers: readonly Layer[]): LostTree[] {
  const relatives = head.cut ? items.family(head) : [head];
  return layers.flatMap((layer) =>
    layer.tasks.flatMap((task) => {
      if (!layer.isLost(head.id, task)) return [];
      const heads = layer.headIds(head.id, task).flatMap((id) => id.split(' '));
      const made = relatives.flatMap(({ id }) => layer.asMade(id, task)).filter(({ id }) => heads.includes(id));
      return made.flatMap(({ tree, textVersion }) => {
        const item = items.at(textVersion!);
        return tree && item ? { layer: layer.name, task, item, tree } : [];
      });
    }),
  );
}
