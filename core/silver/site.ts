/** The questions that the rules ask of a phrase. */
import { sayingVerbs } from '../hca/reporting-verbs.ts';
import { contentNoun } from '../hca/word-classes.ts';
import { formOfTag, isNoun, isWh, type Tagged } from './candidate.ts';
import {
  askingVerbs,
  bareInfinitiveVerbs,
  copulas,
  feelings,
  participialPrepositions,
  relativePronouns,
  seemingVerbs,
  senseVerbs,
} from './lexicon.ts';
import { fullStopAt, type Phrase, stopAt } from './phrase.ts';

/** A phrase in its sentence. */
export interface Site extends Tagged {
  readonly phrase: Phrase;
  readonly matrix: Phrase;
  readonly matrixIsClause: boolean;
}

export type Test = (site: Site) => boolean;

export const not =
  (test: Test): Test =>
  (site) =>
    !test(site);

/** A bare verb with a subject is a subjunctive, except in *let me go*. */
export const finite: Test = ({ phrase: { form, hasSubject, role, governor, subordinator }, words }) =>
  form === 'finite' ||
  (form === 'bare' && hasSubject && role !== 'open' && (!!subordinator || !bareInfinitiveVerbs.has(words[governor])));
export const imperative: Test = ({ phrase }) => phrase.form === 'bare';
export const infinitive: Test = ({ phrase }) => phrase.form === 'infinitive';
export const participle: Test = ({ phrase }) => phrase.form === 'ing' || phrase.form === 'ed';
export const verbless: Test = ({ phrase }) => phrase.form === 'verbless';
export const preposition: Test = ({ phrase, words }) => participialPrepositions.has(words[phrase.predicate]);
export const loneWord: Test = ({ phrase }) => phrase.end - phrase.start === 1;

export const setOff: Test = ({ phrase }) => phrase.setOff && phrase.form !== 'verbless';
export const fronted: Test = ({ phrase }) => phrase.end <= phrase.governor;
export const besideClause: Test = ({ matrixIsClause }) => matrixIsClause;
export const afterCopula: Test = ({ phrase, words }) => copulas.has(words[phrase.governor]);
export const afterLinkingVerb: Test = (site) => {
  const { governor, start } = site.phrase;
  if (start < governor || start > governor + 3 || site.phrase.setOff) return false;
  const verb = site.words[governor];
  if (openedBy('like', 'as if', 'as though')(site)) return start === governor + 1 && senseVerbs.has(verb);
  return seemingVerbs.has(verb) && !introduced(site);
};
/** A question or a free relative, as in *about | what we saw*. */
export const afterPreposition: Test = ({ phrase: { start, subordinator, role }, words, tags }) =>
  /^(?:IN|TO)$/.test(tags[start - 1]) &&
  (isWh(tags[start]) || words[start] === 'whether') &&
  !(role === 'relative' && relativePronouns.has(subordinator?.text ?? '')) &&
  !/^(?:than|like|as|that|because)$/.test(words[start - 1]);
export const afterNoun: Test = ({ phrase, tags }) =>
  tags[phrase.start - 1] === '.' && isNoun(tags[phrase.start - 2] ?? '');
export const ofAdjective: Test = ({ phrase, tags }) =>
  tags[phrase.governor]?.[0] === 'J' && phrase.start === phrase.governor + 1;
export const ofContentNoun: Test = ({ phrase, words }) => contentNoun.test(words[phrase.governor] ?? '');
export const ownSentence: Test = (site) => {
  const { start, end, governor } = site.phrase;
  if (governor < 0) return true;
  // One that interrupts its matrix, as in brackets, is no sentence.
  const interrupts = site.matrix.start < start && end < site.matrix.end && !stopAt(site, end, 1);
  if (interrupts || !site.matrixIsClause) return false;
  // After a colon or a semicolon, words with no verb are a list or an apposition.
  const parted = verbless(site) ? fullStopAt : stopAt;
  return parted(site, start - 1, -1) || (end <= site.matrix.predicate && parted(site, end, 1));
};

/** One more verb of the same form, with nothing of its own but an object that it may share. */
export const compoundVerb: Test = ({
  phrase: { start, predicate, end, coordinator, hasSubject },
  matrix,
  words,
  tags,
}) => {
  if (hasSubject || predicate !== start + (coordinator ? 1 : 0) || tags[predicate] !== tags[matrix.predicate])
    return false;
  const before = start - (words[start - 1] === ',' ? 2 : 1);
  const inSeries = before === matrix.predicate || (tags[before] === tags[predicate] && words[before - 1] === ',');
  return inSeries && (end === predicate + 1 || /^(?:[NJD]|PRP|CD)/.test(tags[predicate + 1]));
};
/** *to sit down and read* */
export const underOneTo: Test = ({ phrase, matrix }) =>
  matrix.form === 'infinitive' && phrase.form === 'bare' && !phrase.hasSubject;

