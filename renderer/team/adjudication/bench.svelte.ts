import type { Docket, Hearing } from '../../../core/api/team.ts';
import { type Dispute, openDispute, type Outcome, rule, type Ruling } from '../../../core/team/adjudication.ts';
import { counted } from '../../../core/text/count.ts';
import { session } from '../../annotate/session.svelte.ts';
import { app } from '../../app/app.svelte.ts';
import { notify } from '../../app/notices.svelte.ts';
import { clauseEditor } from '../../clauses/editor.svelte.ts';
import { discourseEditor } from '../../discourse/editor.svelte.ts';
import { call } from '../../host/workspace.ts';
import { database } from '../../store/database.ts';
import { team } from '../team.svelte.ts';
import { closeDraft, openDraft } from './draft.ts';

/** An item before the adjudicator, with their choices so far. */
interface Case {
  readonly hearing: Hearing;
  readonly rulings: readonly Ruling[];
  readonly outcome: Outcome;
}

function caseOf(hearing: Hearing, rulings: readonly Ruling[]): Case {
  const opening = openDispute(hearing.item, hearing.candidates);
  const outcome = rulings.reduce((state, ruling) => ('gold' in state ? state : rule(state, ruling)), opening);
  return { hearing, rulings, outcome };
}

/** A long document takes many choices, so those of an unfinished one outlast the window. */
interface Kept {
  readonly trees: string;
  readonly rulings: readonly Ruling[];
}
const treesOf = ({ sources, candidates }: Hearing): string =>
  JSON.stringify([sources, candidates.map(({ name }) => name)]);
const keyOf = (item: string): string => `rulings ${item}`;

/** The queue of items that differ. Keys take turns, so one pressed while an item is being saved is for the next. */
class Bench {
  docket = $state.raw<Docket>();
  /** The title of the bulk change that can be undone. */
  lastChange = $state<string>();
  current = $state.raw<Case>();
  #settled = $state.raw<readonly Case[]>([]);
  /** How many choices wait for their turn; undo may follow one before it is saved. */
  #ruling = $state(0);
  #project: string | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  readonly dispute: Dispute | undefined = $derived(
    this.current && !('gold' in this.current.outcome) ? this.current.outcome : undefined,
  );
  readonly canUndo: boolean = $derived(this.#ruling > 0 || this.#settled.length > 0 || !!this.current?.rulings.length);
  readonly place: number = $derived(this.docket?.differing.indexOf(this.current?.hearing.item.id ?? '') ?? -1);

  #inTurn(work: () => Promise<unknown>): Promise<unknown> {
    return (this.#turn = this.#turn.then(work).catch((error: Error) => notify(error.message, 'error')));
  }

  /** A choice is shown only once it is stored. */
  async #keep(now: Case | undefined): Promise<void> {
    const stored = now && this.#remember(now.hearing, now.rulings);
    if (now?.rulings.length) await stored;
    this.current = now;
  }

  #remember(hearing: Hearing, rulings: readonly Ruling[]): Promise<void> {
    const kept: Kept | undefined = rulings.length > 0 ? { trees: treesOf(hearing), rulings } : undefined;
    return database.remember(this.#project!, keyOf(hearing.item.id), kept);
  }

  async #hear(item: string | undefined): Promise<Case | undefined> {
    if (item === undefined) return undefined;
    const [hearing, kept] = await Promise.all([
      call('hearing', { item, layers: team.layers }),
      database.recall<Kept>(this.#project!, keyOf(item)),
    ]);
    return caseOf(hearing, kept?.trees === treesOf(hearing) ? kept.rulings : []);
  }

  /** Shows a case. One with nothing left to ask, as when a conflict's versions are equal, is settled on the way. */
  async #enter(first: Case | undefined): Promise<void> {
    let now = first;
    while (now && 'gold' in now.outcome) {
      const { item, sources } = now.hearing;
      const docket = this.docket!;
      const differing = docket.differing.filter((id) => id !== item.id);
      const [next] = await Promise.all([
        this.#hear(differing[docket.differing.indexOf(item.id)] ?? differing.at(0)),
        call('settle', { item: item.id, tree: now.outcome.gold, sources: [...sources] }),
      ]);
      void this.#remember(now.hearing, []);
      if (now.rulings.length > 0) this.#settled = [...this.#settled.slice(-99), now];
      this.docket = { ...docket, differing, settled: docket.settled + 1 };
      now = next;
    }
    await this.#keep(now);
  }

  load(): Promise<unknown> {
    return this.#inTurn(async () => {
      if (this.#project !== app.project?.id) [this.docket, this.current, this.#settled] = [undefined, undefined, []];
      this.#project = app.project?.id;
      const open = this.current?.hearing.item.id;
      const [docket, lastChange] = await Promise.all([call('docket', { layers: team.layers }), call('lastChange')]);
      const first = await this.#hear(docket.differing.find((id) => id === open) ?? docket.differing.at(0));
      [this.docket, this.lastChange] = [docket, lastChange];
      await this.#enter(first);
    });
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
      const { differing } = this.docket!;
      await this.#enter(await this.#hear(differing.at((this.place + step) % differing.length)));
    });
  }

  undo(): Promise<unknown> {
    return this.#inTurn(async () => {
      const last = this.current?.rulings.length ? this.current : this.#settled.at(-1);
      if (!last) return;
      if (last !== this.current) {
        const [{ id }, docket] = [last.hearing.item, this.docket!];
        await call('unsettle', { item: id });
        const differing = docket.differing.filter((other) => other !== id).toSpliced(Math.max(0, this.place), 0, id);
        [this.docket, this.#settled] = [
          { ...docket, differing, settled: docket.settled - 1 },
          this.#settled.slice(0, -1),
        ];
      }
      await this.#keep(caseOf(last.hearing, last.rulings.slice(0, -1)));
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
      openDraft(view, sides[0].tree, sides, (tree) => Promise.all([this.rule({ tree }), closeDraft()]));
      const [at] = dispute.differences[0].segments[0];
      if (session.task === 'discourse') discourseEditor.select(at + 1);
      else clauseEditor.select(at);
    });
  }

  async acceptAgreed(kind: 'identical' | 'single'): Promise<void> {
    notify(`${counted(await call('acceptAgreed', { kind, layers: team.layers }), 'tree')} went into gold.`);
  }
}

export const bench = new Bench();
