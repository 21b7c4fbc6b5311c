import type { Span } from '../../text/span.ts';
import { chunksOf, encodeAll, type Network, piecesOf } from './pieces.ts';

/**
 * The discourse units of a text, without the white space between them. A blank line always ends one.
 * `doubts` has, for each unit, the closest call among its start and the places inside it.
 */
export async function findUnits(
  network: Network,
  segmenter: string,
  text: string,
): Promise<{ spans: Span[]; doubts: number[] }> {
  const chunks = chunksOf(text);
  if (chunks.length === 0) return { spans: [[0, text.length]], doubts: [0] };
  const { ids, firsts } = piecesOf(network, chunks);
  const [column, columns] = [network.segmenters.indexOf(segmenter), network.segmenters.length];
  const logits = new Float32Array(ids.length);
  for await (const { range, boundaries } of encodeAll(network, ids)) {
    for (let at = range[0]; at < range[1]; at++) logits[at] = boundaries[(at - range[0]) * columns + column];
  }

  const starts: number[] = [];
  const doubts: number[] = [];
  chunks.forEach(({ start }, at) => {
    const certain = at === 0 || /\n[^\S\n]*\n/.test(text.slice(chunks[at - 1].start, start));
    const logit = certain ? Infinity : logits[firsts[at]];
    const doubt = 1 / (1 + Math.exp(Math.abs(logit)));
    if (logit > 0) starts.push(start);
    doubts[starts.length - 1] = Math.max(doubts[starts.length - 1] ?? 0, doubt);
  });
  const spans = starts.map((start, at): Span => [start, start + text.slice(start, starts[at + 1]).trimEnd().length]);
  return { spans, doubts };
}
