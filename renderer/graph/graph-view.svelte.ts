import { differenceOf, type Picture, pictureOf } from '../../core/draw/graph/picture.ts';
import { blocks, problemsOf } from '../../core/graph/edit/checks.ts';
import { type Graph, type GraphKind, isBilexical } from '../../core/graph/graph.ts';
import { nestingOf } from '../../core/graph/nest.ts';
import { type Clauses, moveNode, placeGraph, type Placement } from '../../core/graph/placement.ts';
import type { Finding } from '../../core/graph/repair/finding.ts';
import { findingsOf } from '../../core/graph/repair/repair.ts';
import { graphLabel, type OfferedGraph, usualGraph } from '../../core/project/graph-choice.ts';
import type { Revision } from '../../core/project/revision.ts';
import { isDone, type Status } from '../../core/project/status.ts';
import { kindOfTask, rulesOf, type Task, taskOfGraph, taskOrder } from '../../core/project/tasks.ts';
import { session } from '../annotate/session.svelte.ts';
import { advise } from '../app/notices.svelte.ts';
import { judging } from '../study/judging.svelte.ts';
import { ask } from '../ui/question.svelte.ts';
import { GraphLine } from './graph-line.svelte.ts';
import { parseKey, type Shown } from './partners.ts';
import { vocabularies } from './vocabulary.svelte.ts';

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
  /** The key of the selected figure. */
  readonly marked?: string;
  readonly flagging?: boolean;
  /** Set once the user has picked a graph here; until then their own one is shown, if they have one. */
  readonly picked?: boolean;
}

export interface Setting {
  clauses(): Clauses | undefined;
  /** The repair to show as a difference, if it is for this graph. */
  proposed(): Graph | undefined;
  editing(): boolean;
}

