<script lang="ts">
  import { untrack } from 'svelte';
  import type { TeamOverview } from '../../../core/api/team.ts';
  import { teamRulesOf } from '../../../core/project/tasks.ts';
  import { counted } from '../../../core/text/count.ts';
  import CommandButton from '../../commands/CommandButton.svelte';
  import LayerChooser from '../LayerChooser.svelte';
  import TaskSelect from '../TaskSelect.svelte';
  import { team } from '../team.svelte.ts';
  import { queue } from './queue.svelte.ts';
  import DisputeSide from './DisputeSide.svelte';
  import UndoChange from './UndoChange.svelte';

  const { overview }: { overview: TeamOverview } = $props();
  const { backlog, dispute, current } = $derived(queue);
  const headings = {
    boundary: 'Boundary',
    attachment: 'Attachment',
    label: 'Label',
    marker: 'Marker',
    concept: 'Concept',
    top: 'Top',
    whole: 'Words',
  };
  const task = $derived(team.task === undefined ? overview.task : (team.task ?? undefined));
  const { noun } = $derived(teamRulesOf(task ?? 'clauses'));

  $effect(() => {
    void [team.version, team.layers, task];
    // A bulk change comes in batches, and is counted once they end.
    const timer = setTimeout(() => queue.load(task), untrack(() => backlog) ? 80 : 0);
    return () => clearTimeout(timer);
  });
</script>

{#if backlog}
  <div class="bar">
    {#if overview.graphTasks.length > 0}
      <TaskSelect tasks={overview.graphTasks} bind:task={() => task, (chosen) => (team.task = chosen ?? null)} />
    {/if}
    <button
      class={{ primary: backlog.identical > 0 }}
      disabled={backlog.identical === 0}
      onclick={() => queue.acceptAgreed('identical')}
    >
      Accept {counted(backlog.identical, `identical ${noun}`)}
    </button>
    <button
      title="Those of items that only one person was given"
      disabled={backlog.single === 0}
      onclick={() => queue.acceptAgreed('single')}
    >
      Accept {counted(backlog.single, `single ${noun}`)}
    </button>
    <UndoChange />
    <span class="spacer"></span>
    <span class="muted clip" role="status">
      {backlog.settled.toLocaleString('en')} in gold · {backlog.differing.length.toLocaleString('en')} to settle ·
      {backlog.waiting.toLocaleString('en')} waiting for an annotator
    </span>
    <LayerChooser usual={overview.compared} bind:layers={team.layers} />
  </div>
  {#if dispute && current}
    <div class="bar" data-dispute={dispute.item.id}>
      <h2>{headings[dispute.differences[0].kind]}</h2>
      <span class="muted clip spacer">
        {counted(dispute.differences.length, 'difference')}
        left in {dispute.item.id}{dispute.waiting.length > 0
          ? `, then ${dispute.waiting.map(({ name }) => name).join(', ')}`
          : ''}
      </span>
      <CommandButton id="undo-ruling" label="Undo" />
      <CommandButton id="edit-gold" label="Edit" />
      <CommandButton id="skip-dispute" label="Skip" />
    </div>
    {#if dispute.item.kind === 'sentence'}<p class="sentence">{dispute.item.text}</p>{/if}
    {#each current.hearing.comments.slice(-3) as { author, text }, at (at)}
      <p class="comment clip" title={text}><strong>{author}</strong> {text}</p>
    {/each}
    <div class="sides">
      <DisputeSide {dispute} side={0} />
      <DisputeSide {dispute} side={1} />
    </div>
  {:else}
    <div class="empty">
      <h2>No differences to settle</h2>
      {#if backlog.identical + backlog.single > 0}
        <p>Accept the identical and the single {noun}s above to put them into gold.</p>
      {:else if backlog.settled > 0}
        <button class="primary" onclick={() => (team.tab = 'Release')}>Release gold</button>
      {:else}
        <p>Items come here once all their annotators have finished them.</p>
      {/if}
      {#if queue.canUndo}<CommandButton id="undo-ruling" />{/if}
    </div>
  {/if}
{:else}
  <p class="empty" role="status">Comparing…</p>
{/if}

<style>
  .sentence {
    flex: none;
    padding: var(--space-3) var(--space-4);
    border-bottom: 1px solid var(--border);
    font-size: var(--text-large);
  }

  .comment {
    flex: none;
    padding: var(--space-1) var(--space-4);
    background: var(--tint-1);
  }

  .sides {
    display: grid;
    flex: 1;
    grid-template: auto auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    min-height: 0;
  }
</style>
