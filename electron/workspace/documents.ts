/** Which sentences make up which document. */
import { inTextOrder, locateSentences } from '../../core/text/locate.ts';
import { skeleton } from '../../core/text/skeleton.ts';
import type { Span } from '../../core/text/span.ts';
import type { Project } from './project.ts';
import type { ItemHead, Items } from './store/items.ts';

/** A document item, the sentences that name one document, or both. Nothing in it has been removed. */
export interface Document {
  /** Its item's id, or else the name that its sentences give it. */
  readonly id: string;
  readonly item?: ItemHead;
  /** In the order of its text. */
  readonly sentences: readonly ItemHead[];
}

export interface PlacedSentence {
  readonly head: ItemHead;
  /** In the text of the document's item, if there is one and it has the sentence. The words there may differ a little. */
  readonly span?: Span;
}

interface Index {
  readonly stamp: string;
  readonly all: readonly Document[];
  readonly byPosition: readonly (Document | undefined)[];
}

const indexes = new WeakMap<Items, Index>();
const placings = new WeakMap<Document, readonly PlacedSentence[]>();

/** Of documents that came under one id, a sentence belongs to the one that was imported with it, or else to one that has its words. */
function ownerOf(sentence: ItemHead, namesakes: readonly ItemHead[], lettersOf: (head: ItemHead) => string): ItemHead {
  if (namesakes.length === 1) return namesakes[0];
  return (
    namesakes.find((head) => head.import !== undefined && head.import === sentence.import) ??
    namesakes.find((head) => lettersOf(head).includes(skeleton(sentence.text))) ??
    namesakes[0]
  );
}

function indexOf(items: Items): Index {
  const { heads } = items;
  const stamp = `${items.epoch} ${heads.length}`;
  const known = indexes.get(items);
  if (known?.stamp === stamp) return known;

  // A removed document keeps its sentences from passing to a namesake.
  const named = new Map<string, ItemHead[]>();
  for (const head of items.all) {
    if (head.kind !== 'document') continue;
    for (const name of [head.id, ...head.aliases]) {
      if (!named.has(name)) named.set(name, []);
      named.get(name)![name === head.id ? 'unshift' : 'push'](head);
    }
  }
  const letters = new Map<ItemHead, string>();
  const lettersOf = (head: ItemHead): string => letters.get(head) ?? letters.set(head, skeleton(head.text)).get(head)!;

  const documents = new Map<string, Omit<Document, 'sentences'> & { sentences: ItemHead[] }>();
  const byPosition = heads.map((head) => {
    const namesakes = head.document === undefined ? undefined : named.get(head.document);
    const item = head.kind === 'document' ? head : namesakes && ownerOf(head, namesakes, lettersOf);
    const id = item?.id ?? head.document;
    if (id === undefined) return undefined;
    if (!documents.has(id)) documents.set(id, { id, item: item && items.head(id), sentences: [] });
    const document = documents.get(id)!;
    if (head.kind === 'sentence') document.sentences.push(head);
    return document;
  });
  // Sentences that came apart from the rest, in another import or an update, may be anywhere in the project.
  for (const document of documents.values()) {
    const { item, sentences } = document;
    if (item && sentences.some(({ position }, at) => position !== sentences[0].position + at))
      document.sentences = inTextOrder(item.text, sentences);
  }
  const index = { stamp, all: [...documents.values()], byPosition };
  indexes.set(items, index);
  return index;
}

/** In the order in which they first appear. */
export function documentsOf({ items }: Pick<Project, 'items'>): readonly Document[] {
  return indexOf(items).all;
}

/** The document that an item is, or that a sentence belongs to. A removed item has none. */
export function documentOf({ items }: Pick<Project, 'items'>, head: ItemHead): Document | undefined {
  const { byPosition } = indexOf(items);
  return items.heads[head.position] === head ? byPosition[head.position] : undefined;
}

/** Every item, with each document and its sentences together where the first of them stands. */
export function groupedHeads({ items }: Pick<Project, 'items'>): readonly ItemHead[] {
  const { all, byPosition } = indexOf(items);
  if (all.length === 0) return items.heads;
  const waiting = new Set(all);
  return items.heads.flatMap((head) => {
    const document = byPosition[head.position];
    if (!document) return head;
    if (!waiting.delete(document)) return [];
    return document.item ? [document.item, ...document.sentences] : document.sentences;
  });
}

/** A document's sentences with their spans in its text. Ask for the document anew once an item has changed. */
export function placedSentences(document: Document): readonly PlacedSentence[] {
  if (!placings.has(document)) {
    const { item, sentences } = document;
    const texts = sentences.map(({ text }) => text);
    const spans = item ? locateSentences(item.text, texts) : [];
    placings.set(
      document,
      sentences.map((head, index) => ({ head, span: spans[index] })),
    );
  }
  return placings.get(document)!;
}
