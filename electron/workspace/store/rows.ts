/**
 * Every parse of enhanced UD brings a graph, and few are ever looked at. So an import stores the CoNLL-U rows as the
 * revision's tree, at half the size, and the graph is built when it is read.
 */
import { parseConlluGraph } from '../../../core/formats/conllu/graph.ts';
import type { Revision } from '../../../core/project/revision.ts';
import type { Task, Trees } from '../../../core/project/tasks.ts';

export interface Rows {
  readonly conllu: string;
}

export function built(tree: Trees[Task] | Rows): Trees[Task] {
  return 'conllu' in tree ? parseConlluGraph(tree.conllu) : tree;
}

export function withBuiltTree(revision: Revision): Revision {
  return { ...revision, tree: revision.tree && built(revision.tree) };
}
