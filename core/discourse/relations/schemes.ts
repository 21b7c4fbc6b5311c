/**
 * The built-in relation sets. The paper does not print its mapping to the unified set; this one is ours.
 * Of the labels that share a unified one, rules use the first.
 */
import { type RelationSet, relationTable } from './relation-set.ts';

/** Li et al. (2014). */
export const cdtbSet = relationTable(
  'cdtb',
  'CDTB',
  `
并列关系 | joint        | Joint: parallel facts of equal weight (同时, 并, 也).
顺承关系 | continuation | Continuation: one event follows another (然后, 随后).
递进关系 | progressive  | Progression: the later unit goes a step further (不但…而且, 甚至).
选择关系 | alternative  | Alternative: one or the other (或者, 还是).
对比关系 | contrast     | Contrast: two things are set against each other (而, 相比之下).
因果关系 | causality    | Causality: a cause and its effect (因为, 所以).
推断关系 | inference    | Inference: a conclusion drawn from evidence (既然, 可见).
假设关系 | hypothesis   | Hypothesis: a supposition and what would follow (如果, 假如).
目的关系 | goal         | Goal: what an action is meant to achieve (为了, 以便).
条件关系 | condition    | Condition: what is necessary or sufficient (只要, 只有).
背景关系 | background   | Background: the setting in which the head is understood (随着).
转折关系 | adversative  | Adversative: the later unit runs against expectation (但是, 却).
让步关系 | concession   | Concession: the head holds even so (即使, 尽管).
解说关系 | explanation  | Explanation: restates the head or gives its details (即, 也就是说).
总分关系 | summary      | Whole and parts: a general statement and its members (其中, 总之).
例证关系 | explanation  | Example: an instance that supports the head (例如, 比如).
评价关系 | evaluation   | Evaluation: a judgement of the head (这标志着).
`,
);

/** Cheng, Li and Li (2021): CDTB's set, with example folded into explanation. */
export const unifiedSet: RelationSet = {
  name: 'unified',
  title: 'Unified',
  relations: cdtbSet.relations
    .filter(({ label }) => label !== '例证关系')
    .map(({ label, unified, description }) => ({
      label: unified!,
      unified,
      description: `${label}: ${description!.replace(/^.*?: /, '')}`,
    })),
};

/** Yang and Li (2018); SciCDTB uses it too. */
export const scidtbSet = relationTable(
  'scidtb',
  'SciDTB',
  `
elab-addition     | explanation  | Adds information about the head, or about something in it.
elab-aspect       | explanation  | Develops one aspect of the head.
temporal          | continuation | Places the head in time.
elab-process_step | continuation | A step of the process that the head names.
elab-definition   | explanation  | Defines a term of the head.
elab-enum_member  | summary      | Lists members of a set that the head names.
elab-example      | explanation  | An example of the head.
attribution       | explanation  | Who says, shows or thinks the head.
bg-general        | background   | General background to the head.
bg-goal           | background   | The task or problem that the head addresses.
bg-compare        | background   | Related work that the head is set against.
cause             | causality    | The cause of the head.
result            | causality    | The result of the head.
exp-reason        | causality    | The reason for the head.
exp-evidence      | inference    | Evidence for the head.
comparison        | contrast     | Compares something with the head.
contrast          | adversative  | Runs against the head (but, however, although).
condition         | condition    | The condition under which the head holds.
enablement        | goal         | What the head is meant to achieve.
evaluation        | evaluation   | Assesses the head, often by experimental results.
joint             | joint        | A parallel unit of equal weight.
manner-means      | explanation  | How, or by what means, the head is done.
progression       | progressive  | Goes a step further than the head.
same-unit         | joint        | The rest of a unit that another interrupts.
summary           | summary      | Sums up the head.
`,
);

/** Zeldes (2017), as in GUM's and GCDT's .rsd files: `_r` marks a satellite and `_m` a later nucleus. */
export const gumSet = relationTable(
  'gum',
  'GUM',
  `
elaboration-additional_r   | explanation  | More about the head as a whole.
elaboration-attribute_r    | explanation  | More about one phrase of the head.
adversative-antithesis_r   | adversative  | A rejected alternative to the head.
adversative-concession_r   | concession   | Admits something against the head, which still holds.
adversative-contrast_m     | contrast     | Units of equal weight that differ.
attribution-positive_r     | explanation  | Who says or thinks the head.
attribution-negative_r     | explanation  | Who does not say or think the head.
causal-cause_r             | causality    | The cause of the head.
causal-result_r            | causality    | The result of the head.
context-background_r       | background   | What the reader needs to understand the head.
context-circumstance_r     | background   | The time or situation of the head.
contingency-condition_r    | condition    | The condition under which the head holds.
evaluation-comment_r       | evaluation   | An opinion of the head.
explanation-evidence_r     | inference    | Evidence for the head.
explanation-justify_r      | causality    | Why the writer may say the head.
explanation-motivation_r   | causality    | Why the reader should act on the head.
joint-disjunction_m        | alternative  | One of several alternatives.
joint-list_m               | joint        | A parallel member of a list.
joint-other_m              | joint        | Joined with no more specific relation.
joint-sequence_m           | continuation | The next event in time.
mode-manner_r              | explanation  | The manner of the head.
mode-means_r               | explanation  | The means by which the head is done.
organization-heading_r     | summary      | A heading over the head.
organization-phatic_r      | background   | Holds the floor and adds no content.
organization-preparation_r | background   | Prepares the reader for the head.
purpose-attribute_r        | goal         | The purpose of one phrase of the head.
purpose-goal_r             | goal         | The purpose of the head.
restatement-partial_r      | explanation  | Restates part of the head.
restatement-repetition_m   | explanation  | Says the same again.
same-unit_m                | joint        | The rest of a unit that another interrupts.
topic-question_r           | background   | The question that the head answers.
topic-solutionhood_r       | background   | The problem that the head solves.
`,
);

