import type { Backlog, Candidates } from '../../../core/api/team.ts';
import { type Task, teamRulesOf } from '../../../core/project/tasks.ts';
import { type Dispute, openDispute, type Outcome, rule, type Ruling } from '../../../core/team/adjudication.ts';
import { counted } from '../../../core/text/count.ts';
import { editing } from '../../annotate/editing.svelte.ts';
import { describeStep, history } from '../../annotate/history.svelte.ts';
import { app } from '../../app/app.svelte.ts';
import { notify } from '../../app/notices.svelte.ts';
import { call } from '../../host/workspace.ts';
import { database } from '../../store/database.ts';
import { team } from '../team.svelte.ts';
import { closeDraft, openDraft } from './draft.ts';

/** An item before the adjudicator, with their choices so far. */
interface Case {
  readonly hearing: Candidates;
  readonly rulings: readonly Ruling[];
  readonly outcome: Outcome;
}

function caseOf(hearing: Candidates, rulings: readonly Ruling[]): Case {
  const opening = openDispute(hearing.task, hearing.item, hearing.candidates);
  const outcome = rulings.reduce((state, ruling) => ('gold' in state ? state : rule(state, ruling)), opening);
  return { hearing, rulings, outcome };
}

/** A long document takes many choices, so those of an unfinished one outlast the window. */
interface Kept {
  readonly trees: string;
  readonly rulings: readonly Ruling[];
}
const treesOf = ({ sources, candidates }: Candidates): string =>
  JSON.stringify([sources, candidates.map(({ name }) => name)]);
const keyOf = (item: string, task?: Task): string => `rulings ${item}${task ? ` ${task}` : ''}`;

