/** Which of a project's items each imported record speaks of, and so which document a new sentence belongs to. */
import type { Entry, Format } from '../../../core/formats/format.ts';
import type { Item } from '../../../core/text/item.ts';
import { ItemIndex, type Joinable, type Joined, type Joiner, type Leeway, Taken } from '../../../core/text/join.ts';
import { tellingLength } from '../../../core/text/locate.ts';
import type { Items } from '../store/items.ts';

/** An item under one of its ids, at one of its versions. */
export interface Known extends Joinable {
  readonly key: string;
  readonly version: string;
  /** The id of the document that it is or belongs to. */
  readonly document?: string;
}

type Result = Joined<Known> & { entry: Entry };

/** The document whose sentences a file is giving. */
interface Current {
  /** As the file calls it. */
  readonly name?: string;
  readonly id?: string;
  /** Set if the file gave the document itself. It finds the sentences that the project has of it. */
  readonly own?: Joiner<Known>;
  /** The documents of the project in which its sentences have been found. */
  readonly twins: Set<string | undefined>;
}

/** A file whose ids say nothing is not held in memory past this. */
const mostWaiting = 20_000;
const mostAhead = 20;

const isTelling = ({ text }: Item): boolean => text.length >= tellingLength;
/** Bare text has only its words to give, and its ids are often mere line numbers. */
const isBare = ({ analyses, trees }: Entry): boolean => analyses.length + Object.keys(trees).length === 0;
const documentNamed = ({ kind, id, document }: Item): string | undefined => (kind === 'document' ? id : document);

/** Each record, with the next of its document where that is needed to tell which document this is. */
function* withEvidence(entries: Iterable<Entry>): Generator<[Entry, Item | undefined]> {
  let held: Entry[] = [];
  let name: string | undefined;
  let opening = false;
  function* release(): Generator<[Entry, Item | undefined]> {
    for (const entry of held) yield [entry, held.at(-1)!.item];
    held = [];
    opening = false;
  }
  for (const entry of entries) {
    const { item } = entry;
    if (item.kind === 'document' || item.document !== name) {
      yield* release();
      name = documentNamed(item);
      opening = name !== undefined;
    }
    if (!opening) yield [entry, undefined];
    else if (held.push(entry) === mostAhead || (item.kind === 'sentence' && isTelling(item))) yield* release();
  }
  yield* release();
}

export class Joining {
  /** A sentence and a document have different editors, so neither joins the other. */
  readonly #indexes = { sentence: new ItemIndex<Known>(), document: new ItemIndex<Known>() };
  /** The sentences again, by their document. */
  readonly #members = new Map<string | undefined, Known[]>();
  #strays: ItemIndex<Known> | undefined;
  /** Files of one format are parts of one corpus: a heading that two of them share is two items. */
  readonly #corpora = new Map<Format | undefined, Taken>();
  readonly #leeway: Leeway;
  #added: [Item['kind'], Known][] = [];

  /** A corrected or removed item is found too, so that importing its file again does not bring the old one back. */
  constructor(items: Items, leeway: Leeway) {
    this.#leeway = leeway;
    for (const head of items.all) {
      // It was cut from a sentence whose import has been taken back, so nothing could restore it.
      if (head.cut && items.heirs(head).length === 0) continue;
      const { id: own, key, version: current, kind, text, aliases } = head;
      const document = kind === 'document' ? own : head.document;
      for (const version of new Set([current, ...items.outlines(own).map((outline) => outline.version)])) {
        const written = version === current ? text : items.at(version)!.text;
        for (const id of [own, ...aliases]) this.#index(kind, { id, text: written, key, version, document });
      }
    }
  }

  #index(kind: Item['kind'], known: Known): void {
    this.#indexes[kind].add(known);
    if (kind === 'document') return;
    if (!this.#members.get(known.document)?.push(known)) this.#members.set(known.document, [known]);
    if (known.document === undefined) this.#strays?.add(known);
  }

