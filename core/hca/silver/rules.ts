/** Which phrases are clauses, and how each relates to its matrix. In both tables the first row that applies decides. */
import type { Subordination } from '../relations.ts';
import { isWh, type Role, type Tagged } from './candidate.ts';
import { copulas, participialPrepositions } from './lexicon.ts';
import { type Phrase, stopAt } from './phrase.ts';

/** A phrase in its sentence. */
export interface Site extends Tagged {
  readonly phrase: Phrase;
  readonly matrix: Phrase;
  readonly matrixIsClause: boolean;
}

type Test = (site: Site) => boolean;

interface Rule<Verdict> {
  readonly example: string;
  /** Without roles, the row is for every phrase. */
  readonly roles?: readonly Role[];
  readonly when?: Test;
  readonly verdict: Verdict;
}

/** A bare verb with a subject is a subjunctive, except in *let me go*. */
const finite: Test = ({ phrase: { form, hasSubject, role } }) =>
  form === 'finite' || (form === 'bare' && hasSubject && role !== 'open');
const verbless: Test = ({ phrase }) => phrase.form === 'verbless' && !phrase.hasSubject;
const ownSentence: Test = (site) => stopAt(site, site.phrase.start - 1, -1) || (fronted(site) && stopAt(site, site.phrase.end, 1));
const setOff: Test = ({ phrase }) => phrase.setOff && phrase.form !== 'verbless';
const participle: Test = ({ phrase }) => phrase.form === 'ing' || phrase.form === 'ed';
const infinitive: Test = ({ phrase }) => phrase.form === 'infinitive';
const imperative: Test = ({ phrase }) => phrase.form === 'bare';
const introduced: Test = ({ phrase }) => phrase.subordinator?.adverbial !== undefined;
const preposition: Test = ({ phrase, words }) => participialPrepositions.has(words[phrase.predicate]);
const loneWord: Test = ({ phrase }) => phrase.end - phrase.start === 1;
const followsClause: Test = ({ matrixIsClause }) => matrixIsClause;
const fronted: Test = ({ phrase }) => phrase.end <= phrase.governor;
const afterCopula: Test = ({ phrase, words }) => copulas.has(words[phrase.governor]);
const openedBy =
  (...texts: string[]): Test =>
  ({ phrase }) =>
    texts.includes(phrase.subordinator?.text ?? '');
const complementiser: Test = ({ phrase: { subordinator }, tags }) =>
  subordinator !== undefined && !isWh(tags[subordinator.range[1] - 1]) && /^(?:that|whether)$/.test(subordinator.text);
/** *It is clear that …*: an adjective whose subject is *it*. */
const extraposed: Test = ({ phrase, matrix, words, tags }) =>
  tags[phrase.governor]?.[0] === 'J' && words.slice(matrix.start, phrase.governor).includes('it');
const ofDegree: Test = ({ phrase, matrix, words }) =>
  words.slice(matrix.start, phrase.start).some((word) => word === 'so' || word === 'such');
const all =
  (...tests: Test[]): Test =>
  (site) =>
    tests.every((test) => test(site));

// prettier-ignore
export const clauseRules: readonly Rule<boolean>[] = [
  { example: 'we won . | Well done', roles: ['juxtaposed'], when: ownSentence, verdict: true },
  { example: 'a free car park ( first hour only )', when: verbless, verdict: false },
  { example: 'we stayed | and watched the sea', roles: ['conjunct'], when: followsClause, verdict: true },
  { example: 'we tried to stay , | but failed', roles: ['conjunct'], when: setOff, verdict: true },
  { example: 'it rained , | we stayed', roles: ['juxtaposed'], verdict: true },
  { example: 'he knows | that we left', when: finite, verdict: true },
  { example: 'all of them , including me', when: preposition, verdict: false },
  { example: 'a word spoken', when: loneWord, verdict: false },
  { example: 'she said : | go home', roles: ['complement'], when: imperative, verdict: true },
  { example: 'he left , | waving his hat', roles: ['adverbial', 'adnominal', 'relative', 'open'], when: setOff, verdict: true },
  { example: 'he wants to leave', verdict: false },
];

/** `connective` stands for the adverbial that the subordinator names. */
// prettier-ignore
export const labelRules: readonly Rule<Subordination | 'connective'>[] = [
  { example: 'what we need | is time', roles: ['subject'], verdict: 'Subjective' },
  { example: 'the reason is | that we left', roles: ['complement', 'open'], when: afterCopula, verdict: 'Predicative' },
  { example: 'it is clear | that we left', roles: ['complement'], when: extraposed, verdict: 'Subjective' },
  { example: 'he knows | that we left', roles: ['complement'], verdict: 'Objective' },
  { example: 'the fact | that we left', roles: ['adnominal'], when: complementiser, verdict: 'Appositive' },
  { example: 'one question : | who left', roles: ['appositive'], verdict: 'Appositive' },
  { example: 'the man | who left', roles: ['relative', 'adnominal'], verdict: 'Relative' },
  { example: 'we left , | which helped', when: openedBy('which'), verdict: 'Relative' },
  { example: 'we left | because it rained', when: introduced, verdict: 'connective' },
  { example: 'so cold | that we left', when: all(openedBy('that'), ofDegree), verdict: 'Result' },
  { example: 'to keep warm , | we ran', when: infinitive, verdict: 'Purpose' },
  { example: 'he left , | waving his hat', when: participle, verdict: 'Manner' },
  { example: 'had we known , | we would have left', when: all(finite, fronted), verdict: 'Condition' },
  { example: 'any other adverbial', verdict: 'Adverbial' },
];

function decide<Verdict>(rules: readonly Rule<Verdict>[], site: Site): Verdict {
  return rules.find(({ roles, when }) => (roles?.includes(site.phrase.role) ?? true) && (when?.(site) ?? true))!
    .verdict;
}

export function countsAsClause(site: Site): boolean {
  return decide(clauseRules, site);
}

export function subordinationOf(site: Site): Subordination {
  const verdict = decide(labelRules, site);
  return verdict === 'connective' ? site.phrase.subordinator!.adverbial! : verdict;
}
