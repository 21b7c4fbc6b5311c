/**
 * What both procedures find in a parse: phrases built round a predicate, each inside another.
 * The rules then say which of them are clauses, and how those relate.
 *
 *     He said that she wants to leave          0  main        finite      He said
 *                                              1  complement  finite      that she wants
 *                                              2  open        infinitive  to leave
 */

import type { Relation } from '../hca/relations.ts';

/** What a phrase does in the phrase around it. */
export type Role =
  | 'main'
  /** Coordinated with its parent, which is the first conjunct. */
  | 'conjunct'
  /** Set beside its parent with no connective. */
  | 'juxtaposed'
  | 'subject'
  /** Of a verb, an adjective or a preposition. */
  | 'complement'
  /** A complement that takes its subject from the matrix. */
  | 'open'
  | 'relative'
  /** Any other modifier or complement of a noun. */
  | 'adnominal'
  | 'appositive'
  | 'adverbial';

/** The form of the first verb. `bare` is an imperative, a subjunctive or an infinitive without *to*. */
export type Form = 'finite' | 'bare' | 'infinitive' | 'ing' | 'ed' | 'verbless';

export interface Candidate {
  /** The candidate around this one, which comes earlier in the list; -1 for the first. */
  readonly parent: number;
  readonly role: Role;
  readonly form: Form;
  readonly hasSubject: boolean;
  /** The token of the main verb, or of the complement of a copula. */
  readonly predicate: number;
  /** The token that it modifies or completes; -1 if there is none. */
  readonly governor: number;
  /** Where the parse itself names the relation, as `conj:or` and `SBAR-TMP` do. */
  readonly named?: Relation;
  /** It modifies the whole coordination that its parent begins, which only a constituency parse can show. */
  readonly shared?: boolean;
  /** The token of its subordinator, where a dependency parse shows it. */
  readonly opener?: number;
  /** A relative that UD hangs from a clause and not from a noun. */
  readonly ofClause?: boolean;
}

/** Tokens, as the rules see them. */
export interface Tagged {
  /** In lower case. */
  readonly words: readonly string[];
  /** Penn Treebank tags, with `.` for all punctuation. */
  readonly tags: readonly string[];
}

export interface Outline extends Tagged {
  readonly candidates: readonly Candidate[];
  /** The innermost candidate of each token. */
  readonly owners: readonly number[];
  /** Each token's dependency label, if the parse has them. */
  readonly labels?: readonly string[];
}

/** The form of a phrase, by the tag of its first verb. */
export const formOfTag: ReadonlyMap<string, Form> = new Map([
  ['VBD', 'finite'],
  ['VBP', 'finite'],
  ['VBZ', 'finite'],
  ['MD', 'finite'],
  ['VB', 'bare'],
  ['VBG', 'ing'],
  ['VBN', 'ed'],
]);

const sameTags = {
  '.': ", . : `` '' \" -LRB- -RRB- ( ) HYPH NFP PU",
  // The Chinese Treebank marks no tense, so its verbs count as finite.
  VBP: 'VV VA VC VE',
  NN: 'NT',
  NNP: 'NR',
  PRP: 'PN',
  IN: 'P CS',
  RB: 'AD',
};
const pennTags =
  'CC CD DT EX FW IN JJ JJR JJS LS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH ' +
  'VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB';

/** The tag that the rules use for each tag of the Penn and Chinese Treebanks. */
export const treebankTags: ReadonlyMap<string, string> = new Map([
  ...pennTags.split(' ').map((tag) => [tag, tag] as const),
  ...Object.entries(sameTags).flatMap(([tag, others]) => others.split(' ').map((other) => [other, tag] as const)),
]);

/** On the same level as its parent. */
export const isPeer = ({ role }: Candidate): boolean => role === 'conjunct' || role === 'juxtaposed';
export const isWh = (tag: string | undefined): boolean => tag?.[0] === 'W';
export const isNoun = (tag: string): boolean => tag[0] === 'N' || tag === 'PRP' || tag === 'CD' || tag === 'DT';
