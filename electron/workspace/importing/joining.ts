/** Which of a project's items each imported record speaks of. */
import type { Entry, Format } from '../../../core/formats/format.ts';
import type { Item } from '../../../core/text/item.ts';
import { ItemIndex, type Joinable, type Joined, type Leeway, Taken } from '../../../core/text/join.ts';
import type { Items } from '../store/items.ts';

/** An item under one of its ids, at one of its versions. */
export interface Known extends Joinable {
  readonly key: string;
  readonly version: string;
}

/** A file whose ids say nothing is not held in memory past this. */
const mostWaiting = 20_000;

export class Joining {
  /** A sentence and a document have different editors, so neither joins the other. */
  readonly #indexes = { sentence: new ItemIndex<Known>(), document: new ItemIndex<Known>() };
  /** Files of one format are parts of one corpus: a heading that two of them share is two items. */
  readonly #corpora = new Map<Format | undefined, Taken>();
  readonly #leeway: Leeway;
  #added: [Item['kind'], Known][] = [];

  /** A corrected or removed item is found too, so that importing its file again does not bring the old one back. */
  constructor(items: Items, leeway: Leeway) {
    this.#leeway = leeway;
    for (const { id: own, key, version: current, kind, text, aliases } of items.all) {
      for (const version of new Set([current, ...items.outlines(own).map((outline) => outline.version)])) {
        const written = version === current ? text : items.at(version)!.text;
        for (const id of [own, ...aliases]) this.#indexes[kind].add({ id, text: written, key, version });
      }
    }
  }

  /** Lets later files find an item that this one adds, or gives another id. */
  add(kind: Item['kind'], known: Known): void {
    this.#added.push([kind, known]);
  }

  /** The records of one file. Those that only their text would join come last, since a later one may claim that item by id. */
  *join(entries: Iterable<Entry>, format: Format | undefined): Generator<Joined<Known> & { entry: Entry }> {
    if (!this.#corpora.has(format)) this.#corpora.set(format, new Taken());
    const corpus = this.#corpora.get(format)!;
    const joiners = { sentence: this.#indexes.sentence.file(corpus), document: this.#indexes.document.file(corpus) };
    const waiting: (Joined<Known> & { entry: Entry })[] = [];
    function* byText(): Generator<Joined<Known> & { entry: Entry }> {
      for (const { entry, clash } of waiting.splice(0))
        yield { entry, clash, match: joiners[entry.item.kind].byText(entry.item) };
    }
    for (const entry of entries) {
      const joiner = joiners[entry.item.kind];
      // Bare text has only its words to give, and its ids are often mere line numbers.
      const bare = entry.analyses.length + Object.keys(entry.trees).length === 0;
      const joined = joiner.byId(entry.item, bare && this.#leeway !== 'words' ? 'spelling' : this.#leeway);
      if (joined.match || !joiner.hasText(entry.item)) yield { ...joined, entry };
      else if (waiting.push({ ...joined, entry }) === mostWaiting) yield* byText();
    }
    yield* byText();
    for (const [kind, known] of this.#added) {
      this.#indexes[kind].add(known);
      corpus.add(known);
    }
    this.#added = [];
  }
}
