<!-- Which layers one view compares; undefined for the usual ones. -->
<script lang="ts">
  import { counted } from '../../core/text/count.ts';
  import { app } from '../app/app.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Checklist from './Checklist.svelte';

  let { usual, layers = $bindable() }: { usual: readonly string[]; layers?: string[] } = $props();
  let chosen = $state.raw<string[]>();
  const current = $derived(layers ?? usual);

  function choose(names: string[] | undefined): void {
    layers = names;
    chosen = undefined;
  }
</script>

<button class="quiet" title={current.join(', ')} onclick={() => (chosen = [...current])}>
  {current.length > 0 ? counted(current.length, 'layer') : 'Choose layers'}…
</button>
{#if chosen}
  <Dialog title="Layers to compare" onclose={() => (chosen = undefined)} onsubmit={() => choose(chosen)}>
    <Checklist legend="Layers" names={app.project?.layers.map(({ name }) => name) ?? []} bind:chosen />
    {#snippet footer()}
      <button type="button" onclick={() => choose(undefined)}>The usual ones</button>
      <button class="primary">Compare these</button>
    {/snippet}
  </Dialog>
{/if}
