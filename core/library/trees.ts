/** What works alike on a clause tree, a discourse tree and a graph. */
import { type DiscourseProblem, problemsOf as problemsOfUnits } from '../discourse/checks.ts';
import { builtInSets, setNamed } from '../discourse/relations/sets.ts';
import type { DiscourseTree } from '../discourse/tree.ts';
import { type Refusal, refused } from '../edit.ts';
import { dataRulesOf } from '../formats/annotations.ts';
import { type Problem as FigureProblem, problemsOf as problemsOfGraph } from '../graph/edit/checks.ts';
import type { Graph } from '../graph/graph.ts';
import { faultOfLinks, type Problem, problemsOf as problemsOfClauses } from '../hca/checks.ts';
import type { Item } from '../text/item.ts';
import {
  anyTree,
  checkClauses,
  checkDiscourse,
  checkFit,
  checkGraph,
  checkItem,
  has,
  isDiscourseTree,
  isGraph,
  type Tree,
  wrongKind,
} from './arguments.ts';
import { type Triple, tripleAt } from './triples.ts';

export interface GraphProblem extends Omit<FigureProblem, 'key'> {
  /** The variable or the edge at fault, unless it is the whole graph. */
  readonly node?: string;
  readonly edge?: Triple;
}

/** A tree of no known type is taken for a clause tree. */
export type ProblemOf<T> = unknown extends T
  ? Problem
  : T extends Graph
    ? GraphProblem
    : T extends DiscourseTree
      ? DiscourseProblem
      : Problem;

function graphProblems(graph: Graph): GraphProblem[] {
  return problemsOfGraph(graph).map(({ kind, message, key = '' }) => {
    const [figure, at] = key.split(':');
    if (figure === 'edge') return { kind, message, edge: tripleAt(graph, +at) };
    return figure === 'vertex' ? { kind, message, node: graph.nodes[+at].id } : { kind, message };
  });
}

function problemsIn(tree: Tree): (Problem | DiscourseProblem | GraphProblem)[] {
  if (isGraph(tree)) return graphProblems(checkGraph(tree));
  if (isDiscourseTree(tree)) return problemsOfUnits(checkDiscourse(tree), setNamed(builtInSets, tree.relationSet));
  if (!has(tree, 'markers') || !Array.isArray(tree.nodes)) throw wrongKind(anyTree, tree);
  // Any clause tree whose links end can be looked at, however its tokens are divided.
  const fault = faultOfLinks(tree, Infinity);
  if (fault) throw new RangeError(`The clause tree is malformed: ${fault}`);
  return problemsOfClauses(tree);
}

/** What is unfinished or suspect in a tree or a graph. It can still be written, scored and drawn. */
export function problemsOf<T extends Tree>(tree: T): ProblemOf<T>[] {
  return problemsIn(tree) as ProblemOf<T>[];
}

/** A new tree, or the reason why there is none. */
export type Outcome<T> = { readonly ok: true; readonly tree: T } | Refusal;

/** The tree that an edit gives. Throws the reason if the edit was refused. */
export function applied<T>(edit: Outcome<T>): T {
  if (!has(edit, 'ok')) throw wrongKind('the result of an edit', edit);
  if (!edit.ok) throw new Error(edit.reason);
  return edit.tree;
}

/** A tree of `from`, over `to`: the same text in another tokenisation or spelling. A graph keeps its own tokens. */
export function carry<T extends Tree>(tree: T, from: Item, to: Item): Outcome<T> {
  const task = checkFit(tree, from);
  if (task === 'clauses') checkClauses(tree as Extract<Tree, { markers: unknown }>);
  const carried = dataRulesOf(task).carry(tree, from, checkItem(to));
  return carried ? { ok: true, tree: carried as T } : refused(`${to.id} has other words than ${from.id}.`);
}
