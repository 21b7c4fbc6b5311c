/** The table of tasks. Storage, team work, search, statistics and suggestion take a task, and look up the rest here. */
import { z } from 'zod';
import { followUnits } from '../discourse/follow.ts';
import type { RelationSet } from '../discourse/relations/relation-set.ts';
import type { Refusal } from '../edit.ts';
import { dataRules, kindOfTask, type Task, type TaskKind, tasks, type Trees } from '../formats/annotations.ts';
import { withSentence } from '../formats/graph/penman/fields.ts';
import { followGraph } from '../graph/follow.ts';
import type { Graph } from '../graph/graph.ts';
import { joinGraphs, sliceGraph } from '../graph/recut.ts';
import type { LabelList } from '../hca/label-list.ts';
import { ownLabelsAt } from '../hca/own-labels.ts';
import { followTree } from '../hca/carry.ts';
import { joinTrees, sliceTree } from '../hca/recut.ts';
import { countClauseTrees } from '../score/clauses.ts';
import type { ItemCounts } from '../score/counts.ts';
import { countDiscourseTrees } from '../score/discourse.ts';
import { countGraphs, sharedEdgeLabels } from '../score/graph.ts';
import { graphKey } from '../score/graph-key.ts';
import { clauseLinks, discourseLinks, type LabelledLink } from '../trees/links.ts';
import { relabelClauses, type Relabelled, relabelUnits } from '../trees/relabel.ts';
import {
  clauseSegments,
  clauseTreeOf,
  discourseTreeOf,
  type Segmented,
  sharedLinkLabels,
  unitSegments,
} from '../trees/segments.ts';
import type { DataRules } from '../text/data-rules.ts';
import type { Item } from '../text/item.ts';
import type { Span } from '../text/span.ts';
import type { Origins } from '../text/trace.ts';

export { checked, kindOfTask, taskOfGraph, tasks, toTrees, treesIn } from '../formats/annotations.ts';
export type { Task, TaskKind, Trees };
export type Tree = Trees[Task];

/** What it takes to assign and measure a task. */
export interface TeamRules<T> {
  readonly title: string;
  readonly noun: 'tree' | 'graph';
  /** Equal for two trees exactly when there is nothing to adjudicate between them. */
  key(tree: T): string;
  /** The item is given on demand, since half of all sentences have no links and need not be read. */
  links(tree: T, item: () => Item): LabelledLink[];
  score(gold: T, predicted: T): ItemCounts;
  /** Those of agreement. The first is given as P, R and F1; the last is the strictest. */
  readonly metrics: readonly { readonly key: string; readonly title: string }[];
  /** The two labels of each link that both have. */
  labellings(a: T, b: T, item: Pick<Item, 'text'>): (readonly [string, string])[];
}

/** What it takes to relabel and adjudicate a tree over segments of the text. */
export interface SegmentRules<T> {
  /** What the text is divided into. */
  readonly piece: string;
  /** Gives some links another label, and leaves the tree's shape alone: a change of shape needs a person's eye. */
  relabel(
    tree: T,
    nodes: readonly number[],
    label: string,
    sets: readonly RelationSet[],
    clauseLabels?: LabelList,
  ): Relabelled<T> | Refusal;
  /** The form in which differences are found and conceded, and the way back. */
  toSegments(tree: T, item: Pick<Item, 'text'>): Segmented;
  fromSegments(segmented: Segmented): T;
  /** Whether the editor shows all of it at once, so that an adjudicator's edit settles every difference. */
  readonly seenWhole: boolean;
}

/** A sentence, with its annotation if it has one. */
export interface Piece<T> {
  readonly item: Item;
  readonly tree?: T;
}

export interface TaskRules<T> extends DataRules<T> {
  readonly annotates: Item['kind'];
  /** Whether two annotations of one text say the same, whoever made them and however they are written. */
  same(a: T, b: T): boolean;
  /** Whether an imported one has a segmentation that suggestions must keep to. */
  fixesUnits(tree: T): boolean;
  /** The annotation over a correction of its text. */
  follow(tree: T, from: Item, to: Item, origins: Origins): T | undefined;
  /** How it follows when sentences are joined and split. `to` is the sentence that has the `range` of the `whole`. */
  readonly recut?: {
    join(pieces: readonly Piece<T>[]): T;
    slice(tree: T, whole: Item, range: Span, to: Item): T | undefined;
  };
  readonly team: TeamRules<T>;
  readonly segments?: SegmentRules<T>;
}

function forTeams<T>(team: TeamRules<T>): Pick<TaskRules<T>, 'team' | 'same'> {
  return { team, same: (a, b) => team.key(a) === team.key(b) };
}

function forTrees<T>(
  rules: Omit<TeamRules<T>, 'noun' | 'labellings'> & SegmentRules<T>,
): Pick<TaskRules<T>, 'team' | 'same' | 'segments'> {
  const labellings: TeamRules<T>['labellings'] = (a, b, item) =>
    sharedLinkLabels(rules.toSegments(a, item).segments, rules.toSegments(b, item).segments);
  return { ...forTeams({ ...rules, noun: 'tree', labellings }), segments: rules };
}

function forGraphs(title: string, metrics: TeamRules<Graph>['metrics']): Pick<TaskRules<Graph>, 'team' | 'same'> {
  return forTeams({
    title,
    noun: 'graph',
    key: graphKey,
    links: () => [],
    score: countGraphs,
    metrics,
    labellings: sharedEdgeLabels,
  });
}

