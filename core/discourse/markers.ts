/**
 * Discourse markers in English and Chinese, and the relation that each suggests for its unit, as a
 * PDTB sense or one of the three more in `counterparts`. The first row that matches wins.
 */
import { isReporting, reportingVerbs } from '../hca/reporting-verbs.ts';

/**
 * Where a unit looks for its head:
 * - `subordinate`: ahead if it opens its sentence, else at the unit before it (*if*, *because*);
 * - `ahead`: always ahead, where its sentence goes on (如果, 虽然, …时);
 * - `next`: at the unit after it (*she said*, …的);
 * - `back`: at the unit before it (*which*, 以便);
 * - `main`: at the main unit before it (*and*, *but*, 所以).
 */
export type Reach = 'subordinate' | 'ahead' | 'next' | 'back' | 'main';

export interface Cue {
  readonly sense: string;
  readonly reach: Reach;
  readonly connective?: string;
}

/** Markers are alternatives of a regular expression. They open a unit; after `…`, they close it. */
type Row = readonly [sense: string, reach: Reach, markers: string];

const detail = 'Expansion.Level-of-detail.Arg2-as-detail';
const conjunction = 'Expansion.Conjunction';
export const unmarked: Cue = { sense: conjunction, reach: 'main' };

/** For each sense, the labels of other sets that fit it better than its unified label does. */
export const counterparts: Readonly<Record<string, readonly string[] | undefined>> = {
  Attribution: [detail, 'attribution', 'attribution-positive_r', 'Objective'],
  Attribute: [detail, 'elaboration-attribute_r', 'Relative'],
  'Same-unit': [conjunction, 'same-unit', 'same-unit_m'],
  'Contingency.Cause.Reason': ['exp-reason'],
  'Contingency.Cause.Result': ['result', 'causal-result_r', 'Result'],
  'Contingency.Purpose.Arg2-as-goal': ['purpose-goal_r'],
  'Comparison.Concession.Arg1-as-denier': ['contrast'],
  'Comparison.Concession.Arg2-as-denier': ['adversative-contrast_m'],
  'Expansion.Instantiation.Arg2-as-instance': ['elab-example', '例证关系'],
  'Expansion.Manner.Arg2-as-manner': ['manner-means', 'mode-means_r', 'Manner'],
  'Temporal.Asynchronous.Succession': ['context-circumstance_r', 'Time'],
  'Temporal.Synchronous': ['temporal', 'context-circumstance_r'],
};

const english: readonly Row[] = [
  ['Contingency.Condition.Arg2-as-cond', 'subordinate', 'if|provided that|as long as|so long as|in case|assuming'],
  ['Contingency.Negative-condition.Arg2-as-negCond', 'subordinate', 'unless'],
  ['Comparison.Concession.Arg1-as-denier', 'subordinate', 'although|even though|even if|though|despite|in spite of'],
  ['Contingency.Cause.Reason', 'subordinate', 'because|since|due to|given that|now that|as a result of'],
  ['Contingency.Purpose.Arg2-as-goal', 'subordinate', 'in order to|so as to|so that|to'],
  ['Temporal.Asynchronous.Succession', 'subordinate', 'after|once|as soon as'],
  ['Temporal.Asynchronous.Precedence', 'subordinate', 'before|until|till'],
  ['Expansion.Instantiation.Arg2-as-instance', 'back', 'for example|for instance|such as|including|e\\.g'],
  ['Contingency.Cause.Result', 'main', 'so|therefore|thus|hence|as a result|consequently'],
  ['Temporal.Synchronous', 'subordinate', 'when|whenever|while|as'],
  ['Expansion.Manner.Arg2-as-manner', 'subordinate', 'by|without|using'],
  ['Expansion.Substitution.Arg1-as-subst', 'subordinate', 'instead of|rather than'],
  ['Comparison.Contrast', 'main', 'whereas|in contrast|by contrast|on the other hand|instead'],
  ['Comparison.Concession.Arg2-as-denier', 'main', 'but|however|yet|nevertheless|nonetheless|still'],
  ['Temporal.Asynchronous.Precedence', 'main', 'and then|then|next|later|finally|afterwards|subsequently'],
  ['Expansion.Disjunction', 'main', 'or|alternatively|otherwise'],
  ['Expansion.Equivalence', 'back', 'in other words|that is ?,|i\\.e'],
  ['Attribute', 'back', 'which|who|whom|whose|where|that|\\p{L}+ (?:which|whom)|(?:of|for|in|on|at|with) \\p{L}+ing'],
  [detail, 'back', 'specifically|in particular|in fact|indeed'],
  [conjunction, 'main', 'and|also|moreover|furthermore|in addition|besides|similarly'],
  ['Attribute', 'subordinate', '(?!during|\\w*thing)\\p{L}{2,}(?:ing|ed)'],
];

