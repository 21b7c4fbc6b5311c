<script lang="ts">
  import { untrack } from 'svelte';
  import type { TeamOverview } from '../../../core/api/team.ts';
  import { namesIn } from '../../../core/team/plan.ts';
  import { dealtText } from '../../../core/team/progress.ts';
  import { counted } from '../../../core/text/count.ts';
  import { notify } from '../../app/notices.svelte.ts';
  import { call } from '../../host/workspace.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import TeamFields from './TeamFields.svelte';

  const { overview, onclose }: { overview: TeamOverview; onclose: () => void } = $props();
  let from = $state(untrack(() => overview.annotators[0]));
  let round = $state<string>();
  let others = $state('');
  let fault = $state<string>();
  const names = $derived(overview.annotators.filter((name) => name !== from));
  let chosen = $derived(names);
  const to = $derived([...chosen, ...namesIn(others)]);
  const left = $derived(
    overview.progress
      .filter((row) => row.annotator === from && row.round === (round ?? row.round))
      .reduce((sum, { assigned, done }) => sum + assigned - done, 0),
  );

  async function onsubmit(): Promise<void> {
    try {
      notify(dealtText(await call('reassign', { from, to, round })));
      onclose();
    } catch (error) {
      fault = (error as Error).message;
    }
  }
</script>

<Dialog title="Reassign unfinished work" width={520} {onclose} {onsubmit}>
  <div class="row">
    <label class="field spacer">
      From
      <select bind:value={from}>
        {#each overview.annotators as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
    <label class="field spacer">
      In
      <select bind:value={round}>
        <option value={undefined}>every round</option>
        {#each overview.rounds as name, at (at)}<option>{name}</option>{/each}
      </select>
    </label>
  </div>
  <TeamFields {names} bind:chosen bind:others />
  <p class="muted">Merge {from}'s latest package first, and hand out new packages afterwards.</p>
  {#if fault}<p class="danger" role="alert">{fault}</p>{/if}
  {#snippet footer()}
    <button class="primary" disabled={left === 0 || to.length === 0}>Move {counted(left, 'item')}</button>
  {/snippet}
</Dialog>
