/** A document as a network's head reads it: the units are encoded once, and any arcs can then be scored. */
import type { Passage } from './passage.ts';
import { chunksOf, encodeAll, type Network, type PairScores, piecesOf } from './pieces.ts';

/** The most arcs that the head scores at once, and how many units it sees on each side of theirs. */
const mostPairs = 12_000;
const context = 40;

/** The states of each unit's first and last piece, and their mean over it: [n][3 × width]. */
async function unitStates(network: Network, passage: Passage): Promise<Float32Array> {
  const { width } = network;
  const chunks = chunksOf(passage.map((unit) => unit.text).join(' '));
  const { ids, firsts } = piecesOf(network, chunks);
  const owners = new Int32Array(ids.length);
  const bounds = [0];
  for (let unit = 0, chunk = 0, end = 0; unit < passage.length; unit++) {
    for (end += passage[unit].text.length + 1; chunks[chunk]?.start < end;) chunk++;
    bounds.push(firsts[chunk] ?? ids.length);
    owners.fill(unit, bounds[unit], bounds[unit + 1]);
  }
  const units = new Float32Array(passage.length * 3 * width);
  for await (const { range, states } of encodeAll(network, ids)) {
    for (let piece = range[0]; piece < range[1]; piece++) {
      const state = states.subarray((piece - range[0]) * width, (piece - range[0] + 1) * width);
      const unit = owners[piece];
      const [row, first, end] = [unit * 3 * width, bounds[unit], bounds[unit + 1]];
      if (piece === first) units.set(state, row);
      if (piece === end - 1) units.set(state, row + width);
      for (let k = 0; k < width; k++) units[row + 2 * width + k] += state[k] / (end - first);
    }
  }
  return units;
}

/** Both take rows of head and dependent, end to end. */
export interface Reading {
  arcs(pairs: readonly number[]): Promise<Float64Array>;
  /** The logits of the head's own relations, and the layer under those. */
  relations(pairs: readonly number[]): Promise<{ logits: Float32Array; hidden: Float32Array }[]>;
}

export async function read(network: Network, head: string, passage: Passage): Promise<Reading> {
  const states = await unitStates(network, passage);
  const size = 3 * network.width;

  async function* inBatches(pairs: readonly number[], wanted: 'arcs' | 'relations'): AsyncGenerator<PairScores> {
    for (let at = 0; at < pairs.length; at += 2 * mostPairs) {
      const batch = pairs.slice(at, at + 2 * mostPairs);
      const first = Math.max(0, batch.reduce((least, unit) => Math.min(least, unit || least), Infinity) - 1 - context);
      const end = batch.reduce((a, b) => Math.max(a, b)) + context;
      const shifted = batch.map((unit) => unit && unit - first);
      yield network.score(head, passage.slice(first, end), states.subarray(first * size, end * size), shifted, wanted);
    }
  }

  return {
    async arcs(pairs) {
      const scores = new Float64Array(pairs.length / 2);
      let batch = 0;
      for await (const { arcs } of inBatches(pairs, 'arcs')) scores.set(arcs, mostPairs * batch++);
      return scores;
    },
    async relations(pairs) {
      const rows = [];
      const labels = network.heads[head].length;
      for await (const { relations, hidden } of inBatches(pairs, 'relations')) {
        const width = (hidden.length * labels) / relations.length;
        for (let at = 0; at < relations.length / labels; at++) {
          const logits = relations.subarray(at * labels, (at + 1) * labels);
          rows.push({ logits, hidden: hidden.subarray(at * width, (at + 1) * width) });
        }
      }
      return rows;
    },
  };
}
