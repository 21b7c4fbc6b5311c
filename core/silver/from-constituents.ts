/**
 * Fan et al. (2023), 3.3.1: each clause-type node is a candidate, with the nodes on its spine.
 *
 *     (SBAR (IN if) (S (NP we) (VP (MD can) (VP (VB stay)))))      one candidate: SBAR, S, VP, VP
 *
 * Its role follows from its function tag if it has one, and otherwise from where it stands.
 */
import type { ConstituencyTree, Constituent } from '../formats/syntax/brackets.ts';
import { type Candidate, type Form, formOfTag, isNoun, type Outline, type Role, treebankTags } from './candidate.ts';
import { isClauseNode, isSentenceNode, namedAdverbial, roleOf } from './constituent-roles.ts';
import { copulas } from './lexicon.ts';

const isWord = ({ children }: Constituent): boolean => children.length === 0;

/** The children that continue a node's spine: one, or several conjuncts. */
function spineOf({ label, children }: Constituent): readonly Constituent[] {
  const verbPhrases = children.filter((child) => child.label === 'VP');
  if (verbPhrases.length > 0 || label === 'VP') return verbPhrases;
  if (label === 'SINV' || label === 'SQ') {
    if (children.some((child) => isWord(child) && formOfTag.has(child.label))) return [];
  }
  const sentences = children.filter(isSentenceNode);
  if (sentences.length > 0) return sentences;
  return label === 'SBAR' || label === 'PP' || children.length === 1 ? children.filter(isClauseNode) : [];
}

class Walk {
  readonly words: string[];
  readonly tags: string[] = [];
  readonly candidates: Candidate[] = [];
  readonly owners: number[];

  constructor({ root, words }: ConstituencyTree) {
    this.words = words.map((word) => word.toLowerCase());
    this.owners = words.map(() => 0);
    this.#tag(root);
    this.#open(root, 'main', -1, -1);
  }

  #tag(node: Constituent): void {
    if (isWord(node)) this.tags.push(treebankTags.get(node.label) ?? (node.label.startsWith('AUX') ? 'VBP' : 'FW'));
    else for (const child of node.children) this.#tag(child);
  }

  /** The verbs and the subject on a node's spine. */
  #describe(top: Constituent): Pick<Candidate, 'form' | 'hasSubject' | 'predicate'> {
    let form: Form | undefined;
    let [hasSubject, predicate] = [false, -1];
    for (let node: Constituent | undefined = top; node;) {
      const next: Constituent | undefined = spineOf(node)[0];
      const inverted = node.label === 'SQ' || node.label === 'SINV';
      for (const child of node.children) {
        if (child === next && !inverted) break;
        const tag = isWord(child) ? this.tags[child.start] : '';
        if (formOfTag.has(tag) || (tag === 'TO' && node.label === 'VP')) {
          form ??= formOfTag.get(tag) ?? 'infinitive';
          predicate = child.start;
        } else if (child.label === 'NP' && node.label !== 'VP') hasSubject ||= inverted || next?.label === 'VP';
      }
      node = next;
    }
    return { form: form ?? 'verbless', hasSubject, predicate: predicate < 0 ? this.#headOf(top) : predicate };
  }

  /** The last noun or adjective of a phrase's first base phrase. */
  #headOf(node: Constituent): number {
    if (isWord(node)) return node.start;
    const words = node.children.filter((child) => isWord(child) && this.tags[child.start] !== '.');
    const head =
      words.findLast(({ start }) => isNoun(this.tags[start]) || this.tags[start][0] === 'J') ??
      node.children.find(({ label }) => label === node.label) ??
      words.at(-1) ??
      node.children.find((child) => !isWord(child));
    return head ? this.#headOf(head) : node.start;
  }

  #open(node: Constituent, role: Role, parent: number, governor: number, verbs = this.#describe(node)): number {
    const { form, hasSubject, predicate } = verbs;
    const named = role === 'adverbial' ? namedAdverbial(node) : undefined;
    const candidate = this.candidates.push({ parent, role, form, hasSubject, predicate, governor, named }) - 1;
    this.#followSpine(node, candidate);
    return candidate;
  }

  #followSpine(node: Constituent, first: number): void {
    if (isWord(node)) return void (this.owners[node.start] = first);
    const spine = spineOf(node);
    const { predicate } = this.candidates[first];
    const coordinated = node.label === 'VP' || node.children.some(({ label }) => label === 'CC' || label === 'CONJP');
    // The conjuncts come first, since what stands between two of them goes with the later.
    const conjuncts = spine.map((child, at) => {
      if (at > 0) return this.#open(child, coordinated ? 'conjunct' : 'juxtaposed', first, predicate);
      this.#followSpine(child, first);
      return first;
    });
    let [passed, governor] = [0, predicate];
    for (const child of node.children) {
      if (child === spine[passed]) passed++;
      else {
        const [owner, opened] = [conjuncts[passed] ?? first, this.candidates.length];
        this.#visit(child, {
          parent: node,
          owner,
          governor: owner === first ? governor : this.candidates[owner].predicate,
        });
        const outside = coordinated && spine.length > 1 && owner === first;
        if (outside && this.candidates[opened]?.role === 'adverbial') {
          this.candidates[opened] = { ...this.candidates[opened], shared: true };
        }
        // After a copula, a clause completes the predicate: *it is clear that …*.
        const predicative = node.label === 'VP' && (child.label === 'ADJP' || child.label === 'NP');
        if (predicative && copulas.has(this.words[predicate])) governor = this.#headOf(child);
      }
    }
  }

  #visit(node: Constituent, place: { parent: Constituent; owner: number; governor: number }): void {
    const { parent, owner, governor } = place;
    if (isWord(node)) return void (this.owners[node.start] = owner);
    if (this.#mayBeClause(node)) {
      const { words, tags } = this;
      const verbs = this.#describe(node);
      const role = roleOf({ words, tags, node, parent, governor, form: verbs.form, predicate: verbs.predicate });
      return void this.#open(node, role, owner, governor, verbs);
    }
    // A phrase that holds nothing but a clause gives the clause its own place.
    if (node.children.length === 1) return this.#visit(node.children[0], place);
    const keepsGovernor = node.label === 'PRN';
    const inner = { parent: node, owner, governor: keepsGovernor ? governor : -1 };
    for (const child of node.children) {
      if (inner.governor < 0 && !isWord(child)) inner.governor = this.#headOf(node);
      this.#visit(child, inner);
    }
  }

  /** A clause-type node, a reduced relative, or a preposition with a non-finite clause: *after leaving*. */
  #mayBeClause(node: Constituent): boolean {
    if (isClauseNode(node) || node.label === 'VP') return true;
    if (node.label === 'PRN') return node.children.some(({ label }) => label === 'VP');
    return node.label === 'PP' && node.children.some(({ label }) => label === 'S');
  }
}

export function outlineConstituents(tree: ConstituencyTree): Outline {
  const { words, tags, candidates, owners } = new Walk(tree);
  return { words, tags, candidates, owners };
}