  /** Lets later files find an item that this one adds, or gives another id. */
  add(kind: Item['kind'], known: Known): void {
    this.#added.push([kind, known]);
  }

  #leewayOf(entry: Entry): Leeway {
    return isBare(entry) && this.#leeway !== 'words' ? 'spelling' : this.#leeway;
  }

  /** Sentences that come without their document. Under another's name and ids, but with other words, they get `name~2`. */
  #documentOf({ id: first, document: name }: Item, evidence: Item | undefined): Current {
    const twin = evidence && this.#indexes.sentence.file().sameText(evidence);
    const twins = new Set([undefined, twin?.document]);
    if (twin?.document?.startsWith(`${name}~`)) return { name, id: twin.document, twins };
    let id = name;
    if (name !== undefined && !twin && this.#members.get(name)?.some((known) => known.id === first))
      for (let copy = 2; this.#members.has(id); copy++) id = `${name}~${copy}`;
    return { name, id, twins: twins.add(id) };
  }

  /** A document keeps all its sentences, so they join only those that it has already and those of no document. */
  #sentenceOf(own: Joiner<Known>, strays: Joiner<Known>, entry: Entry): Known | undefined {
    const { item } = entry;
    const leeway = this.#leewayOf(entry);
    const match = own.byId(item, leeway).match ?? own.byText(item) ?? strays.byId(item, leeway).match;
    return match ?? (isTelling(item) ? strays.byText(item) : undefined);
  }

  /** The records of one file. Those that only their text would join come last, since a later one may claim that item by id. */
  *join(entries: Iterable<Entry>, format: Format | undefined): Generator<Result> {
    if (!this.#corpora.has(format)) this.#corpora.set(format, new Taken());
    const corpus = this.#corpora.get(format)!;
    const joiners = { sentence: this.#indexes.sentence.file(corpus), document: this.#indexes.document.file(corpus) };
    let strays: Joiner<Known> | undefined;
    const waiting: Result[] = [];
    function* byText(): Generator<Result> {
      for (const { entry, clash } of waiting.splice(0))
        yield { entry, clash, match: joiners[entry.item.kind].byText(entry.item) };
    }
    let current: Current = { twins: new Set() };
    for (const [read, evidence] of withEvidence(entries)) {
      const { item } = read;
      const joiner = joiners[item.kind];
      if (item.kind === 'document' && evidence?.kind === 'sentence') {
        const { match = joiner.byText(item), clash } = joiner.byId(item, this.#leewayOf(read));
        yield { entry: read, match, clash };
        const id = (match ?? this.#added.at(-1)![1]).document;
        current = {
          name: item.id,
          id,
          own: new ItemIndex(this.#members.get(id)).file(),
          twins: new Set([undefined, id]),
        };
        continue;
      }
      if (item.document !== current.name) current = this.#documentOf(item, evidence);
      const entry = item.document === current.id ? read : { ...read, item: { ...item, document: current.id } };
      if (current.own && isBare(entry)) {
        this.#strays ??= new ItemIndex(this.#members.get(undefined));
        strays ??= this.#strays.file(corpus);
        yield { entry, match: this.#sentenceOf(current.own, strays, entry) };
        continue;
      }
      const joined = joiner.byId(item, this.#leewayOf(entry));
      const same = joined.match ?? joiner.sameText(item);
      if (same && isTelling(item)) current.twins.add(same.document);
      // Two documents may share a short sentence by chance.
      const elsewhere = current.name !== undefined && !current.twins.has(same?.document);
      if (joined.match && elsewhere && current.id !== current.name) yield { entry };
      else if (joined.match || !same || elsewhere) yield { ...joined, entry };
      else if (waiting.push({ ...joined, entry }) === mostWaiting) yield* byText();
    }
    yield* byText();
    for (const [kind, known] of this.#added) {
      this.#index(kind, known);
      corpus.add(known);
    }
    this.#added = [];
  }
}
