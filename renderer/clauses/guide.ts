import type { Relation } from '../../core/hca/relations.ts';
import { languageOf } from '../../core/text/item.ts';
import { session } from '../annotate/session.svelte.ts';
import { chineseExamples } from './chinese-examples.ts';

export interface Guideline {
  readonly key: string;
  readonly definition: string;
  /** Brackets hold the clause that the label describes, and stars its connective. */
  readonly example: string;
}

const english: Readonly<Record<Relation, Guideline>> = {
  And: {
    key: 'a',
    definition: 'Clauses of equal rank add to each other, with “and” or just a comma.',
    example: 'The tide turned [*and* the boats came home].',
  },
  Or: {
    key: 'o',
    definition: 'Clauses of equal rank are alternatives.',
    example: 'We can wait for the bus [*or* we can walk].',
  },
  But: {
    key: 'b',
    definition: 'Clauses of equal rank are in contrast.',
    example: 'The map was old [*but* the roads had not changed].',
  },
  MulSnt: {
    key: 'm',
    definition: 'The item holds several sentences, side by side.',
    example: 'The lights went out. [Nobody moved.]',
  },
  Subjective: {
    key: 's',
    definition: 'The clause is the subject of the matrix.',
    example: '[*What* the survey found] surprised everyone.',
  },
  Objective: {
    key: 'j',
    definition: 'The clause is the object of a verb or preposition in the matrix, or is reported speech.',
    example: 'The pilot said [*that* the fog would lift].',
  },
  Predicative: {
    key: 'p',
    definition: 'The clause completes a linking verb such as “be” or “seem”.',
    example: 'The trouble is [*that* the well is dry].',
  },
  Appositive: {
    key: 'i',
    definition: 'The clause spells out the content of a noun, and has no gap for it.',
    example: 'We heard the news [*that* the bridge had reopened].',
  },
  Relative: {
    key: 'r',
    definition: 'The clause describes an antecedent, which also has a part in it.',
    example: 'She fixed the clock [*that* hung in the hall].',
  },
  Time: {
    key: 't',
    definition: 'The clause says when the matrix holds.',
    example: 'The bees fly [*when* the air is warm].',
  },
  Place: {
    key: 'l',
    definition: 'The clause says where the matrix holds, and has no antecedent.',
    example: 'Moss grows [*where* the wall is damp].',
  },
  Condition: {
    key: 'c',
    definition: 'The matrix holds if, or unless, the clause does.',
    example: '[*If* the river rises,] the ferry stops.',
  },
  Concession: {
    key: 'n',
    definition: 'The matrix holds in spite of the clause.',
    example: '[*Although* it was late,] the market was full.',
  },
  Reason: {
    key: 'e',
    definition: 'The clause gives the cause of the matrix, or the grounds for it.',
    example: 'The road closed [*because* a tree had fallen].',
  },
  Result: {
    key: 'u',
    definition: 'The clause gives what comes of the matrix.',
    example: 'It was so cold [*that* the lake froze].',
  },
  Purpose: {
    key: 'g',
    definition: 'The clause gives the goal of the matrix.',
    example: 'He spoke slowly [*so that* we could follow].',
  },
  Manner: {
    key: 'w',
    definition: 'The clause says in what way the matrix happens.',
    example: 'She nodded [*as if* she had expected it].',
  },
  Comparison: {
    key: 'k',
    definition: 'The clause is the standard that the matrix is measured against.',
    example: 'The climb took longer [*than* we had planned].',
  },
  Adverbial: {
    key: 'v',
    definition: 'An adverbial whose kind is still to be chosen. A tree with one cannot be accepted.',
    example: 'She left, [humming to herself].',
  },
};

/** Its example is in the language of the open item. */
const guidelineOf = (relation: Relation): Guideline => ({
  ...english[relation],
  get example() {
    const chinese = !!session.view && languageOf(session.view.item.text) === 'zh';
    return chinese ? chineseExamples[relation] : english[relation].example;
  },
});

export const guide = Object.fromEntries(
  Object.keys(english).map((relation) => [relation, guidelineOf(relation as Relation)]),
) as Readonly<Record<Relation, Guideline>>;
