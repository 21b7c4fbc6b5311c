/** The sentences around a sentence: from its document, or in an annotator's project from what the work package brought. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { type PassageSentence, passageSentenceSchema, type SentenceContext } from '../../core/text/context.ts';
import { type Document, documentOf, placedSentences } from './documents.ts';
import type { Project } from './project.ts';
import type { ItemHead } from './store/items.ts';
import { contextName } from './team/archive.ts';
import { campaignOf, packageOf } from './team/campaign.ts';
import { projectText } from './team/texts.ts';

/** Sentences on each side. */
const reach = 4;

/** Whether CoNLL-U marks a paragraph at a sentence, or at the one whose beginning it has. */
function marksParagraph({ items, sources }: Project, head: ItemHead): boolean {
  const opening = (other: ItemHead): boolean => other.text.startsWith(head.text) || head.text.startsWith(other.text);
  return items
    .family(head)
    .filter(opening)
    .map(({ id }) => sources.of(id))
    .flatMap(({ analyses, records }) => [...analyses.map(({ source }) => source), ...records.map(({ text }) => text)])
    .some((source) => /^\s*#\s*newpar(?!\w)/im.test(source));
}

function sentenceAt(project: Project, document: Document, at: number): PassageSentence {
  const placed = placedSentences(document);
  const { head, span } = placed[at];
  const before = placed[at - 1]?.span;
  const afterBreak = !!span && !!before && document.item!.text.slice(before[1], span[0]).includes('\n');
  return { number: at + 1, text: head.text, opensParagraph: at === 0 || afterBreak || marksParagraph(project, head) };
}

function placesAround(at: number, count: number): number[] {
  const first = Math.max(0, at - reach);
  return Array.from({ length: Math.min(count, at + reach + 1) - first }, (_, step) => first + step);
}

const packedSchema = z.array(
  z.object({
    document: z.string(),
    sentenceCount: z.int(),
    /** Those of the package have their `key`. */
    sentences: z.array(passageSentenceSchema.extend({ key: z.string().optional() })),
  }),
);
type Packed = z.output<typeof packedSchema>[number];

/** The text around the sentences of a work package, if they have any. */
export function contextToPack(project: Project, ids: ReadonlySet<string>): string | undefined {
  const heads = [...ids].flatMap((id) => project.items.head(id) ?? []).filter(({ kind }) => kind === 'sentence');
  const documents = new Set(heads.flatMap((head) => documentOf(project, head) ?? []));
  const packed = [...documents].map((document): Packed => {
    const { sentences } = document;
    const places = sentences.flatMap(({ id }, at) => (ids.has(id) ? placesAround(at, sentences.length) : []));
    return {
      document: document.id,
      sentenceCount: sentences.length,
      sentences: [...new Set(places)].map((at) => ({
        ...sentenceAt(project, document, at),
        key: ids.has(sentences[at].id) ? sentences[at].key : undefined,
      })),
    };
  });
  return packed.length > 0 ? JSON.stringify(packed) : undefined;
}

const unpacked = new WeakMap<Project, { stamp?: number; byKey: Map<string | undefined, Packed> }>();

/** Context is only an aid, so a file that cannot be read gives none. */
function readPacked(project: Project): Packed[] {
  try {
    return packedSchema.parse(JSON.parse(projectText(project, contextName)!));
  } catch {
    return [];
  }
}

function packedFor(project: Project, head: ItemHead): Packed | undefined {
  const stamp = statSync(join(project.path, contextName), { throwIfNoEntry: false })?.mtimeMs;
  if (!unpacked.has(project) || unpacked.get(project)!.stamp !== stamp) {
    const pairs = readPacked(project).flatMap((own) => own.sentences.map(({ key }) => [key, own] as const));
    unpacked.set(project, { stamp, byKey: new Map(pairs) });
  }
  const { byKey } = unpacked.get(project)!;
  return project.items.family(head).flatMap(({ key }) => byKey.get(key) ?? [])[0];
}

/** The annotator's own sentences are shown as they are now, corrected, split or joined. */
function packedContext(project: Project, head: ItemHead, packed: Packed): SentenceContext | undefined {
  const { items } = project;
  const current = packed.sentences.flatMap(({ key, ...sentence }): SentenceContext['passage'] => {
    const own = key === undefined ? undefined : items.keyed(key);
    if (!own) return [sentence];
    return items
      .heirs(own)
      .map(({ id, text }, at) => ({ ...sentence, id, text, opensParagraph: sentence.opensParagraph && at === 0 }));
  });
  const all = current.filter(({ id }, at) => id === undefined || id !== current[at - 1]?.id);
  const at = all.findIndex(({ id }) => id === head.id);
  if (at < 0) return undefined;
  const near = placesAround(at, all.length).map((place) => all[place]);
  const passage = near.filter(({ number }) => Math.abs(number - all[at].number) <= reach);
  const { document, sentenceCount } = packed;
  return { document, hasItem: items.head(document)?.kind === 'document', sentenceCount, passage };
}

/** Undefined for a document, and for a sentence that belongs to none. */
export function contextOf(project: Project, head: ItemHead): SentenceContext | undefined {
  const document = head.kind === 'sentence' ? documentOf(project, head) : undefined;
  if (!document) return undefined;
  if (packageOf(project)) {
    const packed = packedFor(project, head);
    if (packed) return packedContext(project, head, packed);
    // A package has only some of a document's sentences, which need not be neighbours.
    if (
      campaignOf(project)
        .records('batch')
        .some(({ items }) => items.includes(head.id))
    )
      return undefined;
  }
  const { id, item, sentences } = document;
  const passage = placesAround(sentences.indexOf(head), sentences.length).map((at) => ({
    ...sentenceAt(project, document, at),
    id: sentences[at].id,
  }));
  return { document: id, hasItem: !!item, sentenceCount: sentences.length, passage };
}
