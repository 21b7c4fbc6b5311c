import { differenceOf, type Picture, pictureOf } from '../../core/draw/graph/picture.ts';
import type { Graph, GraphKind } from '../../core/graph/graph.ts';
import { type Clauses, moveNode, placeGraph, type Placement } from '../../core/graph/placement.ts';
import type { Finding } from '../../core/graph/repair/finding.ts';
import { findingsOf } from '../../core/graph/repair/repair.ts';
import { graphLabel, type OfferedGraph, usualGraph } from '../../core/project/graph-choice.ts';
import type { Revision } from '../../core/project/revision.ts';
import { kindOfTask, type Task, taskOrder } from '../../core/project/tasks.ts';
import { session } from '../annotate/session.svelte.ts';
import { advise } from '../app/notices.svelte.ts';
import { ask } from '../ui/question.svelte.ts';
import type { Shown } from './partners.ts';

export interface GraphVersion extends OfferedGraph {
  readonly graph: Graph;
  /** What an edit of it starts from. */
  readonly base: Revision['base'];
}

/** The tasks of one kind in which the open item has a revision. */
function tasksOfKind(kind: GraphKind): Task[] {
  const tasks = session.view?.layers.flatMap(({ revisions }) => revisions.map(({ task }) => task));
  return [...new Set(tasks)].filter((task) => kindOfTask(task) === kind).sort(taskOrder);
}

/** What holds for one item only. */
interface Passing {
  readonly item?: string;
  readonly folded?: readonly number[];
  readonly selected?: number;
  /** Set once the user has picked a graph here; until then their own one is shown, if they have one. */
  readonly picked?: boolean;
}

export interface Setting {
  clauses(): Clauses | undefined;
  /** The repair to show as a difference, if it is for this graph. */
  proposed(): Graph | undefined;
}

/** The open item's graph of one kind: which is on show, what it is set against, and the edits to it. */
export class GraphView {
  readonly kind!: GraphKind;
  readonly #setting!: Setting;
  /** These two labels last from item to item. An empty reference is none; undefined is the gold, if there is one. */
  chosen = $state<string>();
  against = $state<string>();
  #stored = $state.raw<Passing>({});

  constructor(kind: GraphKind, setting: Setting) {
    this.kind = kind;
    this.#setting = setting;
  }

  readonly #passing: Passing = $derived(this.#stored.item === session.view?.item.id ? this.#stored : {});
  readonly folded: readonly number[] | undefined = $derived(this.#passing.folded);

  readonly sources: readonly GraphVersion[] = $derived(
    tasksOfKind(this.kind).flatMap((task) =>
      session.versionsOf(task).map(({ label, layer, kind, own, revision }) => ({
        label: graphLabel(label, task),
        task,
        kind,
        own,
        graph: revision.tree as Graph,
        base: own ? revision.base : { layer, revision: revision.id },
      })),
    ),
  );
  readonly source: GraphVersion | undefined = $derived(
    (this.#passing.picked && this.sources.find(({ label }) => label === this.chosen)) ||
      usualGraph(this.sources, this.chosen),
  );
  readonly graph: Graph | undefined = $derived(this.source?.graph);
  /** The graphs that the one on show can be set against. */
  readonly others: readonly GraphVersion[] = $derived(
    this.sources.filter((other) => other !== this.source && other.task === this.source?.task),
  );
  readonly reference: GraphVersion | undefined = $derived(
    this.others.find((other) => (this.against === undefined ? other.kind === 'gold' : other.label === this.against)),
  );
  readonly placement: Placement | undefined = $derived.by(() => {
    const clauses = this.#setting.clauses();
    return this.graph && clauses && placeGraph(this.graph, clauses);
  });
  readonly findings: readonly Finding[] = $derived(
    this.graph && this.placement ? findingsOf(this.graph, this.#setting.clauses()!, this.placement) : [],
  );
  readonly shown: Shown | undefined = $derived(
    this.graph && this.placement && { graph: this.graph, placement: this.placement, findings: this.findings },
  );
  readonly proposed: Graph | undefined = $derived(this.#setting.proposed());
  readonly picture: Picture | undefined = $derived.by(() => {
    const other = this.proposed ?? this.reference?.graph;
    const difference = this.graph && other && differenceOf(this.graph, other, this.#setting.clauses());
    if (difference) return { ...difference, against: this.proposed ? 'repair' : 'reference' };
    return this.graph && pictureOf(this.graph, this.placement);
  });
  /** The node that can be moved to another clause. */
  readonly selected: number | undefined = $derived(
    this.graph?.nodes[this.#passing.selected ?? -1] && this.shown && this.#passing.selected,
  );

  #remember(change: Passing): void {
    this.#stored = { ...this.#passing, item: session.view?.item.id, ...change };
  }

  choose(label: string): void {
    this.chosen = label;
    this.#remember({ picked: true, selected: undefined });
  }

  select(node: number | undefined): void {
    this.#remember({ selected: node });
  }

  /** Selects the next or the previous node that has a card. */
  step(step: 1 | -1): void {
    const nodes =
      this.graph?.nodes.flatMap(({ constant, label }, at) => (constant || label === 'name' ? [] : at)) ?? [];
    const now = nodes.indexOf(this.selected ?? -1);
    this.select(nodes.at(now < 0 ? Math.min(0, step) : (now + step) % nodes.length));
  }

  toggleFold(clause: number): void {
    const { folded = [] } = this;
    this.#remember({
      folded: folded.includes(clause) ? folded.filter((other) => other !== clause) : [...folded, clause],
    });
  }

  /** Saves a graph in the annotator's layer, and shows it. One made from another layer's replaces theirs only if they say so. */
  async save(graph: Graph, status: 'accepted' | 'edited' = 'edited'): Promise<void> {
    const { task, own, label, base } = this.source!;
    const item = session.view?.item.id;
    const name = this.kind.toUpperCase();
    if (!own && this.sources.some((other) => other.own && other.task === task)) {
      const text = `You have your own ${name} of this sentence. This edit starts again from ${label}, and takes its place.`;
      if (!(await ask({ title: `Replace your ${name}?`, text, action: 'Replace' }))) return;
      if (session.view?.item.id !== item) return;
    }
    session.commit(task, graph, { status, base }, `Edit the ${name}`);
    this.#remember({ picked: false });
  }

  /** Without a clause, the aligner decides again. */
  move(node: number, clause: number | undefined): void {
    if (!this.shown?.graph.nodes[node]) return;
    const moved = moveNode(this.shown.graph, this.shown.placement, node, clause);
    if (moved) void this.save(moved);
    else advise(`The sentence has no clause C${clause! + 1}.`);
  }
}
