<script lang="ts">
  import { drawDiscourseTree } from '../../../core/draw/discourse/dependencies.ts';
  import type { Entry } from '../../../core/formats/format.ts';
  import FittedDrawing from './FittedDrawing.svelte';

  const { entry, label = 'Discourse tree' }: { entry: Entry; label?: string } = $props();
</script>

<FittedDrawing
  draw={(room) => drawDiscourseTree(entry.item.text, entry.trees.discourse!, room)}
  name={entry.item.id}
  {label}
/>
