/** The clause tree of a Chinese sentence, by rule. docs/chinese.md has the conventions. */
import { blankTree, type ClauseTree } from '../tree.ts';
import { wordLike } from '../word-classes.ts';
import { assemble } from './assemble.ts';
import { attributesIn, type Embedded, subjectIn } from './embedded.ts';
import { byShape, type CommaJudge, Cutter } from './pieces.ts';
import { Sentence } from './sentence.ts';

/** What is known besides the words. Places count tokens. */
export interface Knowledge {
  readonly judge?: CommaJudge;
  /** From a parse: its predicates, and its clauses that stand inside others, the outer ones first. */
  readonly predicates?: ReadonlySet<number>;
  readonly embedded?: readonly Embedded[];
}

export interface Ruling {
  readonly tree: ClauseTree;
  /** By token, the chance that the clause changes there, wherever the rules have weighed it. */
  readonly chances: ReadonlyMap<number, number>;
  /** The tokens at which a clause begins whose relation to what comes before it is a guess. */
  readonly guessed: ReadonlySet<number>;
}

const embeddedChance = 0.8;

/** The token that a boundary before a word comes to. One inside a token moves to its end. */
function tokenFrom({ tokens }: Sentence, at: number): number {
  return at === 0 ? 0 : tokens[at - 1] + 1;
}

export function ruleOn(words: readonly string[], { judge = byShape, predicates, embedded }: Knowledge = {}): Ruling {
  if (!words.some((word) => wordLike.test(word)))
    return { tree: blankTree(words.length), chances: new Map(), guessed: new Set() };
  const sentence = new Sentence(words, predicates);
  const place = (token: number | undefined): number | undefined =>
    token === undefined ? token : sentence.placeOf(token);
  const parsed = embedded?.map(({ span, relation, subordinator, antecedent }): Embedded => ({
    span: [sentence.placeOf(span[0]), sentence.placeOf(span[1])],
    relation,
    subordinator: place(subordinator),
    antecedent: place(antecedent),
  }));
  const cutter = new Cutter(sentence, judge);
  const { tree, guessed, inner } = assemble(
    sentence,
    cutter.pieces([0, sentence.words.length]),
    (span) => parsed ?? [...subjectIn(sentence, span), ...attributesIn(sentence, span)],
  );
  const chances = new Map(inner.map((at) => [tokenFrom(sentence, at), embeddedChance]));
  for (const [at, chance] of cutter.chances) {
    const inside = sentence.tokens[at] === sentence.tokens[at - 1];
    chances.set(tokenFrom(sentence, at), inside ? Math.min(chance, 0.55) : chance);
  }
  return { tree, chances, guessed: new Set([...guessed].map((at) => tokenFrom(sentence, at))) };
}
