/** What an annotator and the lead have said to each other about an item. */
import { samePerson } from './campaign.ts';

export interface Remark {
  readonly id: string;
  readonly author: string;
  readonly text: string;
  readonly after: readonly string[];
}

export interface Exchange {
  readonly item: string;
  /** The beginning of the item's text. */
  readonly text: string;
  readonly annotator: string;
  readonly remarks: readonly Remark[];
  /** Whether the annotator has said something that no answer has followed. */
  readonly open: boolean;
}

/**
 * A comment names all that went before it, so the more it names, the later it is. A flag names nothing, and stands
 * just before the first comment that names it.
 */
function placeAmong(said: readonly Remark[], { id, after }: Remark): number {
  if (after.length > 0) return after.length;
  const naming = said.filter((other) => other.after.includes(id));
  return Math.min(Number.MAX_SAFE_INTEGER, ...naming.map((other) => other.after.length - 0.5));
}

export function exchangeOf(item: string, text: string, annotator: string, said: readonly Remark[]): Exchange {
  const answers = said.filter(({ author }) => !samePerson(author, annotator));
  const answered = new Set(answers.flatMap(({ after }) => after));
  const isOpen = (remark: Remark): boolean => !answers.includes(remark) && !answered.has(remark.id);
  const place = (remark: Remark): number => (answers.includes(remark) ? remark.after.length : placeAmong(said, remark));
  const remarks = said.toSorted((a, b) => +isOpen(a) - +isOpen(b) || place(a) - place(b));
  return { item, text: text.slice(0, 200), annotator, remarks, open: said.some(isOpen) };
}
