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

/** A remark names all that went before it, so the more it names, the later it is. */
export function exchangeOf(item: string, text: string, annotator: string, said: readonly Remark[]): Exchange {
  const answers = said.filter(({ author }) => !samePerson(author, annotator));
  const answered = new Set(answers.flatMap(({ after }) => after));
  const isOpen = (remark: Remark): boolean => !answers.includes(remark) && !answered.has(remark.id);
  const remarks = said.toSorted((a, b) => +isOpen(a) - +isOpen(b) || a.after.length - b.after.length);
  return { item, text: text.slice(0, 200), annotator, remarks, open: said.some(isOpen) };
}
