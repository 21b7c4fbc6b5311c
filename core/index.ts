/** The public surface of `clauseworks/core`. Whatever is exported here keeps working in later releases. */
export type { Diagnostic, Entry } from './formats/format.ts';
export { readText, type TextOptions, writeText } from './formats/in-memory.ts';
export { type Problem, problemsOf } from './hca/checks.ts';
export type { Coordination, MarkerRole, Relation, Subordination } from './hca/relations.ts';
export type { Clause, ClauseTree, CoordinationNode, Link, Marker, TreeNode } from './hca/tree.ts';
export { type Analysis, type Item, wordsOf } from './text/item.ts';
export type { Span } from './text/span.ts';
