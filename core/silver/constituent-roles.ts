/** What a clause-type node does in the node above it. The first row that applies decides. */
import type { Constituent } from '../formats/syntax/brackets.ts';
import type { Subordination } from '../hca/relations.ts';
import { type Form, isWh, type Role, type Tagged } from './candidate.ts';
import { askingVerbs, commas, copulas } from './lexicon.ts';
import { sayingVerbs } from '../hca/reporting-verbs.ts';
import { subordinatorAt } from './phrase.ts';

/** IP and CP are the Chinese Treebank's S and SBAR. */
const sentenceLabels = new Set(['S', 'SINV', 'INV', 'SQ', 'SBARQ', 'FRAG', 'IP']);

export const isSentenceNode = ({ label, children }: Constituent): boolean =>
  sentenceLabels.has(label) && children.length > 0;
export const isClauseNode = (node: Constituent): boolean =>
  isSentenceNode(node) || node.label === 'SBAR' || node.label === 'CP';

export interface Setting extends Tagged {
  readonly node: Constituent;
  readonly parent: Constituent;
  readonly governor: number;
  readonly form: Form;
  readonly predicate: number;
}

type Test = (setting: Setting) => boolean;

const tagged =
  (functions: RegExp): Test =>
  ({ node }) =>
    functions.test(node.fullLabel.toUpperCase());
const under =
  (...labels: string[]): Test =>
  ({ parent }) =>
    labels.includes(parent.label);
const inNounPhrase = under('NP', 'NX', 'NML', 'WHNP');
const inSentence: Test = ({ parent }) => isSentenceNode(parent);
const finite: Test = ({ form }) => form === 'finite';
const sbar: Test = ({ node }) => node.label === 'SBAR' || node.label === 'CP';
const afterComma: Test = ({ node, words }) => commas.has(words[node.start - 1]);
const openedBy =
  (...texts: string[]): Test =>
  ({ node, words }) =>
    texts.includes(words[node.start]);
const complementiser: Test = (setting) =>
  openedBy('that', 'whether')(setting) && setting.node.children[0].children.length === 0;
const whPhrase: Test = ({ node, tags }) => node.children[0].label.startsWith('WH') || isWh(tags[node.start]);
const introduced: Test = (setting) => {
  const { node, tags, predicate } = setting;
  const from = (start: number): unknown => subordinatorAt(setting, start, predicate)?.adverbial;
  return (from(node.start) ?? (tags[node.start] === 'RB' ? from(node.start + 1) : undefined)) !== undefined;
};
/** Directly before the verb phrase, where no noun phrase is the subject. */
const inSubjectPlace: Test = ({ node, parent: { children }, words }) => {
  const verbPhrase = children.find(({ label }) => label === 'VP');
  if (!verbPhrase || verbPhrase.start < node.end || commas.has(words[node.end])) return false;
  return !children.some(({ label }) => label === 'NP');
};
const reported: Test = ({ words, governor }) => sayingVerbs.has(words[governor]);
const asked: Test = (setting) => {
  const { node, words, governor } = setting;
  const verb = askingVerbs.has(words[governor]) || (copulas.has(words[governor]) && node.start === governor + 1);
  return verb && !afterComma(setting) && (whPhrase(setting) || words[node.start] === 'if');
};
const ofDegree: Test = ({ parent, words }) => words[parent.start] === 'so' || words[parent.start] === 'such';

// prettier-ignore
const roleRules: readonly (readonly [example: string, role: Role, ...tests: Test[]])[] = [
  ['S-SBJ',                              'subject',    tagged(/-SBJ/)],
  ['SBAR-PRD, S-TPC',                    'complement', finite, tagged(/-(?:PRD|TPC)/)],
  ['so cold that we left',               'adverbial',  complementiser, ofDegree],
  ['the fact that we left',              'adnominal',  inNounPhrase, complementiser],
  ['the man who left',                   'relative',   inNounPhrase, sbar],
  ['one thing: we left',                 'appositive', inNounPhrase, finite],
  ['the man sitting there',              'adnominal',  inNounPhrase],
  ['SBAR-TMP, S-ADV',                    'adverbial',  tagged(/-(?:ADV|TMP|PRP|LOC|MNR)/)],
  ['about what we saw',                  'complement', under('PP')],
  ['what we need is time',               'subject',    inSentence, inSubjectPlace],
  ['she asked if we left',               'complement', under('VP', 'ADJP'), asked],
  ['he knows how it works',              'complement', under('VP'), openedBy('how', 'whether'), (s) => !afterComma(s)],
  ['we left because it rained',          'adverbial',  introduced],
  ['we left, which helped',              'adverbial',  afterComma, openedBy('which', 'who')],
  ['it works, she said',                 'complement', inSentence, finite, reported],
  ['we left (it rained)',                'juxtaposed', finite, (s) => !sbar(s) && (inSentence(s) || under('PRN')(s))],
  ['waving his hat, he left',            'adverbial',  (s) => inSentence(s) || under('PRN', 'ADVP')(s)],
  ['he knows that we left',              'complement', (s) => finite(s) || sbar(s) || reported(s)],
  ['he wants to leave',                  'open'],
];

export function roleOf(setting: Setting): Role {
  return roleRules.find(([, , ...tests]) => tests.every((test) => test(setting)))![1];
}

const adverbialByFunction: Readonly<Record<string, Subordination>> = { TMP: 'Time', LOC: 'Place', MNR: 'Manner' };

export function namedAdverbial({ fullLabel }: Constituent): Subordination | undefined {
  return adverbialByFunction[/-(TMP|LOC|MNR)/.exec(fullLabel)?.[1] ?? ''];
}
