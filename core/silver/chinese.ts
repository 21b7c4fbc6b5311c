/**
 * Silver trees for Chinese. A parse says which words are predicates, and so which commas close a clause. It seldom
 * says how clauses relate (UD has `advcl` and `parataxis` for nearly all), so that is left to the connectives.
 */
import type { Word } from '../formats/conllu/sentence.ts';
import { BadInput } from '../formats/format.ts';
import type { ConstituencyTree, Constituent } from '../formats/syntax/brackets.ts';
import { postposed } from '../hca/chinese/connectives.ts';
import type { Embedded } from '../hca/chinese/embedded.ts';
import { byShape, type CommaJudge } from '../hca/chinese/pieces.ts';
import { ruleOn } from '../hca/chinese/rules.ts';
import { simplified } from '../hca/chinese/script.ts';
import { contentNouns, setOf } from '../hca/chinese/word-classes.ts';
import type { ClauseTree } from '../hca/tree.ts';
import { pause } from '../hca/word-classes.ts';
import type { Span } from '../text/span.ts';

const clausal = setOf('advcl parataxis conj ccomp xcomp csubj acl dep');
/** Verbs of seeing, knowing and showing. Treebanks give `ccomp` also to what follows 让, 由 or 以, which is no clause. */
const takesClause = /(?:.[见到示出知现信定得解明认虑]|[说称问看])$/u;

class Parse {
  readonly forms: readonly string[];
  readonly #words: readonly Word[];
  readonly #children: number[][];
  /** Heads before their dependents. */
  readonly #order: number[] = [];

  constructor(words: readonly Word[]) {
    this.#words = words;
    this.forms = words.map(({ form }) => simplified(form));
    this.#children = words.map(() => []);
    for (const at of words.keys()) (this.#children[this.head(at)] ?? this.#order).push(at);
    for (const at of this.#order) this.#order.push(...this.#children[at]);
    if (this.#order.length < words.length) throw new BadInput('the heads of the parse form a cycle');
  }

  head(at: number): number {
    return (this.#words[at].head ?? 0) - 1;
  }

  #label(at: number): string {
    return this.#words[at].deprel.split(':')[0];
  }

  #has(at: number, label: string): boolean {
    return this.#children[at].some((child) => this.#label(child) === label);
  }

  #isVerbal(at: number): boolean {
    const { upos, xpos } = this.#words[at];
    return /^(?:VERB|ADJ|AUX)$/.test(upos) || xpos.startsWith('V') || this.#has(at, 'cop') || this.#has(at, 'nsubj');
  }

  /** For each word, the predicate of the clause that it is in, attributes aside. */
  owners(): number[] {
    const owners: number[] = [];
    for (const at of this.#order) {
      const head = this.head(at);
      const timed =
        postposed.has(this.forms[head]) ||
        this.#children[at].some((child) => postposed.has(this.forms[child]) && child > at);
      const linked = (clausal.has(this.#label(at)) && owners[head] === head) || timed;
      owners[at] = owners[head] === undefined || (linked && this.#isVerbal(at)) ? at : owners[head];
    }
    return owners;
  }

  /** The word of a span that is nearest the root, punctuation aside. */
  topOf([start, end]: Span): number {
    return this.#order.find((at) => at >= start && at < end && this.#label(at) !== 'punct') ?? start;
  }

  /** Subjects, objects and attributes that have a subject of their own, the outer ones first. */
  embedded(): Embedded[] {
    const spans = this.forms.map((_, at): Span => [at, at + 1]);
    for (const at of this.#order.toReversed()) {
      const outer = spans[this.head(at)];
      if (outer && this.#label(at) !== 'punct')
        spans[this.head(at)] = [Math.min(outer[0], spans[at][0]), Math.max(outer[1], spans[at][1])];
    }
    return this.#order.flatMap((at): Embedded[] => {
      const [head, label, span] = [this.head(at), this.#label(at), spans[at]];
      if (!this.#has(at, 'nsubj') || postposed.has(this.forms[head])) return [];
      if (label === 'csubj' && !pause.test(this.forms[span[1]] ?? '')) return [{ span, relation: 'Subjective' }];
      if (label === 'ccomp' && takesClause.test(this.forms[head])) return [{ span, relation: 'Objective' }];
      if (label !== 'acl' || this.forms[span[1] - 1] !== '的') return [];
      const whole = contentNouns.has(this.forms[head]) && this.#has(at, 'obj');
      return [{ span, relation: whole ? 'Appositive' : 'Relative', subordinator: span[1] - 1, antecedent: head }];
    });
  }
}

export function chineseFromDependencies(words: readonly Word[]): ClauseTree {
  const parse = new Parse(words);
  const owners = parse.owners();
  // A comma closes a clause if that clause has had its predicate, and what follows belongs to another.
  const judge: CommaJudge = (sentence, { left, right, shapes }) => {
    const { tokens } = sentence;
    if (shapes[0] === 'aside' || shapes[0] === 'frame') return 0;
    if (sentence.hasPredicate(left) && sentence.hasPredicate(right)) return 1;
    const [before, after] = [left, right].map(
      ([start, end]) => owners[parse.topOf([tokens[start], tokens[end - 1] + 1])],
    );
    return Number(before !== after && before < tokens[right[0]] && after >= tokens[right[0]]);
  };
  return ruleOn(parse.forms, { judge, predicates: new Set(owners), embedded: parse.embedded() }).tree;
}

/** Reads the tags of the Chinese Treebank. A verb inside a noun phrase is no predicate, unless the noun is 时候 or its like. */
export function chineseFromConstituents({ root, words }: ConstituencyTree): ClauseTree {
  const predicates = new Set<number>();
  const waiting: Constituent[] = [root];
  for (const { label, children, start, end } of waiting) {
    if (/^V[VACE]$/.test(label)) predicates.add(start);
    if (label !== 'NP' || postposed.has(simplified(words[end - 1]))) waiting.push(...children);
  }
  const judge: CommaJudge = (sentence, comma) => (sentence.hasPredicate(comma.left) ? byShape(sentence, comma) : 0);
  return ruleOn(words, { judge, predicates }).tree;
}
