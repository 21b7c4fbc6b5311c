/** The revisions that split a sentence, or join it to the next. Every layer follows without being written. */
import type { ItemRevision } from '../../core/project/item-revision.ts';
import { keyLength } from '../../core/project/item-revision.ts';
import { limits } from '../../core/limits.ts';
import { joinTexts, sliceText, type Text } from '../../core/text/recut.ts';
import { UserError } from '../files/faults.ts';
import type { ItemChange, Project } from './project.ts';
import { digest, firstRevision } from './store/ids.ts';
import type { ItemHead } from './store/items.ts';

type Stamp = Pick<ItemChange, 'action' | 'author' | 'time'>;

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
