/** Which phrases are clauses, and how each relates to its matrix. In each table the first row that applies decides. */
import type { Subordination } from '../hca/relations.ts';
import { isPeer, type Role } from './candidate.ts';
import * as is from './site.ts';

/** A row applies to a phrase that has one of its roles and passes all its tests. */
type Rule<Verdict> = readonly [example: string, verdict: Verdict, roles: readonly Role[] | 'any', ...tests: is.Test[]];

const modifier: readonly Role[] = ['adverbial', 'adnominal', 'relative', 'open'];
const subordinating = is.openedBy(
  ...'after before when whenever while whilst since until once if unless although though despite'.split(' '),
);

/** The definition of Fan et al. (2023), 3.1.1: a clause is finite, or non-finite and set off by a comma. */
// prettier-ignore
const definition: readonly Rule<boolean>[] = [
  ['we won . | Well done',                      true,  ['juxtaposed'], is.ownSentence],
  ['a free car park ( first hour only )',       false, 'any', is.verbless],
  ['they build and launch satellites',          false, ['conjunct'], is.compoundVerb],
  ['we stayed in | and watched the sea',        true,  ['conjunct'], is.besideClause],
  ['we tried to stay , | but failed',           true,  ['conjunct'], is.setOff],
  ['it rained , | we stayed',                   true,  ['juxtaposed']],
  ['he knows | that we left',                   true,  'any', is.finite],
  ['all of them , including me',                false, 'any', is.preposition],
  ['he left , smiling',                         false, 'any', is.loneWord],
  ['she said : | go home',                      true,  ['complement', 'adverbial'], is.imperative],
  ['he left , | waving his hat',                true,  modifier, is.setOff],
];

/** The non-finite phrases that the gold corpus mostly makes clauses of, even without a comma. */
// prettier-ignore
const practice: readonly Rule<boolean>[] = [
  ['he ran | in order to keep warm',            true,  'any', is.openedBy('in order to', 'so as to')],
  ['he left | after paying the bill',           true,  ['adverbial'], subordinating],
  ['he has a council | appointed by the king',  true,  ['adnominal'], is.reducedRelative],
];

/** `connective` stands for the adverbial that a function tag or else the subordinator names. */
// prettier-ignore
const labels: readonly Rule<Subordination | 'connective'>[] = [
  ['what we need | is time',                    'Subjective',  ['subject']],
  ['the reason is | that we left',              'Predicative', ['complement', 'open'], is.afterCopula],
  ['it is clear | that we left',                'Subjective',  ['complement'], is.extraposed],
  ['he knows | that we left',                   'Objective',   ['complement']],
  ['she asked | if we left',                    'Objective',   ['adverbial'], is.asked],
  ['control of | what it does',                 'Objective',   ['relative', 'adverbial'], is.openedBy('what')],
  ['the fact | that we left',                   'Appositive',  ['adnominal'], is.complementiser],
  ['one question : | who left',                 'Appositive',  ['appositive']],
  ['a plan | in order to win',                  'Purpose',     'any', is.infinitive, is.introduced],
  ['the man | who left',                        'Relative',    ['relative', 'adnominal']],
  ['we left , | which helped',                  'Relative',    'any', is.openedBy('which', 'who')],
  ['we left | because it rained',               'connective',  'any', is.introduced],
  ['so cold | that we left',                    'Result',      'any', is.openedBy('that'), is.ofDegree],
  ['to keep warm , | we ran',                   'Purpose',     'any', is.infinitive],
  ['having paid , | he left',                   'Time',        'any', is.perfect],
  ['he left , | waving his hat',                'Manner',      'any', is.participle],
  ['it seems | we won',                         'Objective',   ['open']],
  ['had we known , | we would have left',       'Condition',   'any', is.finite, is.fronted],
];

function decide<Verdict>(rules: readonly Rule<Verdict>[], site: is.Site): Verdict | undefined {
  for (const rule of rules) {
    let applies = rule[2] === 'any' || rule[2].includes(site.phrase.role);
    for (let at = 3; applies && at < rule.length; at++) applies = (rule[at] as is.Test)(site);
    if (applies) return rule[1];
  }
  return undefined;
}

/** `strict` keeps to the letter of the definition. */
export function countsAsClause(site: is.Site, strict: boolean): boolean {
  return decide(definition, site) ?? (!strict && decide(practice, site) === true);
}

/** Undefined for a clause on the level of its matrix. Where no row applies, a person must choose the adverbial. */
export function subordinationOf(site: is.Site): Subordination | undefined {
  if (isPeer(site.phrase)) return is.consequence(site) ? 'Result' : undefined;
  const verdict = decide(labels, site) ?? 'Adverbial';
  return verdict === 'connective'
    ? ((site.phrase.named as Subordination | undefined) ?? site.phrase.subordinator!.adverbial!)
    : verdict;
}