/** PDTB 3 (Webber et al. 2019), with two senses that the Chinese TED bank adds (Long et al. 2020). */
export const pdtbSet = relationTable(
  'pdtb',
  'PDTB',
  `
Temporal.Synchronous                           | background   | The two overlap in time.
Temporal.Asynchronous                          | continuation | One follows the other.
Temporal.Asynchronous.Precedence               | continuation | Arg1 comes before Arg2.
Temporal.Asynchronous.Succession               | continuation | Arg1 comes after Arg2.
Contingency.Cause                              | causality    | One causes the other.
Contingency.Cause.Reason                       | causality    | Arg2 is the reason for Arg1.
Contingency.Cause.Result                       | causality    | Arg2 is the result of Arg1.
Contingency.Cause.NegResult                    | causality    | Arg1 prevents Arg2.
Contingency.Condition                          | condition    | One is a condition of the other.
Contingency.Condition.Arg1-as-cond             | condition    | Arg1 is the condition.                | arg2
Contingency.Condition.Arg2-as-cond             | condition    | Arg2 is the condition.
Contingency.Negative-condition                 | condition    | One holds unless the other does.
Contingency.Negative-condition.Arg1-as-negCond | condition    | Unless Arg1, Arg2.                    | arg2
Contingency.Negative-condition.Arg2-as-negCond | condition    | Arg1, unless Arg2.
Contingency.Purpose                            | goal         | One is the goal of the other.
Contingency.Purpose.Arg1-as-goal               | goal         | Arg1 is the goal.                     | arg2
Contingency.Purpose.Arg2-as-goal               | goal         | Arg2 is the goal.
Comparison.Concession                          | concession   | One denies what the other leads us to expect.
Comparison.Concession.Arg1-as-denier           | concession   | Arg1 holds although Arg2.
Comparison.Concession.Arg2-as-denier           | adversative  | Arg1, but Arg2.                       | arg2
Comparison.Contrast                            | contrast     | The two differ.
Comparison.Similarity                          | joint        | The two are alike.
Expansion.Conjunction                          | joint        | Both hold, in the same role.
Expansion.Disjunction                          | alternative  | One or the other holds.
Expansion.Equivalence                          | explanation  | Both say the same.
Expansion.Exception                            | adversative  | One is an exception to the other.
Expansion.Exception.Arg1-as-excpt              | adversative  | Arg1 is the exception.                | arg2
Expansion.Exception.Arg2-as-excpt              | adversative  | Arg2 is the exception.
Expansion.Instantiation                        | explanation  | One is an instance of the other.
Expansion.Instantiation.Arg1-as-instance       | explanation  | Arg1 is the instance.                 | arg2
Expansion.Instantiation.Arg2-as-instance       | explanation  | Arg2 is the instance.
Expansion.Level-of-detail                      | explanation  | One gives details of the other.
Expansion.Level-of-detail.Arg1-as-detail       | summary      | Arg1 gives the details.               | arg2
Expansion.Level-of-detail.Arg2-as-detail       | explanation  | Arg2 gives the details.
Expansion.Manner                               | explanation  | One is the manner of the other.
Expansion.Manner.Arg1-as-manner                | explanation  | Arg1 is the manner.                   | arg2
Expansion.Manner.Arg2-as-manner                | explanation  | Arg2 is the manner.
Expansion.Substitution                         | alternative  | One holds instead of the other.
Expansion.Substitution.Arg1-as-subst           | alternative  | Arg1 holds instead of Arg2.
Expansion.Substitution.Arg2-as-subst           | alternative  | Arg2 holds instead of Arg1.           | arg2
Expansion.Progression                          | progressive  | Arg2 goes a step further.
Expansion.Background                           | background   | One is the background of the other.
Hypophora                                      | background   | Arg1 asks what Arg2 answers.          | arg2
EntRel                                         | explanation  | Arg2 says more of an entity in Arg1.
NoRel                                          | joint        | Adjacent, with no relation.
`,
);

/** Fan et al. (2023): the labels of clause trees that have become dependencies. */
export const clauseSet = relationTable(
  'hca',
  'Clause relations',
  `
And         | joint        | A later member of an and-coordination.
Or          | alternative  | A later member of an or-coordination.
But         | adversative  | A later member of a but-coordination.
MulSnt      | joint        | A later sentence.
Relative    | explanation  | Modifies a noun of the head.
Subjective  | explanation  | The subject of the head.
Objective   | explanation  | The object of the head.
Predicative | explanation  | The complement of the head's linking verb.
Appositive  | explanation  | Gives the content of a noun of the head.
Time        | background   | When the head holds.
Place       | background   | Where the head holds.
Condition   | condition    | The condition under which the head holds.
Concession  | concession   | The head holds even so.
Reason      | causality    | The reason for the head.
Result      | causality    | The result of the head.
Purpose     | goal         | The purpose of the head.
Manner      | explanation  | How the head is done.
Comparison  | contrast     | What the head is compared with.
same-unit   | joint        | The rest of a discontinuous clause.
`,
);
