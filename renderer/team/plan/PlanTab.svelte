<script lang="ts">
  import { progressTable } from '../../../core/team/progress.ts';
  import type { TeamOverview } from '../../../core/api/team.ts';
  import { call } from '../../host/workspace.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Page from '../Page.svelte';
  import { team } from '../team.svelte.ts';
  import GuidelinesField from './GuidelinesField.svelte';
  import PlanForm from './PlanForm.svelte';
  import ProgressTable from './ProgressTable.svelte';
  import ReassignDialog from './ReassignDialog.svelte';
  import TableHeading from '../../ui/TableHeading.svelte';

  const { overview }: { overview: TeamOverview } = $props();
  let reassigning = $state(false);
  let planningGraphs = $state(false);
  /** The round chosen for withdrawal, while its dialog is open. */
  let round = $state<string>();

  async function withdraw(): Promise<void> {
    await call('withdrawRound', { round: round! });
    round = undefined;
  }
</script>

<Page>
  {#if overview.rounds.length > 0}
    <section>
      <TableHeading table={() => progressTable(overview.progress)}>Progress</TableHeading>
      <ProgressTable rows={overview.progress} />
      <div class="row">
        <button class="primary" onclick={() => (team.tab = 'Packages')}>Hand out packages</button>
        <button onclick={() => (reassigning = true)}>Reassign unfinished work…</button>
        <button onclick={() => (round = overview.rounds.at(-1))}>Withdraw a round…</button>
        {#if overview.unplanned === 0 && !planningGraphs && overview.unplannedGraphs.some(([, items]) => items > 0)}
          <button onclick={() => (planningGraphs = true)}>Plan graphs</button>
        {/if}
      </div>
    </section>
  {/if}
  {#if overview.unplanned > 0 || overview.rounds.length === 0 || planningGraphs}
    {#key overview.rounds.length}<PlanForm {overview} />{/key}
  {/if}
  <GuidelinesField />
</Page>

{#if reassigning}<ReassignDialog {overview} onclose={() => (reassigning = false)} />{/if}
{#if round !== undefined}
  <Dialog title="Withdraw a round" onclose={() => (round = undefined)} onsubmit={withdraw}>
    <p class="muted">Its items can then be planned again. The trees that were made in it are kept.</p>
    <label class="field">
      Round
      <select bind:value={round}>
        {#each overview.rounds as name, at (at)}<option>{name}</option>{/each}
      </select>
    </label>
    {#snippet footer()}<button class="primary">Withdraw</button>{/snippet}
  </Dialog>
{/if}
