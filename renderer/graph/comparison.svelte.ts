import { flushSync } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { blankGraph } from '../../core/graph/edit/draft.ts';
import { graphFromTree } from '../../core/graph/from-tree.ts';
import { type Graph, type GraphKind, graphKinds, kindOf } from '../../core/graph/graph.ts';
import type { Clauses } from '../../core/graph/placement.ts';
import type { Finding } from '../../core/graph/repair/finding.ts';
import { decline } from '../../core/graph/repair/repair.ts';
import type { Status } from '../../core/project/status.ts';
import { list } from '../annotate/list.svelte.ts';
import { session } from '../annotate/session.svelte.ts';
import { app } from '../app/app.svelte.ts';
import { advise, notify } from '../app/notices.svelte.ts';
import { clauseEditor } from '../clauses/editor.svelte.ts';
import { call } from '../host/workspace.ts';
import { Preference } from '../store/preference.svelte.ts';
import { judging } from '../study/judging.svelte.ts';
import { GraphView } from './graph-view.svelte.ts';
import { type Focus, type Lit, type Pane, parseKey, partnersOf } from './partners.ts';

export const screenId = 'compare';
const listTitle = 'Repairs to decide';
export const reentranciesShown = new Preference('graph-reentrancies', true);
export const penmanShown = new Preference('graph-penman', true);
export const sentencesShown = new Preference('graph-list', false);

export interface Repair {
  readonly kind: GraphKind;
  readonly finding: Finding;
}

/** The open sentence's tree and graphs together: what is pointed at, and the repairs to decide. */
class Comparison {
  #focus = $state.raw<Focus & { readonly item?: string }>();
  /** Which of the repairs is under review. */
  #turn = $state(0);
  /** Whether that repair is drawn, in place of any comparison with another graph. */
  previewing = $state(true);
  /** For each sentence in the list of repairs, whether all of its own are decided. */
  readonly #decided = new SvelteMap<string, boolean>();
  #enlarged = $state<GraphKind>();
  /** It lasts from sentence to sentence, and holds for those that have such a graph. */
  #editing = $state<GraphKind>();