const chinese: readonly Row[] = [
  ['Contingency.Condition.Arg2-as-cond', 'ahead', '如果|假如|假使|倘若|要是|若是|一旦|只要|只有|无论|不论|不管'],
  ['Contingency.Condition.Arg2-as-cond', 'ahead', '…的话'],
  ['Contingency.Negative-condition.Arg2-as-negCond', 'ahead', '除非'],
  ['Comparison.Concession.Arg1-as-denier', 'ahead', '虽然|虽说|尽管|即使|即便|哪怕|就算|纵然'],
  ['Contingency.Cause.Reason', 'ahead', '由于|既然|鉴于'],
  ['Contingency.Cause.Reason', 'subordinate', '因为|是因为'],
  ['Contingency.Purpose.Arg2-as-goal', 'ahead', '为了'],
  ['Contingency.Purpose.Arg2-as-goal', 'back', '以便|以免|以期|旨在|为的是|好让|免得'],
  ['Temporal.Synchronous', 'ahead', '…的时候|(?<![小同及])时|期间|之际'],
  ['Temporal.Asynchronous.Succession', 'ahead', '…之后|以后|以来|(?<![最然随落今背])后'],
  ['Temporal.Asynchronous.Precedence', 'ahead', '…之前|以前|(?<![目当眼面提])前'],
  ['Expansion.Background', 'ahead', '随着|针对|根据|基于|据'],
  ['Expansion.Manner.Arg2-as-manner', 'ahead', '通过|经过'],
  ['Contingency.Cause.Result', 'main', '所以|因此|因而|于是|从而|以致|导致|使得|结果|可见'],
  ['Comparison.Concession.Arg2-as-denier', 'main', '但是|可是|然而|不过|但|却'],
  ['Expansion.Progression', 'main', '而且|甚至|何况|况且'],
  ['Comparison.Contrast', 'main', '相比之下|相反|反之|而是|而'],
  ['Temporal.Asynchronous.Precedence', 'main', '然后|随后|接着|后来|最后|其次'],
  ['Expansion.Disjunction', 'main', '或者|或是|还是|要么|否则'],
  ['Expansion.Instantiation.Arg2-as-instance', 'back', '例如|比如|譬如|比方说'],
  ['Expansion.Equivalence', 'back', '也就是说|就是说|换句话说|即'],
  [detail, 'back', '其中|特别是|尤其是|包括'],
  [conjunction, 'main', '并且|同时|此外|另外|并|也|还|又'],
];

const rules = [
  ...english.map(([sense, reach, markers]) => ({
    sense,
    reach,
    // A subordinator may follow a coordinator: “but if it rains”.
    pattern: new RegExp(
      `^\\W*${reach === 'subordinate' ? '(?:(?:and|but|so|only|even) )?' : ''}(${markers})(?!\\p{L})`,
      'iu',
    ),
    chinese: false,
  })),
  ...chinese.map(([sense, reach, markers]) => ({
    sense,
    reach,
    // Chinese subordinators often follow a short subject: 他虽然….
    pattern: markers.startsWith('…')
      ? new RegExp(`(${markers.slice(1)})[，,：:]*$`)
      : new RegExp(`^\\P{L}*${reach === 'ahead' && !markers.endsWith('据') ? '.{0,3}?' : ''}(${markers})`, 'u'),
    chinese: true,
  })),
];

const chineseReporting = reportingVerbs.filter((verb) => /\p{Script=Han}/u.test(verb)).join('|');
/** 小说, 传说, 学说 and 来说 are no verbs of saying. */
const chineseSpeech = new RegExp(`(?:${chineseReporting})(?<![小传学来]说)[\\s，,：:]{0,4}$`);

/** Whether the unit ends in a verb of saying or thinking. */
export function reportsSpeech(text: string): boolean {
  const end = text.slice(-40);
  const verb = /\b(?:(told) \w+|(\w+))\W{0,4}$/i.exec(end);
  return isReporting(verb?.[1] ?? verb?.[2] ?? '') || chineseSpeech.test(end);
}

export const clauseOpening = /^\W*(?:I|we|you|he|she|it|they|there)\b/i;

/** A remark or a citation in brackets. */
export const isAside = (text: string): boolean => /^(?:[([（]|-L[RS]B-)/.test(text);

/** What a unit's own words suggest. Without a marker, it is joined to the main unit before it. */
export function cueOf(text: string): Cue {
  const ends = text.length > 120 ? `${text.slice(0, 60)} ${text.slice(-60)}` : text;
  if (isAside(ends)) return { sense: detail, reach: 'back' };
  const isChinese = /\p{Script=Han}/u.test(ends);
  const words = isChinese ? ends.replace(/\s+/g, '') : ends;
  for (const { sense, reach, pattern, chinese } of rules) {
    const connective = chinese === isChinese ? pattern.exec(words)?.[1] : undefined;
    if (connective) return { sense, reach, connective: sense === 'Attribute' ? undefined : connective };
  }
  return unmarked;
}

export function opensWithMarker(text: string): boolean {
  const { connective } = cueOf(text);
  return connective !== undefined && text.startsWith(connective);
}
