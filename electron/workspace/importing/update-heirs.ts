/** Finding, in items that people have corrected, split or joined since, the places that a file's changes speak of. */
import { mergeTexts, transferred } from '../../../core/text/correct.ts';
import { wordsOf } from '../../../core/text/item.ts';
import { locateSentences } from '../../../core/text/locate.ts';
import { joinTexts, type Text } from '../../../core/text/recut.ts';
import { skeleton } from '../../../core/text/skeleton.ts';
import type { Span } from '../../../core/text/span.ts';
import { followSpans, traceText } from '../../../core/text/trace.ts';
import type { Project } from '../project.ts';
import type { ItemHead } from '../store/items.ts';
import { partsOfLine } from './contents.ts';
import { type FilePlan, rootOf } from './update-plan.ts';

/** A line with both the project's corrections and the file's. Where they change the same words, the file's stand. */
export function overlaid(line: string, corrected: string, edited: string): { text: string; clash: boolean } {
  const merged = corrected === line || corrected === edited ? edited : mergeTexts(line, corrected, edited);
  return { text: merged ?? transferred(line, edited, corrected) ?? edited, clash: merged === undefined };
}

/** The texts of the sentences that hold a line's words, once it is edited; undefined if the words are not to be found. */
export function editedAcross(sentences: readonly string[], line: string, edited: string): string[] | undefined {
  const { text, tokens: spans } = joinTexts(sentences.map((own) => ({ text: own, tokens: [[0, own.length] as Span] })));
  const [span] = locateSentences(text, [line]);
  const there = span && transferred(line, edited, text.slice(...span));
  if (there === undefined) return undefined;
  const corrected = text.slice(0, span![0]) + there + text.slice(span![1]);
  const followed = followSpans(spans, corrected, traceText(text, corrected).origins);
  return followed.every((own) => own !== undefined) ? followed.map((own) => corrected.slice(...own)) : undefined;
}

/** The token of `current`, a later version of `imported`, that follows the words of `first`; undefined if none does. */
export function tokenAfter(first: string, imported: Text, current: Text): number | undefined {
  let letters = skeleton(first).length;
  const last = wordsOf(imported).findIndex((word) => (letters -= skeleton(word).length) <= 0);
  if (letters !== 0) return undefined;
  const { origins } = traceText(imported.text, current.text);
  const token = current.tokens.findIndex(([start]) => origins[start] >= imported.tokens[last][1]);
  return token > 0 ? token : undefined;
}

/** A line that the file had and has lost: the version that it stood for, and the items that hold its words. */
export interface DeletedLine {
  readonly version: string;
  readonly heirs: readonly ItemHead[];
}

/**
 * By their kind and their last text in the file. Their items have left for the `reason` that its updates give; or they
 * stand, having been restored, or inserted in another copy of the project.
 */
export function deletedLines(project: Project, plan: FilePlan, reason: string): Map<string, DeletedLine[]> {
  const { items, sources } = project;
  if (plan.changes.every(({ kind }) => kind !== 'inserted')) return new Map();
  const listed = new Set(plan.changes.flatMap(({ before }) => before.map(({ head }) => head)));
  const own = project.imports.filter((record) => plan.imports.has(record.id) && rootOf(record) === rootOf(plan.record));
  const imports = own.map(({ id }) => id).reverse();
  const isStray = (head: ItemHead): boolean =>
    !head.cut && !listed.has(head) && head.removed === undefined && imports.includes(head.import!);
  const gone = new Set([...items.all].filter((head) => head.removed === reason || isStray(head)));
  const found = new Map<string, DeletedLine[]>();
  const add = ({ version, text }: { version: string; text?: string }): void => {
    const head = items.keyed(version);
    const heirs = head?.cut ? items.heirs(head) : [head!];
    if (heirs.length === 0 || !heirs.every((heir) => gone.has(heir))) return;
    for (const heir of heirs) gone.delete(heir);
    const key = `${head!.kind} ${text ?? items.at(version)?.text}`;
    found.set(key, [...(found.get(key) ?? []), { version, heirs }]);
  };
  for (const id of imports) {
    if (gone.size === 0) break;
    const file = sources.contentsOf(id).find(({ file }) => file === plan.contents?.file);
    for (const line of file?.lines ?? []) add(partsOfLine(line));
  }
  // Format 1 kept no list of a file's lines.
  for (const head of gone) if (head.removed === reason) add(head);
  return found;
}
