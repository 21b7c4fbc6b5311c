/** Brings UD v2, UD v1 and Stanford dependencies to the one shape that the rules read. */
import { BadInput } from '../formats/format.ts';
import type { Word } from '../formats/conllu/sentence.ts';
import { formOfTag, isWh, type Tagged, treebankTags } from './candidate.ts';
import { connectiveEnd, connectiveHeads } from './lexicon.ts';

export interface DependencyTree extends Tagged {
  /** Tokens count from 0; a root has the head -1. */
  readonly heads: number[];
  readonly labels: string[];
}

/** Older labels and subtypes, as the rules name them. Any other label loses its subtype. */
const labelNames: ReadonlyMap<string, string> = new Map(
  Object.entries({
    nsubj: 'nsubjpass xsubj top',
    csubj: 'csubjpass',
    obj: 'dobj',
    aux: 'auxpass',
    mark: 'complm',
    relcl: 'acl:relcl advcl:relcl rcmod',
    acl: 'partmod infmod vmod',
    advcl: 'purpcl prepc',
    obl: 'agent tmod npadvmod',
    xcomp: 'attr acomp',
    fixed: 'mwe',
    preconj: 'cc:preconj',
  }).flatMap(([name, others]) => others.split(' ').map((other) => [other, name] as const)),
);

const knownLabels = new Map<string, string>();
function labelOf(deprel: string): string {
  let label = knownLabels.get(deprel);
  if (label !== undefined) return label;
  const [lower, base] = [deprel.toLowerCase(), deprel.toLowerCase().split(/[:_]/)[0]];
  label = labelNames.get(lower) ?? labelNames.get(base) ?? base;
  if (knownLabels.size < 1000) knownLabels.set(deprel, label);
  return label;
}

const universalTags: ReadonlyMap<string, string> = new Map(
  Object.entries({
    PUNCT: '.',
    NOUN: 'NN',
    PROPN: 'NNP',
    PRON: 'PRP',
    NUM: 'CD',
    DET: 'DT',
    ADJ: 'JJ',
    ADV: 'RB',
    ADP: 'IN',
    SCONJ: 'IN',
    CCONJ: 'CC',
    CONJ: 'CC',
  }),
);

/** The Treebank tag if the row has one; otherwise the nearest to its universal tag and features. */
function tagOf({ upos, xpos, feats, deprel }: Word, word: string): string {
  if (upos === 'PUNCT') return '.';
  const tag = treebankTags.get(xpos) ?? treebankTags.get(xpos.toUpperCase()) ?? treebankTags.get(upos.toUpperCase());
  if (tag) return tag;
  const universal = upos.toUpperCase();
  if (universal === 'VERB' || universal === 'AUX') {
    if (feats.includes('VerbForm=Fin')) return feats.includes('Mood=Imp') ? 'VB' : 'VBP';
    if (feats.includes('VerbForm=Inf')) return 'VB';
    return word.endsWith('ing') ? 'VBG' : feats.includes('VerbForm=Part') ? 'VBN' : 'VBP';
  }
  if (word === 'to' && universal === 'PART') return 'TO';
  if (/^(?:wh(?:o|om|ose|ich|at)(?:ever)?)$/.test(word)) return 'WP';
  if (/^(?:when|where|why|how)$/.test(word)) return 'WRB';
  return universalTags.get(universal) ?? (deprel === 'punct' ? '.' : 'FW');
}

/** Why the rows are no dependency tree, if they are not. Several roots are allowed. */
export function dependencyFault(words: readonly Word[]): string | undefined {
  const name = (at: number): string => `word ${at + 1} (“${words[at].form}”)`;
  const visitedFrom = new Array<number>(words.length).fill(-1);
  for (let start = 0; start < words.length; start++) {
    let at = start;
    for (; at >= 0 && visitedFrom[at] < 0; at = words[at].head! - 1) {
      const { head } = words[at];
      if (head === null) return `${name(at)} has no head`;
      if (head > words.length) return `${name(at)} has the head ${head}, but there are ${words.length} words`;
      visitedFrom[at] = start;
    }
    if (at >= 0 && visitedFrom[at] === start) return `the heads form a cycle through ${name(at)}`;
  }
  return undefined;
}

/** Puts `child` in the place of its head, which becomes its dependent. */
function promote({ heads, labels }: DependencyTree, child: number, label: string, oldHeadLabel: string): void {
  const head = heads[child];
  [heads[child], labels[child]] = [heads[head], label];
  [heads[head], labels[head]] = [child, oldHeadLabel];
}

function dependents({ heads }: DependencyTree, head: number): number[] {
  const found: number[] = [];
  for (let at = heads.indexOf(head); at >= 0; at = heads.indexOf(head, at + 1)) found.push(at);
  return found;
}

/** Stanford: *left →prep after →pcomp eating* becomes *left →advcl eating →mark after*. */
function demotePreposition(tree: DependencyTree, object: number): void {
  const { heads, labels, tags } = tree;
  const preposition = heads[object];
  const ofNoun = tags[heads[preposition]]?.[0] === 'N';
  if (labels[object] === 'pcomp') promote(tree, object, ofNoun ? 'acl' : 'advcl', 'mark');
  else promote(tree, object, 'obl', 'case');
}