/** The open item's graph of one kind: which is on show, what it is set against, and the edits to it. */
export class GraphView {
  readonly kind!: GraphKind;
  readonly #setting!: Setting;
  /** These two labels last from item to item. An empty reference is none; undefined is the gold, unless editing. */
  chosen = $state<string>();
  against = $state<string>();
  lastFramework: string | undefined;
  #stored = $state.raw<Passing>({});
  readonly line: GraphLine = new GraphLine(this);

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
    this.others.find((other) =>
      this.against === undefined ? other.kind === 'gold' && !this.#setting.editing() : other.label === this.against,
    ),
  );
  readonly placement: Placement | undefined = $derived.by(() => {
    const clauses = this.#setting.clauses();
    return this.graph && clauses && placeGraph(this.graph, clauses);
  });
  readonly findings: readonly Finding[] = $derived(
    this.graph && this.placement
      ? findingsOf(this.graph, this.#setting.clauses()!, this.placement, judging.rulings)
      : [],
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
  /** The key of the selected node, edge or word, while the graph has it. */
  readonly marked: string | undefined = $derived.by(() => {
    const { marked = '' } = this.#passing;
    const [what, index] = parseKey(marked);
    const { nodes, edges, tokens } = this.graph ?? {};
    const found = what === 'vertex' ? nodes?.[index]?.id : (what === 'edge' ? edges : tokens)?.[index];
    return found ? marked : undefined;
  });
  readonly selected: number | undefined = $derived(
    this.marked?.startsWith('vertex:') ? parseKey(this.marked)[1] : undefined,
  );
  /** The annotator's latest revision in the framework on show. A flag may have no graph. */
  readonly own: Revision | undefined = $derived(this.source && session.ownHeads(this.source.task).at(0));
  readonly flagging: boolean = $derived(!!this.#passing.flagging);

  get name(): string {
    return this.kind.toUpperCase();
  }

  #remember(change: Passing): void {
    this.#stored = { ...this.#passing, item: session.view?.item.id, ...change };
  }

  choose(label: string): void {
    this.chosen = label;
    this.#remember({ picked: true, marked: undefined });
  }

  mark(key: string | undefined): void {
    this.#remember({ marked: key });
  }

  select(node: number | undefined): void {
    this.mark(node === undefined ? undefined : `vertex:${node}`);
  }

  askForFlag(flagging: boolean): void {
    this.#remember({ flagging });
  }

  /** Selects the next or the previous node that has a card, in the order in which they are written. */
  step(step: 1 | -1): void {
    const { graph } = this;
    if (!graph || isBilexical(graph)) return;
    const nodes = nestingOf(graph).order.filter((at) => !graph.nodes[at].constant && graph.nodes[at].label !== 'name');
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
  async #commit(
    graph: Graph,
    from: GraphVersion | undefined,
    status: Status | undefined,
    title: string,
  ): Promise<boolean> {
    const task = from?.task ?? taskOfGraph(graph);
    const item = session.view?.item.id;
    if (!from?.own && this.sources.some((other) => other.own && other.task === task)) {
      const start = from ? `This edit starts again from ${from.label}` : 'This starts again';
      const text = `You have your own ${this.name} of this sentence. ${start}, and takes its place.`;
      if (!(await ask({ title: `Replace your ${this.name}?`, text, action: 'Replace' }))) return false;
      if (session.view?.item.id !== item) return false;
    }
    session.commit(task, graph, { ...(status && { status }), base: from?.base }, title);
    this.#remember({ picked: false });
    return true;
  }

  /** Saves a decision, such as a repair, which finishes a graph unless it is flagged or still being edited. */
  async save(graph: Graph, status: 'accepted' | 'edited' = 'edited'): Promise<void> {
    const open = this.own?.status === 'flagged' || (this.source!.own && this.own?.status === 'in-progress');
    await this.#commit(graph, this.source, open ? undefined : status, `Edit the ${this.name}`);
  }

  /** Saves an edit, which leaves the graph in progress, and selects a node of it. Gives whether it was made. */
  async edit(graph: Graph, focus: number, title: string): Promise<boolean> {
    if (graph !== this.graph && !(await this.#commit(graph, this.source, undefined, title))) return false;
    this.select(focus < 0 || isBilexical(graph) ? undefined : focus);
    return true;
  }

  /** Saves a graph that starts from no layer's. Gives whether it was saved. */
  async start(graph: Graph): Promise<boolean> {
    if (!(await this.#commit(graph, undefined, undefined, `Start a new ${this.name}`))) return false;
    const task = taskOfGraph(graph);
    if (this.source?.task !== task) this.chosen = this.sources.find((one) => one.own && one.task === task)?.label;
    this.mark(undefined);
    return true;
  }

  /** Marks the graph on show as done, and moves on. */
  async accept(): Promise<void> {
    const { source } = this;
    if (!source) return;
    const { graph, task, own, base } = source;
    const obstacle = problemsOf(graph).find(blocks);
    if (obstacle) return advise(`${obstacle.message}. Finish the graph, or flag it with F.`);
    if (session.draft?.task === task) return session.draft.accept(graph);
    const origin = session.versionsOf(task).find(({ revision }) => revision.id === base?.revision)?.revision.tree;
    const untouched = (own && this.own?.status === 'suggested') || (origin && rulesOf(task).same(origin, graph));
    const done = own && isDone(this.own?.status) && session.ownHeads(task).length === 1;
    if (!done) {
      if (!(await this.#commit(graph, source, untouched ? 'accepted' : 'edited', `Accept the ${this.name}`))) return;
      vocabularies.learn(graph);
    }
    await session.step(1);
  }

  /** Without a clause, the aligner decides again. */
  move(node: number, clause: number | undefined): void {
    if (!this.shown?.graph.nodes[node]) return;
    const moved = moveNode(this.shown.graph, this.shown.placement, node, clause);
    if (moved) void this.save(moved);
    else advise(`The sentence has no clause C${clause! + 1}.`);
  }
}
