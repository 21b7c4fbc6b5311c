import type { Ruling } from '../../core/graph/repair/agreement.ts';
import { type Decisions, kindOfChange, rankOf } from '../../core/graph/repair/chance.ts';
import type { Finding } from '../../core/graph/repair/finding.ts';
import { app } from '../app/app.svelte.ts';
import { call } from '../host/workspace.ts';
import { Answer } from '../ui/answer.svelte.ts';

/** What the project has ruled about edges, and how it has decided repairs. */
class Judging {
  readonly #rulings = new Answer<Ruling[]>();
  readonly #decisions = new Answer<Decisions>();

  /** Equal answers leave it as it is, so that nothing is checked and drawn again. */
  readonly #spelt = $derived(JSON.stringify(this.#rulings.value ?? []));
  readonly rulings: readonly Ruling[] = $derived(JSON.parse(this.#spelt) as Ruling[]);

  get fault(): string | undefined {
    return this.#rulings.fault;
  }

  /** Not after every decision, which would reorder the repairs of the sentence on show. */
  async load(): Promise<void> {
    await Promise.all([this.#rulings.take(call('edgeRulings')), this.#decisions.take(call('repairDecisions'))]);
  }

  async rule(ruling: Omit<Ruling, 'agrees'> & { agrees?: boolean }): Promise<void> {
    this.#rulings.value = await call('ruleOnEdge', ruling);
  }

  /** The likeliest first. */
  ranked<R extends { finding: Finding }>(repairs: readonly R[]): R[] {
    const rank = ({ finding }: R): number => rankOf(finding, this.#decisions.value);
    return repairs.toSorted((a, b) => rank(b) - rank(a));
  }

  /** How this very change has fared in the project; empty if it has never been decided. */
  recordOf(finding: Finding): string {
    const [accepted, decided] = this.#decisions.value?.[kindOfChange(finding)] ?? [];
    return decided ? `Accepted ${accepted} of ${decided} before` : '';
  }
}

export const judging = new Judging();

$effect.root(() => {
  const path = $derived(app.project?.path);
  $effect(() => {
    void app.screen;
    if (path !== undefined) void judging.load();
  });
});