/** Stanford and UD v1 hang a coordinator from the first conjunct; it belongs to the next one. */
function moveCoordinator({ heads, labels }: DependencyTree, coordinator: number): void {
  const first = heads[coordinator];
  const next = heads.findIndex((head, at) => at > coordinator && head === first && labels[at] === 'conj');
  if (next >= 0) heads[coordinator] = next;
}

/** In *the reason is that we left*, the copula and what precedes it are a clause of their own. */
function promoteCopula(tree: DependencyTree, copula: number): void {
  const { heads, labels, tags } = tree;
  const predicate = heads[copula];
  const siblings = dependents(tree, predicate);
  const before = siblings.filter((at) => at < copula);
  const isSubject = (at: number): boolean => labels[at] === 'nsubj' || labels[at] === 'csubj';
  const opensClause = (at: number): boolean =>
    at > copula &&
    (labels[at] === 'relcl' ? isWh(tags[predicate]) : at < predicate && (isSubject(at) || labels[at] === 'mark'));
  if (!before.some(isSubject) || !siblings.some(opensClause)) return;
  promote(tree, copula, labels[predicate], isWh(tags[predicate]) ? 'obj' : 'ccomp');
  for (const at of siblings) {
    if (at < copula || (at === copula + 1 && tags[at] === 'RB') || labels[at] === 'parataxis') heads[at] = copula;
  }
}

const clausalLabels: ReadonlyMap<string, string> = new Map(
  Object.entries({ nsubj: 'csubj', advmod: 'advcl', conj: 'conj', appos: 'appos', parataxis: 'parataxis' }),
);

/** UD heads *what you said* by *what*; here it is a clause in the place of *what*. */
function promoteFreeRelative(tree: DependencyTree, verb: number): void {
  const { heads, labels } = tree;
  const wh = heads[verb];
  const [outer, label] = [heads[wh], labels[wh]];
  if (outer < 0 || dependents(tree, wh).some((at) => labels[at] === 'cop')) return;
  promote(tree, verb, clausalLabels.get(label) ?? 'ccomp', 'obj');
  for (const at of dependents(tree, wh)) heads[at] = labels[at] === 'case' ? outer : verb;
}

/** The first word under a head, leaving out punctuation and a coordinator. */
function firstUnder(tree: DependencyTree, head: number): number {
  const opens = (at: number): boolean => tree.labels[at] !== 'punct' && tree.labels[at] !== 'cc';
  for (let at = head; ;) {
    const first = dependents(tree, at).find(opens);
    if (first === undefined || first > at) return at;
    at = first;
  }
}

/** *what*, *whatever box* or *how much money*, after any preposition. */
function headsFreeRelative(tree: DependencyTree, head: number): boolean {
  const { words, tags, labels } = tree;
  if (isWh(tags[head])) return true;
  let first = firstUnder(tree, head);
  if (labels[first] === 'case') first++;
  return first < head && /^(?:how|however|what|whatever|whichever)$/.test(words[first]);
}

/** UD hangs *it rains* from *soon* in *as soon as it rains*; here the whole connective opens the clause. */
function promoteOverConnective(tree: DependencyTree, verb: number): void {
  const { words, tags, heads, labels } = tree;
  const head = heads[verb];
  if (!/^(?:obl|advmod|advcl)$/.test(labels[head]) || heads[head] < 0) return;
  const first = firstUnder(tree, head);
  const end = connectiveEnd(words, first, verb) ?? (tags[first] === 'RB' ? connectiveEnd(words, first + 1, verb) : 0);
  if (!end || end <= head || firstUnder(tree, verb) > end) return;
  promote(tree, verb, 'advcl', 'fixed');
  for (const at of dependents(tree, head)) if (at > head || labels[at] === 'cc') heads[at] = verb;
}

export function dependencyTree(rows: readonly Word[]): DependencyTree {
  const fault = dependencyFault(rows);
  if (fault) throw new BadInput(fault);
  const words = rows.map(({ form }) => form.toLowerCase());
  const tags = rows.map((row, at) => tagOf(row, words[at]));
  const heads = rows.map(({ head }) => head! - 1);
  const labels = rows.map(({ deprel }) => labelOf(deprel));
  const tree = { words, tags, heads, labels };
  labels.forEach((label, at) => {
    // Collapsed Stanford dependencies take prepositions and coordinators out of the tree.
    if (label === 'erased' || heads[at] < 0) return;
    if (label === 'pobj' || label === 'pcomp') demotePreposition(tree, at);
    else if (label === 'cc' && heads[at] < at) moveCoordinator(tree, at);
    else if (label === 'cop' && formOfTag.has(tags[at])) promoteCopula(tree, at);
  });
  labels.forEach((label, at) => {
    if (label === 'relcl' && heads[at] >= 0 && heads[at] < at && headsFreeRelative(tree, heads[at]))
      promoteFreeRelative(tree, at);
  });
  labels.forEach((label, at) => {
    if (heads[at] < at && connectiveHeads.has(words[heads[at]]) && /^(?:acl|relcl|advcl|ccomp)$/.test(label))
      promoteOverConnective(tree, at);
  });
  return tree;
}
