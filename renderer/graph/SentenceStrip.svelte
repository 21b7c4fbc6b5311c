<!-- The sentence, tinted by clause. Pointing at a word lights its nodes; while editing, a click starts one. -->
<script lang="ts">
  import { clausePaint, tintPaint } from '../../core/draw/palette.ts';
  import { type Item, languageOf } from '../../core/text/item.ts';
  import { clauseEditor } from '../clauses/editor.svelte.ts';
  import { comparison } from './comparison.svelte.ts';

  const { item }: { item: Item } = $props();
  const { words, owners } = $derived(clauseEditor);
  const spaceAfter = (at: number): string => (item.tokens[at][1] < item.tokens[at + 1]?.[0] ? ' ' : '');
</script>

<p
  class={{ editing: comparison.editing }}
  lang={languageOf(item.text)}
  onpointerleave={() => comparison.point('text', undefined)}
>
  {#each words as word, at (at)}
    <!-- svelte-ignore a11y_no_static_element_interactions, a11y_click_events_have_key_events (a typed line names a word as @3) -->
    <span
      class={{ lit: comparison.lit.text.has(`token:${at}`), last: owners[at] !== owners[at + 1] }}
      data-clause={owners[at] === owners[at - 1] ? undefined : `C${owners[at] + 1}`}
      style:--hue="var(--{clausePaint(owners[at])})"
      style:background-color="var(--{tintPaint(owners[at])})"
      onpointerenter={() => comparison.point('text', `token:${at}`)}
      onclick={() => comparison.editing && comparison.pickWord(at)}
    >
      {word}{spaceAfter(at)}
    </span>
  {/each}
</p>

<style>
  p {
    flex: none;
    max-height: 20vh;
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
    border-bottom: 1px solid var(--border);
    font-size: var(--text-large);
    line-height: 1.8;
  }

  span {
    padding: 2px 0;
    cursor: default;
  }

  span[data-clause]::before {
    content: attr(data-clause);
    padding: 0 var(--space-1);
    color: var(--hue);
    font-size: 11px;
    font-weight: 600;
  }

  .editing span {
    cursor: pointer;
  }

  .last {
    margin-right: var(--space-1);
  }

  .lit {
    box-shadow: inset 0 -2.5px var(--hue);
  }
</style>
