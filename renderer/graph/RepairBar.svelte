<!-- The repair under review; or, with none, how well the graphs agree with the tree. -->
<script lang="ts">
  import { graphKinds } from '../../core/graph/graph.ts';
  import { counted } from '../../core/text/count.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { judging } from '../study/judging.svelte.ts';
  import { comparison } from './comparison.svelte.ts';

  const { repair, repairs } = $derived(comparison);
  const checked = $derived(graphKinds.filter((kind) => comparison.views[kind].findings.length > 0));
</script>

<div class="bar" role="group" aria-label="Repairs">
  {#if repair}
    {const { claim, proposal } = $derived(repair.finding)}
    <b class="danger">{repair.kind.toUpperCase()}</b>
    <p class="clip spacer" title="{claim}: {proposal?.change}">
      <span class="muted">{claim}, so</span>
      {proposal?.change}.
    </p>
    <span class="muted">{judging.recordOf(repair.finding)}</span>
    {#if repairs.length > 1}<CommandButton
        id="next-repair"
        label="{repairs.indexOf(repair) + 1} of {repairs.length}"
      />{/if}
    <CommandButton id="reject-repair" label="Reject" />
    <CommandButton id="accept-repair" label="Accept" primary />
  {:else}
    <p class="muted clip spacer">
      {#each checked as kind (kind)}
        {const { findings } = $derived(comparison.views[kind])}
        <span class="tally">
          The {kind.toUpperCase()} agrees with {findings.filter(({ agrees }) => agrees).length} of {counted(
            findings.length,
            'relation',
          )}.
        </span>
      {:else}
        No relations between clauses to check.
      {/each}
    </p>
  {/if}
</div>

<style>
  .bar {
    border-top: 1px solid var(--border);
    border-bottom: 0;
  }

  .tally {
    margin-right: var(--space-2);
  }
</style>
