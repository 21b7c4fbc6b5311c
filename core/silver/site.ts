/** The questions that the rules ask of a phrase. */
import { isWh, type Tagged } from './candidate.ts';
import { askingVerbs, copulas, participialPrepositions } from './lexicon.ts';
import { type Phrase, stopAt } from './phrase.ts';

/** A phrase in its sentence. */
export interface Site extends Tagged {
  readonly phrase: Phrase;
  readonly matrix: Phrase;
  readonly matrixIsClause: boolean;
}

export type Test = (site: Site) => boolean;

/** A bare verb with a subject is a subjunctive, except in *let me go*. */
export const finite: Test = ({ phrase: { form, hasSubject, role } }) =>
  form === 'finite' || (form === 'bare' && hasSubject && role !== 'open');
export const imperative: Test = ({ phrase }) => phrase.form === 'bare';
export const infinitive: Test = ({ phrase }) => phrase.form === 'infinitive';
export const participle: Test = ({ phrase }) => phrase.form === 'ing' || phrase.form === 'ed';
export const perfect: Test = ({ phrase, words }) => words[phrase.start] === 'having' && phrase.predicate > phrase.start;
export const verbless: Test = ({ phrase }) => phrase.form === 'verbless' && !phrase.hasSubject;
export const preposition: Test = ({ phrase, words }) => participialPrepositions.has(words[phrase.predicate]);
export const loneWord: Test = ({ phrase }) => phrase.end - phrase.start === 1;

export const setOff: Test = ({ phrase }) => phrase.setOff && phrase.form !== 'verbless';
export const fronted: Test = ({ phrase }) => phrase.end <= phrase.governor;
export const besideClause: Test = ({ matrixIsClause }) => matrixIsClause;
export const afterCopula: Test = ({ phrase, words }) => copulas.has(words[phrase.governor]);
export const ownSentence: Test = (site) => {
  const { start, end, governor } = site.phrase;
  if (governor < 0) return true;
  // One that interrupts its matrix, as in brackets, is no sentence.
  const interrupts = site.matrix.start < start && end < site.matrix.end && !stopAt(site, end, 1);
  if (interrupts || !site.matrixIsClause) return false;
  return stopAt(site, start - 1, -1) || (end <= site.matrix.predicate && stopAt(site, end, 1));
};

/** A second verb of the same form, with nothing but a comma or a coordinator after the first. */
export const compoundVerb: Test = ({ phrase, matrix, words, tags }) =>
  phrase.predicate === phrase.start + (phrase.coordinator ? 1 : 0) &&
  phrase.start === matrix.predicate + (words[phrase.start - 1] === ',' ? 2 : 1) &&
  tags[phrase.predicate] === tags[matrix.predicate] &&
  !phrase.hasSubject;

/** A participle with words of its own after it, which runs to the end of its matrix. */
export const reducedRelative: Test = ({ phrase: { form, hasSubject, start, predicate, end }, matrix }) =>
  (form === 'ed' || (form === 'ing' && start === predicate)) && !hasSubject && end - start > 2 && end >= matrix.end;

export const introduced: Test = ({ phrase }) => phrase.subordinator?.adverbial !== undefined;
export const openedBy =
  (...texts: string[]): Test =>
  ({ phrase }) =>
    texts.includes(phrase.subordinator?.text ?? '');
export const complementiser: Test = (site) =>
  openedBy('that', 'whether')(site) && !isWh(site.tags[site.phrase.subordinator!.range[0]]);

/** *It is clear that …*: an adjective whose subject is *it*. */
export const extraposed: Test = ({ phrase, matrix, words, tags }) =>
  tags[phrase.governor]?.[0] === 'J' && words.slice(matrix.start, phrase.governor).includes('it');
export const ofDegree: Test = ({ phrase, matrix, words }) =>
  words.slice(matrix.start + 1, phrase.start).some((word) => word === 'so' || word === 'such');
export const asked: Test = (site) =>
  openedBy('if', 'whether', 'how')(site) &&
  askingVerbs.has(site.words[site.phrase.governor]) &&
  site.phrase.start === site.phrase.governor + 1;
/** *it rained , so we left*, which parsers take for two clauses side by side. */
export const consequence: Test = (site) =>
  openedBy('so')(site) && !site.phrase.coordinator && site.phrase.start > site.matrix.predicate && !ownSentence(site);