  readonly clauses: Clauses | undefined = $derived(
    session.view?.item.kind === 'sentence' ? { item: session.view.item, tree: clauseEditor.tree } : undefined,
  );
  readonly views: Readonly<Record<GraphKind, GraphView>> = { amr: this.#viewOf('amr'), sdg: this.#viewOf('sdg') };
  readonly repairs: readonly Repair[] = $derived(
    judging.ranked(
      graphKinds.flatMap((kind) =>
        this.views[kind].findings.flatMap((finding) => (finding.proposal ? { kind, finding } : [])),
      ),
    ),
  );
  readonly repair: Repair | undefined = $derived(this.repairs.at(this.#turn % (this.repairs.length || 1)));

  readonly focus: Focus | undefined = $derived.by(() => {
    if (this.#focus?.item === session.view?.item.id && this.#focus) return this.#focus;
    const { pointed } = clauseEditor;
    return this.onScreen || pointed === undefined ? undefined : { pane: 'tree', key: `node:${pointed}` };
  });
  /** With nothing pointed at, the selected node lights its partners. */
  readonly lit: Lit = $derived.by(() => {
    const { amr, sdg } = this.views;
    const selected = amr.selected === undefined ? undefined : ({ pane: 'amr', key: `vertex:${amr.selected}` } as const);
    return partnersOf(this.focus ?? selected, clauseEditor.tree, { amr: amr.shown, sdg: sdg.shown });
  });
  /** The graph that has the screen to itself. */
  readonly enlarged: GraphKind | undefined = $derived(
    this.#enlarged && this.views[this.#enlarged].graph && this.#enlarged,
  );

  readonly editing: GraphKind | undefined = $derived(
    this.onScreen && this.#editing && this.views[this.#editing].graph ? this.#editing : undefined,
  );
  /** The graph that accepting and flagging concern. */
  readonly active: GraphView = $derived(
    this.views[this.editing ?? this.enlarged ?? (this.views.amr.graph ? 'amr' : 'sdg')],
  );

  #viewOf(kind: GraphKind): GraphView {
    return new GraphView(kind, {
      clauses: () => this.clauses,
      editing: () => this.editing === kind,
      proposed: () =>
        this.onScreen && !this.editing && this.previewing && this.repair?.kind === kind
          ? this.repair.finding.proposal!.graph
          : undefined,
    });
  }

  get onScreen(): boolean {
    return app.screen === screenId;
  }

  point(pane: Pane, key: string | undefined): void {
    this.#focus = key === undefined ? undefined : { pane, key, item: session.view?.item.id };
    const node = [...this.lit.tree].at(0);
    clauseEditor.pointed = this.onScreen || !this.#focus || !node ? undefined : parseKey(node)[1];
  }

  toggleEnlarged(kind: GraphKind): void {
    this.#enlarged = this.enlarged === kind ? undefined : kind;
  }

  /** Gives the keyboard to a graph's line. A sentence without such a graph starts a blank one, in the framework last edited. */
  async edit(kind: GraphKind): Promise<void> {
    const view = this.views[kind];
    if (!view.graph) return this.startBlank(view.lastFramework ?? (kind === 'amr' ? 'amr' : 'dm'));
    view.lastFramework = view.graph.framework;
    this.#editing = kind;
    this.views[kind === 'amr' ? 'sdg' : 'amr'].mark(undefined);
    if (this.#enlarged !== kind) this.#enlarged = undefined;
    flushSync();
    view.line.field?.focus();
  }

  stopEditing(): void {
    this.#editing = undefined;
    this.views.amr.mark(undefined);
    this.views.sdg.mark(undefined);
  }

  /** Saves a new graph of the open sentence in the annotator's layer, and opens it for editing. */
  async start(graph: Graph): Promise<void> {
    const view = this.views[kindOf(graph)];
    if ((await view.start(graph)) && view.graph) await this.edit(view.kind);
  }

  startBlank(framework: string): Promise<void> {
    return this.start(blankGraph(framework, this.clauses!.item));
  }

  startFromTree(framework: string): Promise<void> {
    return this.start(graphFromTree(this.clauses!, framework));
  }

  /** A click on a word of the sentence, counting the item's tokens. */
  pickWord(token: number): void {
    const { placement, line } = this.active;
    const own = placement?.spans.findIndex((span) => !!span && span[0] <= token && token < span[1]) ?? -1;
    if (own >= 0) line.pickWord(own);
    else advise('The graph’s own text does not have that word.');
  }

  nextRepair(): void {
    this.#turn = this.repairs.indexOf(this.repair!) + 1;
    this.previewing = true;
  }

  decide(accepted: boolean): void {
    if (!this.repair) return;
    const { kind, finding } = this.repair;
    const view = this.views[kind];
    if (accepted) void view.save(finding.proposal!.graph);
    else void view.save(decline(view.graph!, finding), view.source!.own ? 'edited' : 'accepted');
    view.select(undefined);
    this.#turn = 0;
  }

  #sentencesToRepair(among?: string[]): Promise<string[]> {
    const chosen = Object.fromEntries(
      graphKinds.flatMap((kind) => (this.views[kind].chosen ? [[kind, this.views[kind].chosen]] : [])),
    );
    return call('sentencesToRepair', { chosen, among });
  }

  async listRepairs(): Promise<void> {
    await judging.load();
    const ids = await this.#sentencesToRepair();
    if (ids.length === 0) return notify('No graph has a repair to decide.');
    sentencesShown.value = true;
    this.previewing = true;
    this.#decided.clear();
    for (const id of ids) this.#decided.set(id, false);
    await session.openItems(listTitle, ids, screenId);
  }

  get listing(): boolean {
    return list.subset?.title === listTitle;
  }

  /** In the list of repairs, a sentence is done once it has none left, whatever the status of its tree. */
  markOf(id: string): Status | undefined {
    const decided = this.#decided.get(id);
    return decided === undefined ? undefined : decided ? 'accepted' : 'suggested';
  }

  /** Keeps the open sentence's mark true. */
  markOpen(): void {
    if (session.view) this.#decided.set(session.view.item.id, this.repairs.length === 0);
  }

  /** Finds the marks of a list that has outlasted the page. */
  async markAll(ids: readonly string[]): Promise<void> {
    if (ids.every((id) => this.#decided.has(id))) return;
    const open = new Set(await this.#sentencesToRepair([...ids]));
    for (const id of ids) if (!this.#decided.has(id)) this.#decided.set(id, !open.has(id));
  }
}

export const comparison = new Comparison();
