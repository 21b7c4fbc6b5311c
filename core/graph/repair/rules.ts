/**
 * How each relation between clauses shows in a graph: the transformation rules of Fan et al. (2023,
 * section 6.1), extended to all 18 relations.
 *
 * An AMR spelling reads from the matrix (or the earlier member) to the subordinate (or the later one):
 *
 *     :condition              an edge              :ARG0-of   an edge the other way
 *     cause-01 ARG1 ARG0      a node, with its role to the matrix and then its role to the subordinate
 */
import type { Relation } from '../../hca/relations.ts';

export interface Rule {
  /** What a repair writes in an AMR. */
  readonly amr: string;
  /** Other spellings that express the relation. */
  readonly also: RegExp;
  /** Opening words that leave no doubt (`¶` is the start of a sentence), and the spellings that are then faults. */
  readonly sure?: { readonly words: RegExp; readonly faults: RegExp };
  /** The label of the edge between the clauses' roots. */
  readonly sdg: Readonly<Record<'dm' | 'psd' | 'ud' | 'semeval', string>>;
}

const labels = (dm: string, psd: string, ud: string, semeval: string): Rule['sdg'] => ({ dm, psd, ud, semeval });
const argument = /^:(?:ARG\d|domain|op\d+|topic|content|mod)(?:-of)?$/;

/**
 * An adverbial role, or a connective, in the wrong place. A numbered role is never a sure fault: many
 * predicates take an adverbial clause as an argument.
 */
const misplaced = (...more: string[]): RegExp =>
  new RegExp(`^(?::(?:mod|domain|manner|location|purpose|concession|cause)$|or |multi-sentence |${more.join('|')})`);
const [time, condition, and, contrast, cause] = [':time$', ':condition$', 'and ', 'contrast-01 ', 'cause-01 '];

export const rules: Readonly<Record<Exclude<Relation, 'Adverbial'>, Rule>> = {
  And: {
    amr: 'and op1 op2',
    also: /^(?:and|multi-sentence|cause-01|infer-01) |^:condition-of$/,
    sure: { words: /^(?:and(?! yet| instead| still| not)|而且|并且) /, faults: /^(?::mod$|or |contrast-01 )/ },
    sdg: labels('_and_c', 'CONJ.member', 'conj', 'eCoo'),
  },
  Or: {
    amr: 'or op1 op2',
    also: /^or /,
    sure: { words: /^(?:or|或者) /, faults: misplaced(time, and, contrast) },
    sdg: labels('_or_c', 'DISJ.member', 'conj', 'eSelt'),
  },
  But: {
    amr: 'contrast-01 ARG1 ARG2',
    also: /^(?:have-concession-91|instead-of-91) |^:concession/,
    sure: { words: /^(?:but|但是?) /, faults: misplaced(time, condition, and, contrast, cause) },
    sdg: labels('_but_c', 'ADVS.member', 'conj', 'eAdvt'),
  },
  MulSnt: {
    amr: 'multi-sentence snt1 snt2',
    also: /^(?:multi-sentence|and|contrast-01|cause-01) /,
    sure: { words: /^¶ (?!(?:and|but|or|so|yet|however) )/, faults: misplaced(and) },
    sdg: labels('conj', 'CONJ.member', 'parataxis', 'eSucc'),
  },
  Subjective: { amr: ':ARG1', also: argument, sdg: labels('ARG1', 'ACT-arg', 'csubj', 'dExp') },
  Objective: { amr: ':ARG1', also: argument, sdg: labels('ARG2', 'PAT-arg', 'ccomp', 'dCont') },
  Predicative: { amr: ':domain-of', also: argument, sdg: labels('ARG2', 'PAT-arg', 'ccomp', 'dClas') },
  Appositive: {
    amr: ':topic',
    also: new RegExp(`${argument.source}|^:.*-of$`),
    sdg: labels('ARG1', 'PAT-arg', 'acl', 'dDesc'),
  },
  Relative: {
    amr: ':ARG1-of',
    also: /^:.*-of$|^:(?:mod|domain|topic|poss|part|example|source|ARG\d)$|^cause-01 ARG0 ARG1/,
    sdg: labels('ARG1', 'RSTR', 'acl:relcl', 'dDesc'),
  },
  Time: {
    amr: ':time',
    also: /^:(?:duration|frequency|time-of|subevent(?:-of)?)$|^be-temporally-at-91 ARG1 ARG2/,
    sure: { words: /^(?:when|while|after|before|until|as soon as) /, faults: misplaced(':time-of$') },
    sdg: labels('subord', 'TWHEN', 'advcl', 'dTime'),
  },
  Place: {
    amr: ':location',
    also: /^:(?:location-of|destination|source|direction|path|ARG[2-4])$/,
    sdg: labels('subord', 'LOC', 'advcl', 'dLoc'),
  },
  Condition: {
    amr: ':condition',
    also: /^have-condition-91 ARG1 ARG2/,
    sure: { words: /^(?:if|unless|如果) /, faults: misplaced(time, ':condition-of$', and, contrast, cause) },
    sdg: labels('subord', 'COND', 'advcl', 'eCond'),
  },
  Concession: {
    amr: ':concession',
    also: /^have-concession-91 ARG1 ARG2|^contrast-01 /,
    sure: { words: /^(?:although|though|even though|even if|虽然) /, faults: misplaced(time, condition, and, cause) },
    sdg: labels('subord', 'CNCS', 'advcl', 'eConc'),
  },
  Reason: {
    amr: 'cause-01 ARG1 ARG0',
    also: /^:(?:cause|ARG0)$|^infer-01 ARG1 ARG2/,
    sure: { words: /^(?:because|因为) /, faults: misplaced(time, condition, and, contrast, cause) },
    sdg: labels('subord', 'CAUS', 'advcl', 'eCau'),
  },
  Result: {
    amr: 'cause-01 ARG0 ARG1',
    also: /^:(?:cause-of|ARG6|ARG0-of|purpose)$|^infer-01 ARG2 ARG1/,
    sure: { words: /^(?:so|therefore|所以) /, faults: misplaced(time, condition, and, contrast, cause) },
    sdg: labels('subord', 'RESL', 'advcl', 'eResu'),
  },
  Purpose: {
    amr: ':purpose',
    also: /^have-purpose-91 ARG1 ARG2|^:(?:ARG[1-6]|ARG0-of|manner-of|instrument-of)$/,
    sure: {
      words: /^(?:so that|in order|so as|to|以便) /,
      faults: misplaced(time, condition, ':purpose-of$', and, contrast),
    },
    sdg: labels('subord', 'AIM', 'advcl', 'ePurp'),
  },
  Manner: {
    amr: ':manner',
    also: /^have-manner-91 ARG1 ARG2|^resemble-01 |^:(?:conj-as-if|instrument|manner-of|ARG0|ARG1-of)$/,
    sdg: labels('subord', 'MANN', 'advcl', 'dMann'),
  },
  Comparison: {
    amr: ':compared-to',
    also: /^(?:resemble|contrast)-01 |^:(?:ARG[1-4](?:-of)?|degree|conj-as-if)$/,
    sdg: labels('than', 'CPR', 'advcl', 'dComp'),
  },
};

