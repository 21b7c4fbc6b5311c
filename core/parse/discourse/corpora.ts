/** Which corpus a document is from: among those that the networks know, and among those that a model learnt from. */
import { guessRelationSet } from '../../discourse/relations/sets.ts';
import { groupBy } from '../../group.ts';
import { languageOf } from '../../text/item.ts';
import { argmax } from '../softmax.ts';
import type { Annotated } from './lesson.ts';
import { Features, type Linear, scoresOf } from './linear.ts';
import { passageOf } from './passage.ts';
import { trainSvm } from './svm.ts';

export const encoders = ['discourse-encoder', 'discourse-english', 'discourse-chinese'] as const;
export type EncoderName = (typeof encoders)[number];

/** For each corpus, the network with its segmenter and the head for its relations. */
export const knownCorpora = {
  cdtb: { encoder: 'discourse-encoder', head: 'cdtb' },
  scicdtb: { encoder: 'discourse-encoder', head: 'scidtb' },
  scidtb: { encoder: 'discourse-english', head: 'scidtb' },
  gum: { encoder: 'discourse-english', head: 'gum' },
  gcdt: { encoder: 'discourse-chinese', head: 'gum' },
} as const satisfies Record<string, { encoder: EncoderName; head: string }>;

export type KnownCorpus = keyof typeof knownCorpora;

export function languageIn(documents: readonly Annotated[]): 'zh' | 'en' {
  return 2 * documents.filter(({ text }) => languageOf(text) === 'zh').length > documents.length ? 'zh' : 'en';
}

function schemeIn(documents: readonly Annotated[]): string {
  return guessRelationSet(documents.flatMap(({ tree }) => tree.units.map((unit) => unit.original ?? unit.relation)));
}

/** The known corpus that is most like the documents. */
export function nearestCorpus(documents: readonly Annotated[]): KnownCorpus {
  const scheme = schemeIn(documents);
  if (languageIn(documents) === 'en') return scheme === 'scidtb' ? 'scidtb' : 'gum';
  return scheme === 'scidtb' ? 'scicdtb' : scheme === 'gum' ? 'gcdt' : 'cdtb';
}

/** The weight of a model's own boundary classifier. The general networks need less help in their own schemes. */
export function boundarySay(documents: readonly Annotated[]): number {
  const { encoder, head } = knownCorpora[nearestCorpus(documents)];
  return encoder !== 'discourse-encoder' && schemeIn(documents) === head ? 0.5 : 1;
}

/**
 * The documents by corpus, the largest first. Only the unified labels bring corpora together; under any others there
 * is one, with no name. Documents that name no corpus, or all the same one, are told apart by their original labels.
 */
export function byCorpus(documents: readonly Annotated[]): { name: string | undefined; documents: Annotated[] }[] {
  const unified = documents[0].tree.relationSet === 'unified';
  const named = documents.some(({ corpus }) => corpus !== documents[0].corpus);
  const groups = [...groupBy(documents, (each) => (unified ? (named && each.corpus) || schemeIn([each]) : ''))];
  return groups
    .sort((a, b) => b[1].length - a[1].length)
    .map(([corpus, own]) => {
      const name = groups.length > 1 ? corpus : undefined;
      return { name, documents: own.map((each) => ({ ...each, corpus: name })) };
    });
}

function wordFeatures(text: string): Features {
  const [{ bag }] = passageOf({ text, units: [{ span: [0, Math.min(text.length, 2000)] }] });
  return new Features().addBag(0, bag, 3);
}

/** A classifier for the documents that do not say which of the corpora they are from. */
export function trainCorpora(corpora: readonly (readonly Annotated[])[], random: () => number): Linear {
  const examples = corpora.flatMap((own, label) => own.map(({ text }) => ({ features: wordFeatures(text), label })));
  return trainSvm(examples, corpora.length, 1, random);
}

/** The place among `names` of the document's own corpus, or else of the one that its words suggest. */
export function corpusAmong(
  names: readonly (string | undefined)[],
  classifier: Linear | undefined,
  { text, corpus }: Pick<Annotated, 'text' | 'corpus'>,
): number {
  if (!classifier) return 0;
  return names.includes(corpus) ? names.indexOf(corpus) : argmax(scoresOf(classifier, wordFeatures(text)));
}
