import type { Item } from '../../text/item.ts';
import { wrapsIn } from '../../text/wrapping.ts';

/** GUM's table marks each paragraph, heading, caption and item of a list. It says nothing of a text that has changed. */
function startsInTable(text: string, table: string): number[] {
  let [end, before] = [0, ''];
  const starts = table.split('\n').flatMap((row) => {
    const [, length, , , , features = ''] = row.split('\t');
    const start = text[end] === ' ' ? end + 1 : end;
    const sentence = /\bsid=\d+/.exec(features)?.[0] ?? row;
    const opens = sentence !== before && /(?:^|\|)(?:para|heading|caption|item)\b/.test(features);
    end = start + +length;
    before = sentence;
    return opens ? start : [];
  });
  return end === text.length ? starts : [];
}

/** The offsets at which a document's own paragraphs begin, from 0: after a line that was not merely wrapped, or by its table. */
export function paragraphStarts({ text, meta }: Pick<Item, 'text' | 'meta'>): number[] {
  const wraps = wrapsIn(text);
  const lines = [...text.matchAll(/\n\s*/g)].flatMap(({ 0: gap, index }) =>
    wraps.has(index) || index + gap.length === text.length ? [] : index + gap.length,
  );
  return [...new Set([0, ...lines, ...(meta?.rsd ? startsInTable(text, meta.rsd) : [])])].sort((a, b) => a - b);
}
