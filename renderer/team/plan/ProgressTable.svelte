<!-- Each count opens its items. -->
<script lang="ts">
  import { type ProgressRow, stages, stageTitles } from '../../../core/team/progress.ts';
  import { team } from '../team.svelte.ts';

  const { rows }: { rows: readonly ProgressRow[] } = $props();
</script>

<table aria-label="Progress">
  <thead>
    <tr>
      <th>Round</th>
      <th>Annotator</th>
      <th colspan="2">Done</th>
      {#each stages as stage (stage)}<th class="count">{stageTitles[stage]}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { round, annotator, tasks, assigned, done, stages: counts }, at (at)}
      <tr>
        <td class={{ muted: rows[at - 1]?.round === round }}>{round}</td>
        <td>{annotator}</td>
        <td><progress value={done} max={assigned} aria-label="{annotator}, {round}"></progress></td>
        <td class="count">{done.toLocaleString('en')} of {assigned.toLocaleString('en')}</td>
        {#each stages as stage (stage)}
          {const title = $derived(`${annotator}, ${round}: ${stageTitles[stage].toLowerCase()}`)}
          <td class="count">
            {#if counts[stage] > 0}
              <button class="quiet" {title} onclick={() => team.openAssigned(title, annotator, round, stage, tasks)}>
                {counts[stage].toLocaleString('en')}
              </button>
            {:else}
              <span class="muted">0</span>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td {
    height: 29px;
    padding-block: 0;
    white-space: nowrap;
  }

  .count {
    text-align: right;
  }

  progress {
    width: 110px;
    vertical-align: middle;
  }

  button {
    min-height: 24px;
    margin-right: calc(-1px - var(--space-2));
    color: var(--accent);
  }
</style>
