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

/** A line that an update deleted: the version that it stood for, and the items that left with it. */
export interface DeletedLine {
  readonly version: string;
  readonly heirs: readonly ItemHead[];
}

/** By their kind and their last text in the file. `imports` are the file's, the latest first; `reason` is what its updates gave. */
export function deletedLines(
  { items, sources }: Project,
  imports: Iterable<string | undefined>,
  reason: string,
): Map<string, DeletedLine[]> {
  const gone = new Set([...items.all].filter(({ removed }) => removed === reason));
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
    if (id === undefined || gone.size === 0) break;
    for (const line of sources.contentsOf(id).flatMap(({ lines }) => lines)) add(partsOfLine(line));
  }
  // Format 1 kept no list of a file's lines.
  for (const head of gone) add(head);
  return found;
}
