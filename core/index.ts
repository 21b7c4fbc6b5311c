/** The public surface of `clauseworks/core`. Whatever is exported here keeps working in later releases. */
export * as Clauses from './library/clauses.ts';
export * as Discourse from './library/discourse.ts';
export * as Graphs from './library/graphs.ts';
export { draw, type DrawOptions } from './library/draw.ts';
export {
  type FormatInfo,
  formats,
  graphsOf,
  readText,
  silver,
  withClauses,
  withTrees,
  writeText,
} from './library/entries.ts';
export { agreement, compare, relationEdges, score, statistics, writeTables } from './library/scores.ts';
export { alignTokens, itemOf, splitSentences, tokenise, wordsOf } from './library/text.ts';
export { applied, carry, type GraphProblem, type Outcome, problemsOf } from './library/trees.ts';

export type { DiscourseProblem } from './discourse/checks.ts';
export type { RelationSet } from './discourse/relations/relation-set.ts';
export type { DiscourseTree, Unit } from './discourse/tree.ts';
export type { Edit, Refusal } from './edit.ts';
export type { Diagnostic, Entry } from './formats/format.ts';
export type { TextOptions } from './formats/in-memory.ts';
export type { Edge, Graph, GraphNode } from './graph/graph.ts';
export type { BinaryNode } from './hca/binary.ts';
export type { Problem } from './hca/checks.ts';
export type { Coordination, Label, MarkerRole, Relation, Subordination } from './hca/relations.ts';
export type { Clause, ClauseTree, CoordinationNode, Link, Marker, TreeNode } from './hca/tree.ts';
export type { Tree } from './library/arguments.ts';
export type { Agreement, Comparison, Findings, Scores } from './library/results.ts';
export type { FieldOptions, ScoreOptions } from './library/scores.ts';
export type { GraphEdit, Triple } from './library/triples.ts';
export type { Visit } from './library/walk.ts';
export type { Table } from './score/table.ts';
export type { Alignment } from './text/align.ts';
export type { Analysis, Item } from './text/item.ts';
export type { Span } from './text/span.ts';
