/** The words that the silver rules name. */
import { relationByConnective } from '../hca/connectives.ts';
import { type Coordination, isAdverbial, isCoordination, type Subordination } from '../hca/relations.ts';
import { verbSet } from '../hca/reporting-verbs.ts';

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

export const copulas = wordSet(`be am is are was were been being 's 're 'm ’s ’re ’m 是`);

/** After these, *if*, *when* and *where* open a question rather than an adverbial. */
export const askingVerbs = verbSet(
  'ask wonder know see tell check decide determine remember explain understand show find learn doubt say',
  'knew known saw seen seeing told understood shown found said sure',
);

/** Participles that work as prepositions. */
export const participialPrepositions = wordSet(
  'according including regarding concerning following depending excluding',
);

/** Words that name an adverbial only where the parse shows that they open one. */
const adverbialsInContext: Readonly<Partial<Record<Subordination, string>>> = {
  Time: 'upon, on',
  Place: 'where',
  Condition: 'provided, providing, assuming, except',
  Concession: 'whereas, whether, however, albeit',
  Reason: "for, because of, cause, 'cause, cuz",
  Purpose: 'in order for',
  Manner: 'by, without, with, like, how',
  Comparison: 'rather than, instead of',
};

export const adverbialByConnective = new Map([
  ...[...relationByConnective].filter(([, relation]) => isAdverbial(relation)),
  ...Object.entries(adverbialsInContext).flatMap(([relation, list]) =>
    list.split(', ').map((text) => [text, relation] as const),
  ),
]) as ReadonlyMap<string, Subordination>;

export const connectiveOpeners: ReadonlySet<string> = new Set(
  [...adverbialByConnective.keys()].map((text) => text.split(' ')[0]),
);

export const coordinators = new Map([
  ...[...relationByConnective].filter(([, relation]) => isCoordination(relation)),
  ['&', 'And'],
  ['plus', 'And'],
]) as ReadonlyMap<string, Coordination>;

export const commas = wordSet(', -- — – - ( -lrb- ，');
/** Punctuation that parts two sentences of one item. */
export const stops = /^(?:[.!?…。！？]+|[;；:：])$/;
export const fullStop = /^(?:\.|\.*[!?][.!?]*|[。！？]+)$/;
/** Some tokenisers split the full stop off these. */
export const abbreviations = wordSet('mr mrs ms dr prof st jr inc corp co ltd no vs etc al fig');
export const openingBrackets = wordSet('( [ { -lrb- -lsb- -lcb- （ 《');
export const relativePronouns = wordSet('which whom whose');
/** Tagged like prepositions, but part of the clause that follows. */
export const subordinators = wordSet('that if because although though while unless since whereas so');