/** The queue of items that differ. Keys take turns, so one pressed while an item is being saved is for the next. */
class AdjudicationQueue {
  backlog = $state.raw<Backlog>();
  current = $state.raw<Case>();
  /** Whether the adjudicator has done something to gold that can be undone. */
  #changedGold = $state(false);
  /** The choices that settled each item, so that undo can reopen it at the last. */
  readonly #settled = new Map<string, Kept>();
  /** How many choices wait for their turn; undo may follow one before it is saved. */
  #ruling = $state(0);
  #project: string | undefined;
  /** Undefined for the trees. */
  #task: Task | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  readonly dispute: Dispute | undefined = $derived(
    this.current && !('gold' in this.current.outcome) ? this.current.outcome : undefined,
  );
  readonly canUndo: boolean = $derived(this.#ruling > 0 || this.#changedGold || !!this.current?.rulings.length);
  readonly place: number = $derived(this.backlog?.differing.indexOf(this.current?.hearing.item.id ?? '') ?? -1);

  #inTurn(work: () => Promise<unknown>): Promise<unknown> {
    return (this.#turn = this.#turn.then(work).catch((error: Error) => notify(error.message, 'error')));
  }

  /** A choice is shown only once it is stored. */
  async #keep(now: Case | undefined): Promise<void> {
    const stored = now && this.#remember(now.hearing, now.rulings);
    if (now?.rulings.length) await stored;
    this.current = now;
  }

  #remember(hearing: Candidates, rulings: readonly Ruling[]): Promise<void> {
    const kept: Kept | undefined = rulings.length > 0 ? { trees: treesOf(hearing), rulings } : undefined;
    return database.remember(this.#project!, keyOf(hearing.item.id, this.#task), kept);
  }

  async #hear(item: string | undefined): Promise<Case | undefined> {
    if (item === undefined) return undefined;
    const [hearing, kept] = await Promise.all([
      call('hearing', { item, task: this.#task, layers: team.layers }),
      database.recall<Kept>(this.#project!, keyOf(item, this.#task)),
    ]);
    return caseOf(hearing, kept?.trees === treesOf(hearing) ? kept.rulings : []);
  }

  /** Shows a case. One with nothing left to ask, as when a conflict's versions are equal, is settled on the way. */
  async #enter(first: Case | undefined): Promise<void> {
    let now = first;
    while (now && 'gold' in now.outcome) {
      const { item, task, sources } = now.hearing;
      const backlog = this.backlog!;
      const differing = backlog.differing.filter((id) => id !== item.id);
      const [next] = await Promise.all([
        this.#hear(differing[backlog.differing.indexOf(item.id)] ?? differing.at(0)),
        call('settle', { item: item.id, task, tree: now.outcome.gold, sources: [...sources] }),
      ]);
      void this.#remember(now.hearing, []);
      this.#settled.set(item.id, { trees: treesOf(now.hearing), rulings: now.rulings });
      this.#changedGold = true;
      this.backlog = { ...backlog, differing, settled: backlog.settled + 1 };
      now = next;
    }
    await this.#keep(now);
  }

  load(task: Task | undefined): Promise<unknown> {
    return this.#inTurn(async () => {
      if (this.#project !== app.project?.id || this.#task !== task) {
        this.backlog = undefined;
        this.current = undefined;
        this.#settled.clear();
      }
      this.#project = app.project?.id;
      this.#task = task;
      const open = this.current?.hearing.item.id;
      const { differing } = await this.#count();
      await this.#enter(await this.#hear(differing.find((id) => id === open) ?? differing.at(0)));
    });
  }

  async #count(): Promise<Backlog> {
    const [backlog, { done }] = await Promise.all([
      call('docket', { task: this.#task, layers: team.layers }),
      call('history', { layer: 'gold' }),
    ]);
    this.#changedGold = done.length > 0;
    return (this.backlog = backlog);
  }

  async rule(ruling: Ruling): Promise<void> {
    this.#ruling++;
    await this.#inTurn(async () => {
      const { current, dispute } = this;
      if (dispute)
        await this.#enter({ ...current!, rulings: [...current!.rulings, ruling], outcome: rule(dispute, ruling) });
    });
    this.#ruling--;
  }

  step(step: 1 | -1): Promise<unknown> {
    return this.#inTurn(async () => {
      const { differing } = this.backlog!;
      await this.#enter(await this.#hear(differing.at((this.place + step) % differing.length)));
    });
  }

  /** Takes back the last choice in the open item, or else the last thing that the adjudicator did to gold. */
  undo(): Promise<unknown> {
    return this.#inTurn(async () => {
      const { current } = this;
      if (current?.rulings.length) return this.#keep(caseOf(current.hearing, current.rulings.slice(0, -1)));
      const { done } = await call('history', { layer: 'gold' });
      const entry = history.unpassed('undo', done).at(-1);
      if (!entry) return notify('Nothing to undo.');
      notify(describeStep('undo', entry, await history.take('undo', entry)));
      const { differing } = await this.#count();
      const item = entry.only?.item;
      const reopened = await this.#hear(differing.find((id) => id === item));
      if (!reopened) return;
      const settled = this.#settled.get(item!);
      const rulings = settled?.trees === treesOf(reopened.hearing) ? settled.rulings.slice(0, -1) : [];
      await this.#keep(caseOf(reopened.hearing, rulings));
    });
  }

  /** Opens the editor on the left tree, at the difference, with the right tree as another tab. */
  edit(): Promise<unknown> {
    return this.#inTurn(async () => {
      const { dispute } = this;
      const view = dispute && (await call('itemView', { id: dispute.item.id }));
      if (!view) return;
      const sides = dispute.sides.map(({ name, tree }, side) => ({
        name: `${side ? 'Right' : 'Left'}: ${name}`,
        tree,
      }));
      openDraft(view, dispute.task, sides[0].tree, sides, (tree) => Promise.all([this.rule({ tree }), closeDraft()]));
      if ('graphs' in dispute) return;
      const [at] = dispute.differences[0].segments[0];
      editing.editor?.selectSegment(at);
    });
  }

  async acceptAgreed(kind: 'identical' | 'single'): Promise<void> {
    const task = this.#task;
    const accepted = await call('acceptAgreed', { kind, task, layers: team.layers });
    team.version++;
    notify(`${counted(accepted, teamRulesOf(task ?? 'clauses').noun)} went into gold.`);
  }
}

export const queue = new AdjudicationQueue();
