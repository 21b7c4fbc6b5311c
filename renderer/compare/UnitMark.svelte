<!-- Before a word of the discourse editor: a wrong or missed boundary, and the other tree's arc from there. -->
<script lang="ts">
  import { shortLabel } from '../discourse/sets/labels.ts';
  import { against } from './against.svelte.ts';

  /** The characters of the word. */
  const { unit, from, to }: { unit: number; from: number; to: number } = $props();
  const offsets = $derived(Array.from({ length: to - from }, (_, at) => from + at));
  const boundary = $derived(offsets.map((offset) => against.units?.boundaries.get(offset)).find(Boolean));
  const arc = $derived(offsets.map((offset) => against.units?.missed.get(offset)).find(Boolean));
  const arrow = (head: number): string => (head === unit ? ' here' : head ? ` ${head < unit ? '↑' : '↓'}${head}` : '');
</script>

{#if boundary}<i class="boundary" data-mark={boundary} title="{boundary} boundary"></i>{/if}{#if arc}<i
    class="arc"
    title="{against.layer} has {arc.label}"
    data-arc="{shortLabel(arc.label)}{arrow(arc.head)}"
  ></i>{/if}

<style>
  i {
    color: var(--danger);
    font-style: normal;
  }

  .boundary {
    margin-right: 5px;
    padding-block: 3px;
    border-left: 3px solid;
  }

  [data-mark='missed'] {
    border-left-style: dotted;
  }

  /* Generated, so that it is no part of the unit's text. */
  .arc::before {
    content: attr(data-arc);
    margin-right: 6px;
    padding: 1px 4px;
    border: 1px dotted;
    border-radius: 4px;
    font-size: 11.5px;
    white-space: nowrap;
    vertical-align: 1px;
  }
</style>
