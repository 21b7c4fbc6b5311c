/** The units that `--units` names, looked up by the document or sentence that they are for. */
import { Excerpts } from '../../discourse/excerpt.ts';
import { treeFromClauses } from '../../discourse/from-clauses.ts';
import { type DiscourseTree, noArc } from '../../discourse/tree.ts';
import type { Item } from '../../text/item.ts';
import { ItemIndex } from '../../text/join.ts';
import type { Entry } from '../format.ts';
import { baseNameOf } from '../source.ts';
import { documentOf } from './document.ts';

export interface Segmentation {
  readonly id: string;
  readonly text: string;
  readonly tree: DiscourseTree;
}

/** `D14-1051.edu.txt` and `D14-1051` are one document. */
const stemOf = (id: string): string => id.replace(/(?:\.[a-z]+)+$/i, '');

/** Each record's own units, and then those of each document or file of sentences as a whole. */
function segmentationsOf(entries: Iterable<Entry>): Segmentation[] {
  const own: Segmentation[] = [];
  const joined = new Map<string, string[]>();
  for (const { item, trees, file } of entries) {
    const tree = trees.discourse ?? (trees.clauses && treeFromClauses(item, trees.clauses, 'first'));
    if (tree) own.push({ id: stemOf(item.id), text: item.text, tree });
    if (item.kind === 'document') continue;
    const id = item.document ?? baseNameOf(file ?? '');
    const texts = joined.get(id) ?? joined.set(id, []).get(id)!;
    for (const { span } of tree?.units ?? [{ span: [0, item.text.length] }]) texts.push(item.text.slice(...span));
  }
  const wholes = [...joined].map(([id, texts]) => {
    const units = texts.map((text) => ({ ...noArc, text }));
    const { item, trees } = documentOf(id, units);
    return { id: stemOf(id), text: item.text, tree: trees.discourse! };
  });
  return [...own, ...wholes];
}

export class Segmentations {
  readonly #all: Segmentation[];
  readonly #index: ItemIndex<Segmentation>;
  readonly #excerpts = new Map<Segmentation, Excerpts>();

  constructor(entries: Iterable<Entry>) {
    this.#all = segmentationsOf(entries);
    this.#index = new ItemIndex(this.#all);
  }

  /** By id, else by text; a sentence may also lie inside a document. One segmentation can serve several trees. */
  find(item: Item): Segmentation | undefined {
    const { match } = this.#index.joiner()({ id: stemOf(item.id), text: item.text });
    if (match || item.kind === 'document') return match ?? (this.#all.length === 1 ? this.#all[0] : undefined);
    const named = this.#all.filter(({ id }) => id === item.document);
    for (const whole of named.length > 0 ? named : this.#all) {
      if (!this.#excerpts.has(whole)) this.#excerpts.set(whole, new Excerpts(whole.tree, whole.text));
      const tree = this.#excerpts.get(whole)!.of(item.text);
      if (tree) return { id: item.id, text: item.text, tree };
    }
    return undefined;
  }
}
