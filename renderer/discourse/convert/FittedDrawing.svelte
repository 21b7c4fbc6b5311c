<!-- A drawing whose text is wrapped to the room that it has. -->
<script lang="ts">
  import type { Scene } from '../../../core/draw/scene.ts';
  import Drawing from '../../drawing/Drawing.svelte';

  const { draw, name, label }: { draw(textRoom: number): Scene; name: string; label: string } = $props();
  const narrowest = 160;
  let width = $state(0);
  const narrow = $derived(draw(narrowest));
  const scene = $derived(width > narrow.width ? draw(narrowest + width - narrow.width - 16) : narrow);
</script>

<div bind:clientWidth={width}>
  {#if width > 0}<Drawing {scene} {name} {label} least={Math.min(1, width / scene.width)} tools={false} />{/if}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
</style>
