/** Which phrases are clauses, and how each relates to its matrix. In each table the first row that applies decides. */
import { isAdverbial, type Subordination } from '../hca/relations.ts';
import { isReporting } from '../hca/reporting-verbs.ts';
import { adverbialRules } from './adverbials.ts';
import { isPeer, type Role } from './candidate.ts';
import type { Phrase } from './phrase.ts';
import * as is from './site.ts';

/** A row applies to a phrase that has one of its roles and passes all its tests. */
export type Rule<Verdict = Subordination | 'connective'> = readonly [
  example: string,
  verdict: Verdict,
  roles: readonly Role[] | 'any',
  ...tests: is.Test[],
];

const modifier: readonly Role[] = ['adverbial', 'adnominal', 'relative', 'open'];
const subordinating = is.openedBy(
  ...'after before when whenever while whilst since until once if unless although though despite'.split(' '),
  ...['till', 'upon', 'even if', 'even though', 'even when', 'only if', 'as if', 'as though', 'in spite of'],
);
const purposive = is.openedBy('in order to', 'in order not to', 'in order for', 'so as to', 'so as not to');

const subjectless: is.Test = ({ phrase }) => !phrase.hasSubject && !phrase.coordinator && !phrase.subordinator;
/** Between the subject of its matrix and the verb. */
const afterSubject: is.Test = ({ phrase, matrix, matrixIsClause, tags }) =>
  matrixIsClause &&
  matrix.hasSubject &&
  phrase.start > matrix.start + 1 &&
  phrase.end < matrix.predicate &&
  /^(?:V|MD)/.test(tags[phrase.end + 1]);