/** UMR's names for what AMR writes, where they differ, and further spellings. */
const umrSpellings: Partial<Record<keyof typeof rules, { amr?: string; also: RegExp }>> = {
  And: { also: /^(?:consecutive|have-(?:reason|cause)-91) / },
  But: { amr: 'but-91 ARG1 ARG2', also: /^(?:but|contrast|unexpected-co-occurrence)-91 |^contrast-01 / },
  MulSnt: { also: /^consecutive |^(?:but|contrast|have-reason|have-cause)-91 / },
  Subjective: { also: /^:(?:actor|undergoer|theme|stimulus|force|causer)$/ },
  Objective: { also: /^:(?:undergoer|theme|stimulus|quote-of|modal-predicate-of)$/ },
  Time: { amr: ':temporal', also: /^:(?:time|temporal-of)$|^have-temporal-91 ARG1 ARG2/ },
  Place: { amr: ':place', also: /^:(?:location|place-of|goal|start)$/ },
  Condition: { also: /^:concessive-condition$|^have-concessive-condition-91 ARG1 ARG2/ },
  Concession: {
    also: /^:concessive-condition$|^have-concessive-condition-91 ARG1 ARG2|^(?:but|contrast|unexpected-co-occurrence)-91 /,
  },
  // The frames make the reason ARG1 of have-reason-91, and the released corpus often makes it ARG2.
  Reason: { amr: ':reason', also: /^:result-of$|^have-(?:reason|cause|result)-91 |^cause-01 ARG1 ARG0/ },
  Result: { amr: ':result', also: /^:reason-of$|^have-(?:reason|cause|result)-91 |^cause-01 ARG0 ARG1/ },
  Manner: { also: /^resemble-91 / },
  Comparison: { amr: 'resemble-91 ARG1 ARG2', also: /^(?:resemble|contrast)-91 |^:compared-to$/ },
};

/** No repair of a UMR is safe: that has been measured on AMR only. */
const umrRules = Object.fromEntries(
  Object.entries(rules).map(([relation, rule]) => {
    const own = umrSpellings[relation as keyof typeof rules];
    const also = own ? new RegExp(`${rule.also.source}|${own.also.source}`) : rule.also;
    return [
      relation,
      { ...rule, amr: own?.amr ?? rule.amr, also, sure: rule.sure && { ...rule.sure, faults: /(?!)/ } },
    ];
  }),
) as typeof rules;

export function rulesFor(framework: string): typeof rules {
  return framework === 'umr' ? umrRules : rules;
}

/** Between clauses that are `marked` as separate sentences, `and` is no longer an equivalent. */
export function expresses(rule: Rule, spelling: string, marked = false): boolean {
  const sentences = marked && rule.amr === rules.MulSnt.amr && spelling.startsWith(and);
  return !sentences && (spelling === rule.amr || rule.also.test(spelling));
}
