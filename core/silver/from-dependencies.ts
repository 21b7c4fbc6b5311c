/** Fan et al. (2023), 3.3.1: each predicate with its dependents is a candidate, and its label gives its role. */
import type { Word } from '../formats/conllu/sentence.ts';
import { type Candidate, type Form, formOfTag, isNoun, isWh, type Outline, type Role } from './candidate.ts';
import { dependencyTree } from './dependency-tree.ts';
import { coordinators } from './lexicon.ts';

const roleOfLabel: ReadonlyMap<string, Role> = new Map(
  Object.entries<Role>({
    conj: 'conjunct',
    parataxis: 'juxtaposed',
    list: 'juxtaposed',
    dep: 'juxtaposed',
    discourse: 'juxtaposed',
    csubj: 'subject',
    nsubj: 'subject',
    ccomp: 'complement',
    obj: 'complement',
    iobj: 'complement',
    obl: 'complement',
    nmod: 'complement',
    prep: 'complement',
    xcomp: 'open',
    relcl: 'relative',
    acl: 'adnominal',
    appos: 'appositive',
    advcl: 'adverbial',
  }),
);

/** Labels that parsers also give to verbs used as nouns, so the phrase must have a subject to count. */
const nominalLabels = new Set(['nsubj', 'obj', 'iobj', 'obl', 'nmod', 'prep', 'appos', 'discourse', 'dep']);

export function outlineDependencies(rows: readonly Word[]): Outline {
  const { words, tags, heads, labels } = dependencyTree(rows);
  const count = words.length;
  const hasSubject = new Array<boolean>(count).fill(false);
  const forms = new Array<Form | undefined>(count).fill(undefined);
  const openers = new Array<number | undefined>(count).fill(undefined);
  // Dependents as linked lists, in text order.
  const firstChild = new Array<number>(count).fill(-1);
  const nextSibling = new Array<number>(count).fill(-1);
  const roots: number[] = [];
  for (let at = count - 1; at >= 0; at--) {
    const [head, label] = [heads[at], labels[at]];
    if (head < 0) {
      if (label !== 'erased') roots.unshift(at);
      continue;
    }
    nextSibling[at] = firstChild[head];
    firstChild[head] = at;
    if (at < head && (label === 'mark' || (label === 'advmod' && isWh(tags[at])))) openers[head] = at;
    if (label === 'nsubj' || label === 'csubj' || label === 'expl') hasSubject[head] = true;
    else if (label !== 'aux' && label !== 'cop' && label !== 'mark') continue;
    else if (words[at] === 'to' && (tags[at] === 'TO' || label === 'aux')) forms[head] = 'infinitive';
    else if (label !== 'mark') forms[head] = formOfTag.get(tags[at]) ?? forms[head];
  }

  const candidates: Candidate[] = [];
  const owners = new Array<number>(count).fill(-1);
  const waiting = roots.toReversed();
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    const governor = heads[at];
    const parent = governor >= 0 ? owners[governor] : candidates.length > 0 ? 0 : -1;
    const form = forms[at] ?? formOfTag.get(tags[at]) ?? 'verbless';
    let role = governor >= 0 ? roleOfLabel.get(labels[at]) : parent < 0 ? 'main' : 'juxtaposed';
    if (role && governor >= 0) {
      const predicative = form !== 'verbless' || hasSubject[at] || labels[at] === 'parataxis';
      // A conjunct of a noun or adjective is a clause only if it is a whole one.
      const whole = hasSubject[at] && form === 'finite';
      if (!predicative || (nominalLabels.has(labels[at]) && !whole)) role = undefined;
      else if (role === 'conjunct' && candidates[parent].predicate !== governor && form !== 'finite') role = undefined;
      else if (role === 'complement' && labels[at] === 'ccomp' && !forms[governor] && isNoun(tags[governor]))
        role = 'adnominal';
    }
    const ofClause = rows[at].deprel === 'advcl:relcl';
    const named = role === 'conjunct' ? coordinators.get(rows[at].deprel.slice('conj:'.length)) : undefined;
    owners[at] = role
      ? candidates.push({
          parent,
          role,
          form,
          hasSubject: hasSubject[at],
          predicate: at,
          governor,
          named,
          opener: openers[at],
          ofClause,
        }) - 1
      : parent;
    for (let child = firstChild[at]; child >= 0; child = nextSibling[child]) waiting.push(child);
  }
  if (candidates.length === 0) {
    candidates.push({ parent: -1, role: 'main', form: 'verbless', hasSubject: false, predicate: 0, governor: -1 });
  }
  // A word that is out of the tree goes with the next one.
  for (let at = count - 1; at >= 0; at--) if (owners[at] < 0) owners[at] = owners[at + 1] ?? 0;
  return { words, tags, candidates, owners, labels };
}
