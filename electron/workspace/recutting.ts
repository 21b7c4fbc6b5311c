/** The revisions that split a sentence, or join it to the next. Every layer follows without being written. */
import type { ItemRevision } from '../../core/project/item-revision.ts';
import { keyLength } from '../../core/project/item-revision.ts';
import { limits } from '../../core/limits.ts';
import { joinTexts, sliceText, type Text } from '../../core/text/recut.ts';
import { UserError } from '../files/faults.ts';
import type { Stamp } from './correcting.ts';
import { documentOf } from './documents.ts';
import type { Project } from './project.ts';
import { digest, firstRevision } from './store/ids.ts';
import type { ItemHead } from './store/items.ts';
import { packageOf } from './team/campaign.ts';

function sentenceNamed({ items }: Project, id: string): ItemHead {
  const head = items.head(id);
  if (!head) throw new UserError(`The project has no item ${id}`);
  if (head.kind !== 'sentence') throw new UserError(`${id} is a document, and only sentences are split and joined`);
  return head;
}

/** Keys follow from the cut, so two people who make the same one, or one who makes it again, get the same sentences. */
function recut(
  project: Project,
  heads: readonly ItemHead[],
  parts: readonly (Text & { name: string })[],
  stamp: Stamp,
): ItemRevision[] {
  const from = heads.map(({ version }) => version);
  const cuts = parts.map(({ tokens }) => tokens.length);
  const born = parts.map(({ name, text, tokens }, at) => {
    const key = digest(JSON.stringify([from, cuts, at]), keyLength);
    return firstRevision(
      { id: project.items.keyed(key)?.id ?? project.items.freeId(name), kind: 'sentence', text, tokens },
      key,
    );
  });
  const made = { from, into: born.map(({ version }) => version) };
  return [
    ...born.map((revision) => ({ ...revision, recut: made })),
    ...heads.map(({ id }) => project.itemSuccessor(id, { ...stamp, recut: made })),
  ];
}

/** `s7` becomes `s7a`, and `s7b`, which begins with the token. */
export function splitRevisions(project: Project, id: string, token: number, stamp: Stamp = {}): ItemRevision[] {
  const head = sentenceNamed(project, id);
  const item = project.items.get(id)!;
  if (token <= 0 || token >= item.tokens.length)
    throw new UserError('Move to the first word of the second sentence, then split');
  const parts = [
    { name: `${id}a`, ...sliceText(item, [0, token]) },
    { name: `${id}b`, ...sliceText(item, [token, item.tokens.length]) },
  ];
  return recut(project, [head], parts, stamp);
}

/** `s7` and `s8` become `s7+s8`. The parts of one sentence become that sentence again. */
export function joinRevisions(project: Project, ids: readonly [string, string], stamp: Stamp = {}): ItemRevision[] {
  const { items } = project;
  const heads = ids.map((id) => sentenceNamed(project, id));
  const split = items.recutsOf(heads[0]).find(({ into }) => into.join() === heads.map(({ version }) => version).join());
  if (split) return [project.itemSuccessor(items.keyed(split.from[0])!.id, stamp)];
  const joined = joinTexts(ids.map((id) => items.get(id)!));
  if (joined.tokens.length > limits.sentenceTokens)
    throw new UserError(`A sentence may have at most ${limits.sentenceTokens} tokens`);
  return recut(project, heads, [{ name: ids.join('+'), ...joined }], stamp);
}

/** Whether two ids count on from one another, as `s7` and `s8` do, or `s7b` and `s8a`. */
function areConsecutive(first: string, second: string): boolean {
  const [before, after] = [first.split('+').at(-1)!, second.split('+')[0]].map((id) => /^(.*?)(\d+)[ab]*$/.exec(id));
  return !!before && !!after && before[1] === after[1] && +after[2] - +before[2] === 1;
}

/** The sentence that one may be joined to. */
export function sentenceAfter(project: Project, head: ItemHead): ItemHead {
  const { items } = project;
  sentenceNamed(project, head.id);
  const next = items.heads.at(head.position + 1);
  const together = next?.kind === 'sentence' && documentOf(project, next) === documentOf(project, head);
  if (!together)
    throw new UserError(`${head.id} is the last sentence${documentOf(project, head) ? ' of its document' : ''}.`);
  // A work package has only some of the sentences.
  if (packageOf(project) && !items.family(head).includes(next) && !areConsecutive(head.id, next.id))
    throw new UserError(`The sentence after ${head.id} is not in your package. Flag it for the lead to join.`);
  return next;
}
