<!-- Over one row of the discourse editor's arcs: the wrong ones in red, and to their left the missed ones, dotted. -->
<script lang="ts">
  import type { Gutter } from '../discourse/strokes.ts';
  import { markedArcs } from './marked-arcs.svelte.ts';

  const { gutter, unit, selected }: { gutter: Gutter; unit: number; selected: number } = $props();
  const wrong = $derived(
    markedArcs.wrongPast(unit).flatMap((own) =>
      gutter
        .strokesOf(unit, own)
        .filter(({ lit }) => lit)
        .map((stroke) => ({ ...stroke, lit: own === selected })),
    ),
  );
</script>

<svg aria-hidden="true" data-mark="wrong">
  {#each wrong as { d, lit, arrowhead }, at (at)}<path {d} class={{ lit, arrowhead }} />{/each}
</svg>
{#if markedArcs.missed}
  <svg aria-hidden="true" data-mark="missed" style:width="{markedArcs.width}px">
    {#each markedArcs.missed.strokesOf(unit, selected) as { d, lit, arrowhead }, at (at)}
      <path {d} class={{ lit, arrowhead }} />
    {/each}
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    color: var(--danger);
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
  }

  [data-mark='missed'] {
    right: 100%;
    stroke-dasharray: 2 3;
  }

  .lit {
    stroke-width: 2.6;
  }

  .arrowhead {
    fill: currentColor;
    stroke: none;
  }
</style>
