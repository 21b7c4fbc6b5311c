import { hasClosingMark } from '../../text/sentences.ts';
import type { Span } from '../../text/span.ts';
import { wrapsIn } from '../../text/wrapping.ts';
import { boundaryLogits } from './boundaries.ts';
import type { Linear } from './linear.ts';
import { type Chunk, chunksOf, encodeAll, type Network, piecesOf } from './pieces.ts';

/** The summed logits are too sure of themselves. */
const sharpness = 0.4;

/** A Chinese character takes two columns. */
function mayBeWrapped(line: string): boolean {
  return line.replace(/\p{Script=Han}/gu, '..').length >= 56 && !hasClosingMark(line);
}

/** The chunk, cut wherever the network can start a unit. */
function partsOf(network: Network, { start, spelling }: Chunk): Chunk[] {
  const parts = /^\p{Script=Han}/u.test(spelling) ? network.partsOf?.(spelling) : undefined;
  return (parts ?? [spelling]).map((part) => ({ start: (start += part.length) - part.length, spelling: part }));
}

/**
 * The discourse units of a text, without the white space between them. A line's end is a unit's end too, unless
 * the line may have been wrapped. `doubts` has, for each unit, the closest call at its start or inside it.
 * `learnt`, from `trainBoundaries`, draws the network towards the units of a corpus.
 */
export async function findUnits(
  network: Network,
  segmenter: string,
  text: string,
  learnt?: Linear,
): Promise<{ spans: Span[]; doubts: number[] }> {
  const chunks = chunksOf(text).flatMap((chunk) => partsOf(network, chunk));
  if (chunks.length === 0) return { spans: [[0, text.length]], doubts: [0] };
  const { ids, firsts } = piecesOf(network, chunks);
  const [column, columns] = [network.segmenters.indexOf(segmenter), network.segmenters.length];
  const logits = new Float32Array(ids.length);
  for await (const { range, boundaries } of encodeAll(network, ids)) {
    for (let at = range[0]; at < range[1]; at++) logits[at] = boundaries[(at - range[0]) * columns + column];
  }

  const added = learnt && boundaryLogits(learnt, chunks);
  const starts: number[] = [];
  const doubts: number[] = [];
  const wraps = wrapsIn(text);
  let lineStart = 0;
  chunks.forEach(({ start }, at) => {
    const breaks = at === 0 ? 2 : text.slice(chunks[at - 1].start, start).split('\n').length - 1;
    const wrapped =
      breaks === 1 && (wraps.has(text.lastIndexOf('\n', start)) || mayBeWrapped(text.slice(lineStart, start)));
    const certain = breaks > 0 && !wrapped;
    if (breaks > 0) lineStart = start;
    const logit = certain ? Infinity : logits[firsts[at]] + (added?.[at] ?? 0);
    const doubt = 1 / (1 + Math.exp(sharpness * Math.abs(logit)));
    if (logit > 0) starts.push(start);
    doubts[starts.length - 1] = Math.max(doubts[starts.length - 1] ?? 0, doubt);
  });
  const spans = starts.map((start, at): Span => [start, start + text.slice(start, starts[at + 1]).trimEnd().length]);
  return { spans, doubts };
}
