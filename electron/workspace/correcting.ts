/** The revisions that correct a text. A document and its sentences are corrected together. */
import { limits } from '../../core/limits.ts';
import type { ItemRevision } from '../../core/project/item-revision.ts';
import { headsOf } from '../../core/project/revision.ts';
import { groupBy } from '../../core/team/group.ts';
import { retyped, transferred } from '../../core/text/correct.ts';
import { faultOfTokens } from '../../core/text/item.ts';
import type { Text } from '../../core/text/recut.ts';
import { followSpans, traceText } from '../../core/text/trace.ts';
import { UserError } from '../files/faults.ts';
import { textRulesOf } from './abbreviations.ts';
import { type Document, documentOf, placedSentences } from './documents.ts';
import type { ItemChange, Project } from './project.ts';
import type { ItemHead } from './store/items.ts';

export type Stamp = Pick<ItemChange, 'action' | 'author' | 'time'>;

export interface Following {
  readonly revisions: ItemRevision[];
  /** The items that should have been corrected too, and could not be. */
  readonly left: string[];
}

/** The item that a person is about to change, as they saw it. */
export function headToCorrect({ items }: Project, id: string, version?: string): ItemHead {
  const head = items.head(id);
  const gone = items.named(id)?.removed;
  if (!head) throw new UserError(gone ? `${id} has left the project: ${gone}` : `The project has no item ${id}`);
  if (head.conflict) throw new UserError(`${id} was corrected in different ways. Choose the text to keep first.`);
  if (version !== undefined && version !== head.version)
    throw new UserError(`${id} has just been corrected elsewhere. Look at it again.`);
  return head;
}

/** The texts that new ones give the other side of a document; undefined for an item that cannot follow. */
function linkedTexts(
  document: Document | undefined,
  changes: ReadonlyMap<ItemHead, string>,
): Map<ItemHead, string | undefined> {
  const texts = new Map<ItemHead, string | undefined>();
  const whole = document?.item;
  if (!whole || (changes.has(whole) && document.sentences.some((head) => changes.has(head)))) return texts;
  const placed = placedSentences(document).flatMap(({ head, span }) => (span ? { head, span } : []));
  const corrected = changes.get(whole);
  if (corrected !== undefined) {
    const spans = placed.map(({ span }) => span);
    followSpans(spans, corrected, traceText(whole.text, corrected).origins).forEach((span, at) => {
      const { head } = placed[at];
      const [was, is] = [whole.text.slice(...spans[at]), span && corrected.slice(...span)];
      if (was !== is) texts.set(head, is && transferred(was, is, head.text));
    });
    return texts;
  }
  let { text } = whole;
  const changed = placed.filter(({ head }) => changes.has(head));
  for (const { head, span } of changed.toReversed()) {
    const there = transferred(head.text, changes.get(head)!, text.slice(...span));
    if (there === undefined) return texts.set(whole, undefined);
    text = text.slice(0, span[0]) + there + text.slice(span[1]);
  }
  return texts.set(whole, changed.length > 0 ? text : undefined);
}

/** What keeps a document and its sentences alike, given revisions of one side that have yet to be saved. */
export function following(project: Project, revisions: readonly ItemRevision[], stamp: Stamp = {}): Following {
  const changes = new Map<ItemHead, string>();
  for (const { version, text } of revisions) {
    const head = project.items.keyed(version);
    if (head && head.text !== text) changes.set(head, text);
  }
  const found: Following = { revisions: [], left: [] };
  const documents = new Set([...changes.keys()].map((head) => documentOf(project, head)));
  for (const [head, text] of [...documents].flatMap((document) => [...linkedTexts(document, changes)])) {
    if (text === head.text) continue;
    if (text === undefined || head.conflict) found.left.push(head.id);
    else {
      const corrected = retyped(project.items.get(head.id)!, text, textRulesOf(project));
      found.revisions.push(project.itemSuccessor(head.id, { ...corrected, ...stamp }));
    }
  }
  return found;
}

/** The item's own revision comes first. */
export function correctionRevisions(
  project: Project,
  { id, kind }: ItemHead,
  { text, tokens }: Text,
  stamp: Stamp,
): Following {
  if (text.trim() === '') throw new UserError(`A ${kind} cannot be empty. To leave it out, exclude it.`);
  if (kind === 'sentence' && tokens.length > limits.sentenceTokens)
    throw new UserError(`A sentence may have at most ${limits.sentenceTokens} tokens`);
  const fault = faultOfTokens({ kind, text, tokens });
  if (fault) throw new UserError(`${id} was not corrected: ${fault}`);
  const own = project.itemSuccessor(id, { text, tokens, ...stamp });
  const { revisions, left } = following(project, [own], stamp);
  return { revisions: [own, ...revisions], left };
}

/** Saves the revisions in a work package. It may have a sentence without its document, or the reverse, which then follows here. */
export async function saveReturned(project: Project, revisions: readonly ItemRevision[]): Promise<void> {
  const fresh = revisions.filter((revision) => !project.items.has(revision));
  const actions = groupBy(
    fresh.toSorted((a, b) => (a.action?.order ?? 0) - (b.action?.order ?? 0)),
    ({ action }) => action?.id,
  );
  for (const own of actions.values()) {
    // One that is in conflict with a correction here waits until a person has settled that.
    const standing = own.filter(({ version, parents }) => {
      const head = project.items.keyed(version);
      return head && headsOf(project.items.outlines(head.id)).every(({ id }) => parents.includes(id));
    });
    await project.saveItems([...own, ...following(project, standing).revisions]);
  }
}