const inBrackets: is.Test = ({ phrase, words }) => /^(?:\(|-lrb-)$/.test(words[phrase.start - 1]);
const ofSimpleTense: is.Test = ({ matrix, tags }) => matrix.form === 'finite' && tags[matrix.predicate] !== 'VBG';
/** A subordinator leaves no doubt, wherever the parse hangs its clause. */
const plainlySubordinate = is.openedBy(
  ...['although', 'because', 'since', 'as', 'unless', 'if', 'while', 'whereas', 'even though', 'provided that'],
);
const alone: is.Test = ({ phrase }) => !phrase.coordinator && phrase.subordinator?.range[0] === phrase.start;
/** *which means …*, *which is why …*, *which he did* */
const aboutClause: is.Test = ({ phrase: { start, end, ofClause }, words }) =>
  ofClause ||
  /^which (?:mean[st]|suggests|explains|(?:is|was) (?:why|how|because|to say))\b|^which \w+ did$/.test(
    words.slice(start, Math.min(end, start + 4)).join(' '),
  );
const comment: is.Test = ({ phrase, words }) =>
  phrase.end === phrase.predicate + 1 && isReporting(words[phrase.predicate]);

/** Roles that the place of a phrase shows better than the parse does. A new `adnominal` or `relative` describes the noun before it. */
// prettier-ignore
const rereadings: readonly Rule<Role>[] = [
  ['Ann | ( born in Rome ) | sings',            'adnominal',  ['juxtaposed', 'adverbial'], is.participle, subjectless, inBrackets, is.afterNoun],
  ['the dog , | hurt in a fall , | limped',     'adnominal',  ['adverbial', 'juxtaposed'], is.participle, subjectless, is.afterNoun, afterSubject],
  ['she rose , | wiping her hands',             'adverbial',  ['juxtaposed', 'complement', 'open'], is.participle, subjectless, is.setOff, is.not(is.ownSentence)],
  ['she rose , | wiping her hands',             'adverbial',  ['conjunct'], ({ phrase }) => phrase.form === 'ing', subjectless, is.setOff, ofSimpleTense],
  ['we went to Rome , | where we met',          'adnominal',  ['adverbial'], is.openedBy('where'), is.setOff, is.afterNoun, is.not(is.fronted)],
  ['we met at the inn | where she works',       'relative',   ['adverbial'], is.openedBy('where'), is.not(is.fronted), is.afterPlace],
  ['we left | ( although it rained )',          'adverbial',  ['juxtaposed'], plainlySubordinate, alone, is.finite, is.not(is.ownSentence)],
  ['she pointed out , | we were late',          'complement', ['juxtaposed'], is.finite, is.announced],
  ['we left , | which helped',                  'adverbial',  ['juxtaposed'], is.openedBy('which'), is.setOff, is.not(is.fronted)],
  ['we left , | which helped',                  'adverbial',  ['relative'], is.openedBy('which'), is.setOff, aboutClause],
  ['the more we pay , | the less we get',       'adverbial',  ['juxtaposed', 'complement'], is.proportional, is.fronted, is.finite],
  ['it is , | I think , | too late',            'juxtaposed', ['adverbial'], is.unmarked, is.finite, comment],
];

/** The definition of Fan et al. (2023), 3.1.1: a clause is finite, or non-finite and set off by a comma. */
// prettier-ignore
const definition: readonly Rule<boolean>[] = [
  ['we won . | Well done',                      true,  ['juxtaposed'], is.ownSentence],
  ['a free car park ( first hour only )',       false, 'any', is.verbless],
  ['they build and launch satellites',          false, ['conjunct'], is.compoundVerb],
  ['to sit down and read',                      false, ['conjunct'], is.underOneTo],
  ['we stayed in | and watched the sea',        true,  ['conjunct'], is.besideClause],
  ['we tried to stay , | but failed',           true,  ['conjunct'], is.setOff, is.not(is.infinitive), is.not(is.participle)],
  ['it rained , | we stayed',                   true,  ['juxtaposed'], is.not(is.participle), is.not(is.infinitive)],
  ['he knows | that we left',                   true,  'any', is.finite],
  ['all of them , including me',                false, 'any', is.preposition],
  ['he left , | smiling',                       true,  ['adverbial'], is.participle, is.setOff],
  ['the fish , grilled',                        false, 'any', is.loneWord],
  ['I want , of course , to stay',              false, ['open'], is.infinitive],
  ['she said : | go home',                      true,  ['complement', 'adverbial'], is.imperative],
  ['he left , | waving his hat',                true,  modifier, is.setOff],
];

/** The non-finite phrases that the gold corpus mostly makes clauses of, even without a comma. */
// prettier-ignore
const practice: readonly Rule<boolean>[] = [
  ['he ran | in order to keep warm',            true,  'any', purposive],
  ['he left | after paying the bill',           true,  ['adverbial'], subordinating],
  ['he has a council | appointed by the king',  true,  ['adnominal'], is.reducedRelative],
];

/** `connective` stands for the adverbial that the subordinator names. A function tag overrules any kind of adverbial. */
// prettier-ignore
const labels: readonly Rule[] = [
  ['it seems | that we won',                    'Predicative', ['subject', 'complement', 'open', 'adverbial'], is.afterLinkingVerb],
  ['we made it clear | that we left',           'Objective',   ['subject', 'complement'], is.extraposedObject],
  ['what we need | is time',                    'Subjective',  ['subject']],
  ['control of | what it does',                 'Objective',   'any', is.afterPreposition],
  ['the reason is | that we left',              'Predicative', ['complement', 'open'], is.afterCopula],
  ['that is | because we left',                 'Predicative', ['adverbial'], is.afterCopula, is.openedBy('because'), ({ phrase }) => phrase.start > phrase.governor && phrase.start < phrase.governor + 3, is.not(is.setOff)],
  ['so cold | that we left',                    'Result',      ['adverbial', 'complement', 'adnominal'], is.finite, is.thatOrNothing, is.not(is.fronted), is.ofDegree],
  ['it is clear | that we left',                'Subjective',  ['complement'], is.extraposed],
  ['he knows | that we left',                   'Objective',   ['complement']],
  ['she asked | if we left',                    'Objective',   ['adverbial'], is.asked],
  ['I am sorry | we left',                      'Objective',   ['adverbial'], is.finite, is.thatOrNothing, is.ofAdjective],
  ['take | what you need',                      'Objective',   ['relative', 'adverbial'], is.openedBy('what')],
  ['thank | whoever comes',                     'Objective',   ['relative'], is.openedBy('whoever', 'whatever')],
  ['he said in a note | that we left',          'Objective',   ['adnominal', 'relative'], is.complementiser, is.ofSayingVerb, is.not(is.ofContentNoun), ({ phrase }) => phrase.opener === phrase.start],
  ['the fact | that we left',                   'Appositive',  ['adnominal'], is.complementiser],
  ['the hope | that we win',                    'Appositive',  ['relative'], is.complementiser, is.ofContentNoun],
  ['the fact | we left',                        'Appositive',  ['adnominal'], is.finite, is.unmarked, is.ofContentNoun],
  ['no idea | how it works',                    'Appositive',  ['adnominal'], is.finite, is.openedBy('how', 'what', 'if', 'whether or not')],
  ['no idea | why it works',                    'Appositive',  ['adnominal', 'relative'], is.openedBy('why', 'how'), is.ofContentNoun],
  ['one question : | who left',                 'Appositive',  ['appositive']],
  ['a plan | in order to win',                  'Purpose',     'any', purposive],
  ['more books | than we need',                 'connective',  ['relative', 'adnominal'], is.openedBy('than', 'because', 'although', 'unless', 'after', 'before', 'until', 'while', 'so that')],
  ['the man | who left',                        'Relative',    ['relative', 'adnominal']],
  ['we left , | which helped',                  'Relative',    'any', is.openedBy('which', 'who', 'whom', 'whose', 'whereby', 'wherein', 'whereof')],
  ...adverbialRules,
  ['we have them | stay home',                  'Objective',   ['open'], is.not(is.participle)],
];

function decide<Verdict>(rules: readonly Rule<Verdict>[], site: is.Site): Verdict | undefined {
  for (const rule of rules) {
    let applies = rule[2] === 'any' || rule[2].includes(site.phrase.role);
    for (let at = 3; applies && at < rule.length; at++) applies = (rule[at] as is.Test)(site);
    if (applies) return rule[1];
  }
  return undefined;
}

/** The phrase, in the role that its place shows. *Had we …* and *the more …* serve an adverbial as its subordinator. */
export function reread(site: is.Site): Phrase {
  let { phrase } = site;
  const { start } = phrase;
  const role = decide(rereadings, site);
  if (role === 'adnominal' || role === 'relative')
    return { ...phrase, role, governor: start - (phrase.setOff ? 2 : 1) };
  if (role) phrase = { ...phrase, role };
  if (phrase.role !== 'adverbial' || phrase.subordinator) return phrase;
  const end = is.inverted(site) ? start + 1 : is.proportional(site) ? start + 2 : undefined;
  return end
    ? { ...phrase, subordinator: { range: [start, end], text: site.words.slice(start, end).join(' ') } }
    : phrase;
}

/** `strict` keeps to the letter of the definition. */
export function countsAsClause(site: is.Site, strict: boolean): boolean {
  return decide(definition, site) ?? (!strict && decide(practice, site) === true);
}

/** Undefined for a clause on the level of its matrix. Where no row applies, a person must choose the adverbial. */
export function subordinationOf(site: is.Site): Subordination | undefined {
  if (isPeer(site.phrase)) return is.consequence(site) ? site.phrase.subordinator!.adverbial : undefined;
  const verdict = decide(labels, site) ?? 'Adverbial';
  const kind = verdict === 'connective' ? site.phrase.subordinator!.adverbial! : verdict;
  return (isAdverbial(kind) && (site.phrase.named as Subordination | undefined)) || kind;
}
