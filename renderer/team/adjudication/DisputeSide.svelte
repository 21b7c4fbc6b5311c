<!-- What one side says in the difference at hand, above its whole tree. -->
<script lang="ts">
  import { teamRulesOf } from '../../../core/project/tasks.ts';
  import { type Dispute, readingOf } from '../../../core/team/adjudication.ts';
  import { editorOf } from '../../annotate/editing.svelte.ts';
  import CommandButton from '../../commands/CommandButton.svelte';
  import Drawing from '../../drawing/Drawing.svelte';
  import { drawnSide } from './drawn.ts';

  const { dispute, side }: { dispute: Dispute; side: 0 | 1 } = $props();
  const hand = $derived(side === 0 ? 'left' : 'right');
  const item = $derived(dispute.item);
  const { name } = $derived(dispute.sides[side]);
  const { segments, claim, head } = $derived(readingOf(dispute, side));
  let width = $state(0);
  const { scene, least, keys } = $derived(drawnSide(dispute, side, width));
  const numbered = (number: number): string => editorOf(dispute.task)!.drawn(number - 1).name;
</script>

<section aria-label="The {hand} side" bind:clientWidth={width}>
  <div class="row heading">
    <strong class="clip spacer" title={name}>{name}</strong>
    <CommandButton id="take-{hand}-tree" label="Take all" />
    <CommandButton id="take-{hand}" label="Take this" primary />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long reading scrolls, which the keyboard must reach) -->
  <div class="reading" tabindex="0">
    {#each segments as { number, text } (number)}<span class="muted">{numbered(number)}</span>
      <p>{text}</p>{/each}
    <span></span>
    <p class="claim">
      {claim}{#if head}<span class="muted">, attached to</span>{/if}
    </p>
    {#if head}<span class="muted">{numbered(head.number)}</span>
      <p>{head.text}</p>{/if}
  </div>
  <div class="tree">
    <Drawing
      {scene}
      name={item.id}
      label="The {teamRulesOf(dispute.task).noun} of {name}"
      {least}
      tools={false}
      selected={keys.at(0)}
      lit={new Set(keys)}
    />
  </div>
</section>

<style>
  section {
    display: grid;
    grid-row: span 3;
    grid-template: subgrid / minmax(0, 1fr);
  }

  section:first-child {
    border-right: 1px solid var(--border);
  }

  .heading {
    padding: var(--space-2) var(--space-3) var(--space-1) var(--space-4);
    background: var(--raised);
  }

  .reading {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    align-items: baseline;
    gap: 2px var(--space-2);
    height: 124px;
    padding: 0 var(--space-4) var(--space-2);
    overflow-y: auto;
    border-bottom: 1px solid var(--border);
    background: var(--raised);
  }

  p {
    font-size: var(--text-large);
  }

  .claim {
    color: var(--accent);
    font-weight: 600;
  }

  .claim span {
    font-weight: 400;
  }

  .tree {
    display: flex;
    min-height: 0;
  }
</style>
