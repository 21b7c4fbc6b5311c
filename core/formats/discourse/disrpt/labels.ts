/** The two label columns of a .rels: a corpus's own, and the shared task's. */
import { relationIn, type RelationSet } from '../../../discourse/relations/relation-set.ts';
import { gumSet } from '../../../discourse/relations/schemes.ts';
import { withoutSuffix } from '../rst-tree.ts';

/**
 * The 17 labels of DISRPT 2025, each with those that it takes in. A label without a line of its own goes by the part
 * before its last dot or its first hyphen. The classes of SciDTB's, GUM's and the PDTB's labels are the shared task's;
 * those of CDTB's and of the clause relations are ours.
 */
const classes = {
  alternation: 'joint-disjunction expansion.disjunction 选择关系 or',
  attribution: '',
  causal: 'cause result contingency.cause 因果关系',
  comment: 'evaluation 评价关系',
  concession: 'comparison adversative-concession 让步关系',
  condition: 'contingency 假设关系 条件关系',
  conjunction: 'joint expansion.conjunction 并列关系 and mulsnt',
  contrast: 'adversative comparison.contrast expansion.exception expansion.substitution 对比关系 转折关系 but',
  elaboration: 'elab expansion 解说关系 总分关系 例证关系 relative appositive',
  explanation: 'exp reason 推断关系',
  frame: 'bg context 背景关系',
  mode: 'manner comparison.similarity expansion.manner',
  organization: 'progression summary 递进关系',
  purpose: 'enablement contingency.purpose 目的关系',
  query: 'topic hypophora',
  reformulation: 'restatement expansion.equivalence',
  temporal: 'context-circumstance joint-sequence 顺承关系 time',
};

const shared: RelationSet = {
  name: 'disrpt',
  title: 'DISRPT',
  relations: Object.entries(classes).flatMap(([unified, labels]) =>
    `${unified} ${labels}`
      .trim()
      .split(' ')
      .map((label) => ({ label, unified })),
  ),
};

export function sharedLabel(label: string): string | undefined {
  if (/^contingency\.cause\+/i.test(label)) return 'explanation';
  return (relationIn(shared, label) ?? relationIn(shared, label.split('-')[0]))?.unified;
}

/** DISRPT leaves out GUM's suffixes, and spells one of SciDTB's labels in its own way. */
const spellings = new Map([
  ...gumSet.relations.map(({ label }) => [label, withoutSuffix(label)] as const),
  ['elab-enum_member', 'elab-enumember'],
  ['', '_'],
]);
const readings = new Map([...spellings].map(([own, theirs]) => [theirs, own]));

export const writtenLabel = (label: string): string => spellings.get(label) ?? label;
export const readLabel = (written: string): string => readings.get(written) ?? written;
export const isSameUnit = (label: string): boolean => /^same[-_]unit(?:_m)?$/i.test(label);
