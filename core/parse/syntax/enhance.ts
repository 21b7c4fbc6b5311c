/**
 * The enhanced graph of an English UD tree, by rule: case markers in labels, relative clauses, shared governors and
 * subjects of conjuncts, and the subjects of open complements. Elided predicates are not restored.
 */
import type { Word } from '../../formats/conllu/sentence.ts';

/** Words count from 0, and the root's head is -1. */
interface Arc {
  readonly head: number;
  readonly label: string;
}

const isSubject = (label: string): boolean => /^[nc]subj(?!:outer)/.test(label);
const marked = /^(?:nmod|obl|acl|advcl)$/;
/** Labels that a first conjunct does not share with the others. */
const unshared = /^(?:root|conj|parataxis|discourse|punct|cc|ref|list|dep|orphan|reparandum|flat|fixed|goeswith)\b/;
/** Verbs whose subject, though they have an object, is the subject of their complement. */
const subjectControl = new Set(['promise', 'strike', 'spend']);
const symbols = new Map(Object.entries({ '&': 'and', n: 'and', '+': 'plus', '/': 'slash', '-': 'to', '–': 'to' }));

class Enhancer {
  readonly #words: readonly Word[];
  readonly #children: number[][];
  readonly arcs: Arc[][];

  constructor(words: readonly Word[]) {
    this.#words = words;
    this.#children = words.map(() => []);
    words.forEach((_, at) => this.#children[this.#head(at)]?.push(at));
    this.arcs = words.map(({ deprel }, at) => [{ head: this.#head(at), label: this.#named(deprel, at) }]);
    const each = (wanted: (label: string) => boolean, enhance: (at: number) => void): void =>
      words.forEach(({ deprel, head }, at) => head && wanted(deprel) && enhance.call(this, at));
    each((label) => label === 'conj', this.#shareSubject);
    each((label) => label === 'xcomp', this.#control);
    each((label) => label === 'conj', this.#shareController);
    each((label) => label === 'acl:relcl', this.#relativise);
    each((label) => label === 'conj', this.#shareGovernors);
  }

  #head(at: number): number {
    return this.#words[at].head! - 1;
  }

  #under(at: number, label: RegExp): number[] {
    return this.#children[at].filter((child) => label.test(this.#words[child].deprel));
  }

  #add(at: number, head: number, label: string): void {
    if (head !== at && !this.arcs[at].some((arc) => arc.head === head)) this.arcs[at].push({ head, label });
  }

  /** A function word and what is fixed to it, as a label spells it; nothing if it is not made of letters. */
  #spelt(at: number): string | undefined {
    const name = [at, ...this.#under(at, /^fixed/)].map((word) => this.#words[word].form.toLowerCase()).join('_');
    const spelt = symbols.get(name) ?? name;
    return /^[a-z]+(?:_[a-z]+)*$/.test(spelt) ? spelt : undefined;
  }

  #named(label: string, at: number): string {
    let marker: number | undefined;
    if (marked.test(label)) {
      marker = this.#under(at, /^(?:case|mark)$/).at(label.startsWith('a') ? 0 : -1);
      if (label === 'advcl') marker ??= this.#under(at, /^advmod$/).find((word) => this.#words[word].lemma === 'when');
    } else if (label === 'conj') {
      const members = this.#head(at) < 0 ? [] : this.#under(this.#head(at), /^conj$/);
      marker = members.filter((member) => member >= at).flatMap((member) => this.#under(member, /^cc$/))[0];
    }
    const name = marker === undefined ? undefined : this.#spelt(marker);
    return name ? `${label}:${name}` : label;
  }

  /** The words with an arc from `head` that has such a label. */
  #holding(head: number, wanted: (label: string) => boolean): number[] {
    return [...this.arcs.keys()].filter((at) => this.arcs[at].some((arc) => arc.head === head && wanted(arc.label)));
  }

  #subjectLabel(subject: number, predicate: number): string {
    const kind = this.#words[subject].deprel.startsWith('csubj') ? 'csubj' : 'nsubj';
    const passive = this.#under(predicate, /^aux:pass$/).length > 0 || this.#words[predicate].feats.includes('=Pass');
    return passive ? `${kind}:pass` : kind;
  }

  #lacksSubject(at: number): boolean {
    return this.#under(at, /^(?:[nc]subj|expl)/).length === 0;
  }

  #shareSubject(at: number): void {
    if (!this.#lacksSubject(at) || this.#words[at].feats.includes('Mood=Imp')) return;
    const earlier = [this.#head(at), ...this.#under(this.#head(at), /^conj$/).filter((member) => member < at)];
    const source = earlier.findLast((member) => this.#under(member, /^[nc]subj/).length > 0);
    for (const subject of source === undefined ? [] : this.#holding(source, isSubject))
      this.#add(subject, at, this.#subjectLabel(subject, at));
  }

  #control(at: number): void {
    if (!this.#lacksSubject(at)) return;
    const head = this.#head(at);
    const objects = subjectControl.has(this.#words[head].lemma) ? [] : this.#under(head, /^i?obj$/).slice(0, 1);
    for (const subject of objects.length > 0 ? objects : this.#holding(head, isSubject))
      this.#add(subject, at, this.#words[subject].deprel.startsWith('csubj') ? 'csubj:xsubj' : 'nsubj:xsubj');
  }

  #shareController(at: number): void {
    if (!this.#lacksSubject(at)) return;
    for (const subject of this.#holding(this.#head(at), (label) => label.endsWith(':xsubj')))
      this.#add(subject, at, 'nsubj:xsubj');
  }

  /** The relative word of a clause: the first before its predicate, or the predicate itself. */
  #relativeWord(clause: number): number | undefined {
    const within = (at: number): boolean =>
      at === clause || (at >= 0 && this.#words[at].deprel !== 'acl:relcl' && within(this.#head(at)));
    const found = this.#words.findIndex(
      ({ feats }, at) => at <= clause && feats.includes('PronType=Rel') && within(at),
    );
    return found < 0 ? undefined : found;
  }

  #relativise(clause: number): void {
    const antecedent = this.#head(clause);
    const relative = this.#relativeWord(clause);
    if (relative === clause) return;
    if (relative === undefined) {
      if (this.#words[clause].upos !== 'VERB') return;
      this.#add(antecedent, clause, this.#under(clause, /^(?:obj|ccomp)$/).length > 0 ? 'obl' : 'obj');
      return;
    }
    for (const { head, label } of this.arcs[relative]) this.#add(antecedent, head, label === 'advmod' ? 'obl' : label);
    this.arcs[relative] = [{ head: antecedent, label: 'ref' }];
  }

  #shareGovernors(at: number): void {
    const first = this.#head(at);
    const { deprel } = this.#words[first];
    for (const { head, label } of this.arcs[first]) {
      if (unshared.test(label)) continue;
      const own = head === this.#head(first) && marked.test(deprel) ? this.#named(deprel, at) : deprel;
      this.#add(at, head, own === deprel ? label : own);
    }
  }
}

/** The same rows with their DEPS. */
export function enhanced(words: readonly Word[]): Word[] {
  return new Enhancer(words).arcs.map((arcs, at) => {
    const deps = arcs.toSorted((a, b) => a.head - b.head).map(({ head, label }) => `${head + 1}:${label}`);
    return { ...words[at], deps: deps.join('|') };
  });
}
