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

/** A clause completes these as it does a copula: *it seems that …*. */
export const seemingVerbs = verbSet('seem appear remain', 'become becomes became');
/** And these, after *like* or *as if*. */
export const senseVerbs = verbSet('seem appear look sound feel', 'felt');
/** These take an object and a bare infinitive: *we saw them leave*. */
export const bareInfinitiveVerbs = verbSet('help make watch', 'let lets letting made saw seen heard');
/** After these, *that* opens what is felt, however strongly: *so glad that …*. */
export const feelings = wordSet('glad happy sorry sure certain proud pleased grateful thankful afraid aware confident');

/** Participles that work as prepositions. */
export const participialPrepositions = wordSet(
  'according including regarding concerning following depending excluding given based compared owing barring pending',
);

/** Participles whose own meaning tells the kind of adverbial. */
export const participles = {
  cause: wordSet(
    `being knowing believing thinking fearing feeling wanting wishing needing lacking realizing realising suspecting
    sensing worried frightened exhausted encouraged inspired motivated convinced alarmed terrified startled
    tired angered embarrassed unable`,
  ),
  goal: wordSet('hoping aiming seeking intending'),
  effect: wordSet(
    `causing making leaving resulting leading killing injuring wounding destroying creating allowing enabling forcing
    prompting rendering ensuring triggering sparking preventing reducing increasing producing yielding
    giving letting raising bringing generating attracting guaranteeing highlighting suggesting indicating limiting
    lowering boosting damaging eliminating earning sending meaning implying`,
  ),
  manner: wordSet(
    `using smiling laughing grinning crying shouting singing humming whistling muttering waving holding carrying wearing
    clutching staring looking watching waiting trembling shaking nodding saying gazing glancing mumbling whispering
    sobbing panting gasping lying sitting standing leaning walking running pointing dragging calling talking telling
    adding citing noting arguing claiming declaring asking wrapped armed dressed accompanied`,
  ),
};

/** Words that name an adverbial only where the parse shows that they open one. */
const adverbialsInContext: Readonly<Partial<Record<Subordination, string>>> = {
  Time: `upon, on, til, 'til, whereupon, the moment, the minute, the instant, the second, next time, the next time,
    any time, anytime, just when, prior to, even as, the first time, the last time, until such time as`,
  Place: 'where, everywhere, anywhere, everywhere that, whither, whence',
  Condition: `provided, providing, assuming, suppose, supposing, except, as far as, so far as, in the event, if only,
    if and only if, if and to the extent that, provided always that, provided further that, provided , however , that,
    except as, except where, except when, except if, except insofar as, save where, save as`,
  Concession: `whereas, whether, however, albeit, whoever, whichever, much as, not that, except that, regardless of,
    irrespective of, notwithstanding, notwithstanding that, save that, for all that, even where`,
  Reason: "for, because of, cause, 'cause, ‘cause, cuz, 'cuz, ‘cuz, coz, in that, considering",
  Result: 'so much so that, to the point that, to the point where, with the consequence that',
  Purpose: 'in order for, for fear, to the end that, just in case',
  Manner: 'by, without, with, like, how, the way, the same way, in the same way that',
  Comparison: 'rather than, instead of',
};

export const adverbialByConnective = new Map([
  ...[...relationByConnective].filter(([, relation]) => isAdverbial(relation)),
  ...Object.entries(adverbialsInContext).flatMap(([relation, list]) =>
    list.split(/(?<! ),\s+/).map((text) => [text, relation] as const),
  ),
]) as ReadonlyMap<string, Subordination>;

const longestConnective = Math.max(...[...adverbialByConnective.keys()].map((text) => text.split(' ').length));
const connectiveOpeners = new Set([...adverbialByConnective.keys()].map((text) => text.split(' ')[0]));

/** The end of the longest adverbial connective that begins at `start` and ends by `limit`. */
export function connectiveEnd(words: readonly string[], start: number, limit: number): number | undefined {
  let text = words[start];
  let found: number | undefined;
  const last = connectiveOpeners.has(text) ? Math.min(limit, start + longestConnective) : start;
  for (let end = start + 1; end <= last; text += ` ${words[end++]}`) if (adverbialByConnective.has(text)) found = end;
  return found;
}

/** The words from which UD hangs the clause that their connective opens: *as soon as*, *provided that*. */
export const connectiveHeads = wordSet(
  `soon long far time moment minute instant second way case condition event extent result consequence end point grounds fear matter
  regardless irrespective provided providing given assuming supposing considering seeing granted insofar inasmuch now
  everywhere anywhere anytime`,
);

/** Connectives that are as often plain adverbs. */
export const adverbs = wordSet('as however once otherwise though before since after anywhere everywhere');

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
export const closingBrackets = wordSet(') ] } -rrb- -rsb- -rcb- ） 》');
export const relativePronouns = wordSet('which whom whose');
/** Tagged like prepositions, but part of the clause that follows. */
export const subordinators = wordSet('that if because although though while unless since whereas so');
