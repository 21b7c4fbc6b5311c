<!-- Where the annotator is in the document, how much of it is settled, and what to do with the paragraph. -->
<script lang="ts">
  import { isDone } from '../../core/project/status.ts';
  import { session } from '../annotate/session.svelte.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { choices } from './choices.svelte.ts';
  import { discourseEditor as editor } from './editor.svelte.ts';

  const { paragraphs, paragraph, division } = $derived(editor);
  const total = $derived(editor.tree.units.length);
  const settled = $derived(paragraphs.reduce((sum, own) => sum + own.settled, 0));

  function onclick({ clientX, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    editor.select(Math.ceil((total * (clientX - left)) / width));
    editor.select(editor.paragraph.first);
  }
</script>

{#if (paragraphs.length > 1 || choices.offered) && !isDone(session.shown?.revision.status)}
  <div class="bar" role="group" aria-label="Paragraphs" data-last={paragraph.last}>
    <span class="place">{division.noun} {paragraph.number} of {paragraphs.length}</span>
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (keys move by paragraph) -->
    <div
      class={['progress', { crowded: paragraphs.length > 60 }]}
      role="progressbar"
      aria-label="Settled arcs"
      aria-valuemax={total}
      aria-valuenow={settled}
      {onclick}
    >
      {#each paragraphs as own (own.number)}
        {const size = $derived(own.last - own.first + 1)}
        <span class={{ here: own === paragraph }} style:flex-grow={size} style:--done="{(100 * own.settled) / size}%"
        ></span>
      {/each}
    </div>
    <span class="muted count">{settled} of {total} arcs settled</span>
    <span class="spacer"></span>
    {#if choices.corrected && choices.canParseRest}
      <span class="offer"><CommandButton id="unit-rest" label="Parse the rest again" /></span>
    {/if}
    {#if settled < total}<CommandButton id="unit-confirm-paragraph" label="Confirm {division.noun}" />{/if}
  </div>
{/if}

<style>
  .bar {
    min-height: 30px;
    padding-right: var(--space-1);
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .bar :global(button) {
    min-height: 24px;
  }

  .place {
    min-width: 112px;
  }

  .place::first-letter {
    text-transform: uppercase;
  }

  .progress {
    display: flex;
    flex: 0 1 280px;
    gap: 2px;
    align-items: center;
    min-width: 40px;
    height: 24px;
    cursor: pointer;
  }

  .crowded {
    gap: 0;
  }

  .progress span {
    flex-basis: 0;
    height: 6px;
    border-radius: 1px;
    background: linear-gradient(to right, var(--good) var(--done), var(--border) var(--done));
  }

  .progress .here {
    box-shadow:
      0 2px var(--surface),
      0 4px var(--accent);
  }

  .offer {
    color: var(--accent);
  }

  @container editor (width < 720px) {
    .count {
      display: none;
    }
  }
</style>
