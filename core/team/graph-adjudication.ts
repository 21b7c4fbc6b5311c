/** Settling the graphs of one sentence, a difference at a time. */
import type { Graph } from '../graph/graph.ts';
import { rulesOf, type Task } from '../project/tasks.ts';
import type { Item } from '../text/item.ts';
import type { Candidate, Ruling } from './adjudication.ts';
import { concededGraph, type GraphDifference, graphDifferences } from './graph-differences.ts';

type Side = Candidate & { readonly tree: Graph };

export interface GraphDispute {
  readonly task: Task;
  readonly item: Item;
  readonly graphs: true;
  /** Each as the choices so far have changed it. */
  readonly sides: readonly [Side, Side];
  /** Never empty. The first is the one being asked about. */
  readonly differences: readonly GraphDifference[];
  readonly waiting: readonly Candidate[];
}

type Outcome = GraphDispute | { readonly gold: Graph };

function advance(state: Omit<GraphDispute, 'differences'>, winner: 0 | 1): Outcome {
  const { task, item, sides, waiting } = state;
  const graphs = [sides[0].tree, sides[1].tree] as const;
  const differences = rulesOf(task).same(...graphs) ? [] : graphDifferences(graphs);
  if (differences.length > 0) return { ...state, differences };
  return openGraphDispute(task, item, [{ name: 'Your choices so far', tree: graphs[winner] }, ...waiting]);
}

export function openGraphDispute(task: Task, item: Item, candidates: readonly Candidate[]): Outcome {
  const [first, second, ...waiting] = candidates as readonly Side[];
  return second ? advance({ task, item, graphs: true, sides: [first, second], waiting }, 0) : { gold: first.tree };
}

/** A graph is seen whole in the editor, so its edit is gold. */
export function ruleOnGraphs(dispute: GraphDispute, ruling: Ruling): Outcome {
  if ('tree' in ruling) return { gold: ruling.tree as Graph };
  const { sides, differences } = dispute;
  const { side, whole } = ruling;
  const tree = whole ? sides[side].tree : concededGraph([sides[0].tree, sides[1].tree], differences, side);
  const changed = { name: sides[1 - side].name, tree };
  return advance({ ...dispute, sides: side === 0 ? [sides[0], changed] : [changed, sides[1]] }, side);
}