const graphRules: Omit<TaskRules<Graph>, keyof DataRules<Graph> | 'team' | 'same'> = {
  annotates: 'sentence',
  fixesUnits: () => false,
  follow(graph, from, to, origins) {
    const followed = followGraph(graph, from, to, origins);
    return followed && withSentence(followed, graph, to.text);
  },
  recut: {
    join: joinGraphs,
    slice(graph, whole, range, to) {
      const part = sliceGraph(graph, whole, range);
      return part && withSentence(part, { tokens: [] }, to.text, to.id);
    },
  },
};

const taskRules: { readonly [T in TaskKind]: TaskRules<Trees[T]> } = {
  clauses: {
    ...dataRules.clauses,
    annotates: 'sentence',
    fixesUnits: dataRules.clauses.isSegmentation,
    follow: followTree,
    recut: {
      join: (pieces) => joinTrees(pieces.map(({ item, tree }) => ({ tokenCount: item.tokens.length, tree }))),
      slice: (tree, _, range) => sliceTree(tree, range),
    },
    ...forTrees<Trees['clauses']>({
      title: 'Clause trees',
      piece: 'clause',
      key: ({ nodes, markers }) =>
        JSON.stringify([
          nodes.map((node) => [
            'ranges' in node ? node.ranges : node.coordination,
            node.link?.parent,
            node.link?.relation,
            ...ownLabelsAt(node).map(({ name, refines }) => `${refines} ${name}`),
          ]),
          markers.map(({ range, role }) => [range, role]),
        ]),
      links: (tree, item) => (tree.nodes.length > 1 ? clauseLinks(item(), tree) : []),
      relabel: relabelClauses,
      toSegments: (tree) => ({ segments: clauseSegments(tree), markers: tree.markers }),
      fromSegments: clauseTreeOf,
      seenWhole: true,
      score: countClauseTrees,
      metrics: [
        { key: 'clause', title: 'Clause' },
        { key: 'rstParseval.span', title: 'Span' },
        { key: 'rstParseval.nuclearity', title: 'Nuc.' },
        { key: 'rstParseval.relation', title: 'Rel.' },
        { key: 'rstParseval.full', title: 'Full' },
      ],
    }),
  },
  discourse: {
    ...dataRules.discourse,
    annotates: 'document',
    fixesUnits: () => true,
    follow: followUnits,
    ...forTrees<Trees['discourse']>({
      title: 'Discourse trees',
      piece: 'unit',
      key: ({ units }) =>
        JSON.stringify(
          units.map(({ span, head, relation, connective }, at) => [at && span[0], head, relation, connective ?? '']),
        ),
      links: (tree, item) => discourseLinks(item(), tree),
      relabel: relabelUnits,
      toSegments: (tree, { text }) => ({
        segments: unitSegments(tree, text.length),
        markers: [],
        relationSet: tree.relationSet,
      }),
      fromSegments: discourseTreeOf,
      seenWhole: false,
      score: countDiscourseTrees,
      metrics: [
        { key: 'unit', title: 'Unit' },
        { key: 'uas', title: 'UAS' },
        { key: 'las', title: 'LAS' },
      ],
    }),
  },
  amr: { ...dataRules.amr, ...graphRules, ...forGraphs('AMR', [{ key: 'smatch', title: 'Smatch' }]) },
  sdg: {
    ...dataRules.sdg,
    ...graphRules,
    ...forGraphs('SDG', [
      { key: 'unlabelled', title: 'Unlabelled' },
      { key: 'labelled', title: 'Labelled' },
    ]),
  },
};

export function rulesOf<T extends Task>(task: T): TaskRules<Trees[T]> {
  return taskRules[kindOfTask(task)] as TaskRules<Trees[T]>;
}

export function teamRulesOf<T extends Task>(task: T): TeamRules<Trees[T]> {
  return rulesOf(task).team;
}

/** `task` is no graph's. */
export function segmentRulesOf<T extends Task>(task: T): SegmentRules<Trees[T]> {
  return rulesOf(task).segments!;
}

/** Such as “Clause trees”, or “SDG (DM)”. */
export function titleOfTask(task: Task): string {
  const framework = task.split(':').at(1);
  return teamRulesOf(task).title + (framework ? ` (${framework.toUpperCase()})` : '');
}

/** Those that have an editor and a parser. Each is the default for the kind of item that it annotates. */
export const treeTasks = ['clauses', 'discourse'] as const satisfies readonly Task[];
export type TreeTask = (typeof treeTasks)[number];

export const taskSchema = z.union([z.enum(tasks), z.templateLiteral(['sdg:', z.string()])]);
export const treeTaskSchema = taskSchema.refine((task) => !isGraphTask(task), `must be ${treeTasks.join(' or ')}`);
/** What people can be given. A layer has an SDG for each framework, so that is named. */
export const assignedTaskSchema = taskSchema.refine(
  (task) => !/^sdg:?$/.test(task),
  'must name its framework, as sdg:dm',
);

/** What is meant where no task is named: by an item that is opened, a call, or an older record. */
export function defaultTask({ kind }: Pick<Item, 'kind'>): TreeTask {
  return treeTasks.find((task) => taskRules[task].annotates === kind)!;
}

export function isGraphTask(task: Task): boolean {
  return task !== 'clauses' && task !== 'discourse';
}

/** Trees before graphs, and enhanced UD last, since it comes with every parse. */
export function taskOrder(a: Task, b: Task): number {
  const rank = (task: Task): number => (task === 'sdg:ud' ? tasks.length : tasks.indexOf(kindOfTask(task)));
  return rank(a) - rank(b) || (a < b ? -1 : +(a > b));
}