/** A participle with words of its own after it, which runs to the end of its matrix. */
export const reducedRelative: Test = ({ phrase: { form, hasSubject, start, predicate, end }, matrix, words, tags }) =>
  (form === 'ed' || (form === 'ing' && start === predicate)) &&
  !hasSubject &&
  end - start > 2 &&
  (end >= matrix.end || (start > matrix.predicate && (tags[end] === 'CC' || /^[,;.]$/.test(words[end]))));

export const introduced: Test = ({ phrase }) => phrase.subordinator?.adverbial !== undefined;
export const openedBy =
  (...texts: string[]): Test =>
  ({ phrase }) =>
    texts.includes(phrase.subordinator?.text ?? '');
export const complementiser: Test = (site) =>
  openedBy('that', 'whether')(site) && !isWh(site.tags[site.phrase.subordinator!.range[0]]);

export const unmarked: Test = ({ phrase }) => !phrase.subordinator;
export const thatOrNothing: Test = (site) => unmarked(site) || (openedBy('that')(site) && complementiser(site));

/** *We made it clear that …* */
export const extraposedObject: Test = ({ phrase: { governor, start }, words, tags }) =>
  start > governor &&
  words[governor - 1] === 'it' &&
  formOfTag.has(tags[governor - 2]) &&
  !copulas.has(words[governor - 2]);
/** *It is clear that …*: an adjective whose subject is *it*. */
export const extraposed: Test = ({ phrase, matrix, words, tags }) =>
  tags[phrase.governor]?.[0] === 'J' && words.slice(matrix.start, phrase.governor).includes('it');
/** *so cold*, *such a storm* or *cold enough*, shortly before the phrase. */
export const ofDegree: Test = ({ phrase: { start, governor, role }, matrix, words, tags }) => {
  const from =
    role === 'adverbial' ? matrix.start : Math.max(matrix.start, governor - (tags[governor]?.[0] === 'N' ? 3 : 1));
  for (let at = from; at < (role === 'adverbial' ? start : governor); at++) {
    if (words[at] === 'so' && /^(?:JJ|RB|VBN)$/.test(tags[at + 1]) && !feelings.has(words[at + 1])) return true;
    if (words[at] === 'such' ? words[at + 1] !== 'as' : words[at] === 'enough' && role === 'adverbial') return true;
  }
  return false;
};
const verbLength = ({ tags }: Tagged, verb: number): number => (tags[verb + 1] === 'RP' ? 2 : 1);
const asking = openedBy('if', 'whether', 'whether or not', 'how', 'where', 'why');
export const asked: Test = (site) => {
  const { start, governor, setOff } = site.phrase;
  const verb = site.words[governor];
  // *ask them if …*
  const near = start > governor && start <= governor + (verb?.startsWith('ask') ? 3 : verbLength(site, governor));
  return near && !setOff && askingVerbs.has(verb) && asking(site);
};
/** Right after a verb of saying and its comma or colon: *she pointed out , we were late*. */
export const announced: Test = (site) => {
  const { phrase, matrix, words } = site;
  const mark = matrix.predicate + verbLength(site, matrix.predicate);
  const says =
    sayingVerbs.has(words[matrix.predicate]) || /^point\w* out$/.test(words.slice(matrix.predicate, mark).join(' '));
  return (
    says && matrix.role === 'main' && /^[,:]$/.test(words[mark]) && phrase.start <= mark + 2 && !phrase.coordinator
  );
};
export const ofSayingVerb: Test = ({ matrix, phrase, words }) =>
  sayingVerbs.has(words[matrix.predicate]) && matrix.predicate < phrase.governor;
/** *at the station where …*, but not *put the book where …* */
export const afterPlace: Test = ({ phrase: { start }, matrix, tags }) =>
  tags[start - 1]?.[0] === 'N' &&
  tags.slice(Math.max(matrix.predicate, start - 6), start).some((tag) => tag === 'IN' || tag === 'TO');
/** *it rained , so we left* and *we left , for it rained*, which parsers take for two clauses side by side. */
export const consequence: Test = (site) =>
  openedBy('so', 'for')(site) &&
  (openedBy('so')(site) ||
    (finite(site) && site.phrase.opener === site.phrase.start) ||
    site.tags[site.phrase.start] === 'CC') &&
  !site.phrase.coordinator &&
  site.phrase.start > site.matrix.predicate &&
  !fullStopAt(site, site.phrase.start - 1, -1);
/** *the more you pay , the less you get* */
export const proportional: Test = ({ phrase: { start }, words, tags }) =>
  words[start] === 'the' && /^(?:JJR|RBR)$/.test(tags[start + 1]);
/** *had we known* */
export const inverted: Test = ({ phrase, words }) =>
  phrase.hasSubject && /^(?:had|should|were)$/.test(words[phrase.start]);
