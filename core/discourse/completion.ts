/** Builds a tree bit by bit, adding by discourse-marker rules the arcs that a source does not give. */
import type { Span } from '../text/span.ts';
import { cuesOf, type PlacedCue } from './cues.ts';
import { counterparts, unmarked } from './markers.ts';
import { relationIn, type RelationSet } from './relations/relation-set.ts';
import { pdtbSet, unifiedSet } from './relations/schemes.ts';
import { sentencesOf } from './segment.ts';
import { type Arc, noArc, rootLabel } from './tree.ts';

/** The set's own label for a sense, else its first with the same unified label, else that unified label. */
function labelIn(set: RelationSet | undefined, sense: string): string {
  const labels = [sense, ...(counterparts[sense] ?? [])];
  const { unified } = relationIn(pdtbSet, sense) ?? relationIn(pdtbSet, labels[1])!;
  const own = set?.name === unifiedSet.name ? [] : (set?.relations ?? []);
  const found = own.find(({ label }) => labels.includes(label)) ?? own.find((relation) => relation.unified === unified);
  return found?.label ?? unified!;
}

export class GrowingTree {
  readonly arcs: Arc[];
  readonly #set: RelationSet | undefined;
  /** By unit, from 1. */
  readonly #cues: PlacedCue[];
  readonly #sentences = [-1];
  /** A shortcut from each unit towards the top of its subtree. */
  readonly #tops: Int32Array;

  constructor(text: string, spans: readonly Span[], set: RelationSet | undefined) {
    this.arcs = spans.map(() => noArc);
    this.#set = set;
    this.#tops = Int32Array.from({ length: spans.length + 1 }, (_, unit) => unit);
    const sentences = sentencesOf(text);
    const texts = sentences.map((): string[] => []);
    let at = 0;
    for (const [start, end] of spans) {
      while (at < sentences.length - 1 && sentences[at][1] <= (start + end) / 2) at++;
      (texts[at] ??= []).push(text.slice(start, end));
      this.#sentences.push(at);
    }
    this.#cues = [[''], ...texts].flatMap(cuesOf);
  }

  headOf(unit: number): number | null {
    return this.arcs[unit - 1].head;
  }

  topOf(unit: number): number {
    const tops = this.#tops;
    while (tops[unit] !== unit) unit = tops[unit] = tops[tops[unit]];
    return unit;
  }

  /** Does nothing, and says so, if the unit has a head or the arc would close a cycle. */
  attach(unit: number, arc: Arc & { head: number }): boolean {
    if (this.headOf(unit) !== null || this.topOf(arc.head) === unit) return false;
    this.arcs[unit - 1] = arc;
    if (arc.head > 0) this.#tops[unit] = arc.head;
    // In “A, but B” with B as the head, the source has spent B's marker.
    const spent = arc.origin === 'source' && arc.head > unit && arc.connective?.toLowerCase();
    if (spent && spent === this.#cues[arc.head].connective?.toLowerCase())
      this.#cues[arc.head] = { ...unmarked, distance: 1 };
    return true;
  }

  /** Joins units, given in text order, into one subtree as far as their arcs allow, and gives its root. */
  complete(units: readonly number[]): number {
    const inside = new Set(units);
    const rootOf = (unit: number): number => {
      while (inside.has(this.headOf(unit) ?? 0)) unit = this.headOf(unit)!;
      return unit;
    };
    const sentences: number[][] = [];
    for (const unit of units) {
      const last = sentences.at(-1);
      if (last && this.#sentences[last[0]] === this.#sentences[unit]) last.push(unit);
      else sentences.push([unit]);
    }
    const mains = sentences.map((sentence) => this.#completeSentence(sentence));
    mains.forEach((main, at) => {
      if (at === 0) return;
      // A sentence that hangs from a later one is joined when that one's turn comes.
      const top = rootOf(main);
      if (this.#sentences[top] <= this.#sentences[main]) this.#guess(top, mains[at - 1]);
    });
    const root = rootOf(mains[0]);
    for (const unit of units) this.#guess(unit, root);
    return rootOf(root);
  }

  /** Completes the whole document and gives it its root. */
  finish(): Arc[] {
    const root = this.complete(this.arcs.map((_, at) => at + 1));
    this.attach(root, { head: 0, relation: rootLabel, origin: 'rule' });
    return this.arcs;
  }

  #guess(unit: number, head: number): boolean {
    const { sense, connective } = this.#cues[unit];
    return this.attach(unit, { head, relation: labelIn(this.#set, sense), connective, origin: 'rule' });
  }

  /** Gives the sentence's main unit. */
  #completeSentence(units: readonly number[]): number {
    const [first, last] = [units[0], units.at(-1)!];
    const within = (unit: number | null): boolean => unit !== null && unit >= first && unit <= last;
    const roots = units.filter((unit) => !within(this.headOf(unit)));
    const waiting: number[] = [];
    let [main, latest] = [0, 0];
    for (const unit of roots) {
      const { reach, distance } = this.#cues[unit];
      const followed = this.headOf(unit) === null && unit !== roots.at(-1);
      if (followed && reach === 'next' && this.#guess(unit, unit + 1)) continue;
      if (followed && reach === 'ahead') {
        waiting.push(unit);
        continue;
      }
      const attached =
        reach !== 'main' && within(unit - distance) && (main > 0 || followed) && this.#guess(unit, unit - distance);
      if (attached && !main) continue;
      if (main && !attached) this.#guess(unit, latest);
      if (attached && followed) continue;
      for (const early of waiting.splice(0)) this.#guess(early, unit);
      main ||= unit;
      if (reach === 'main' || !latest) latest = unit;
    }
    return main || first;
  }
}
