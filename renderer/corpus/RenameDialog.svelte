<script lang="ts">
  import type { LayerRow } from '../../core/api/corpus.ts';
  import { notify } from '../app/notices.svelte.ts';
  import { call } from '../host/workspace.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { forgetChosenLayers, savingEdits } from './removal.svelte.ts';

  const { layer, onclose }: { layer: LayerRow; onclose: () => void } = $props();
  let name = $derived(layer.name);
  let fault = $state<string>();

  async function onsubmit(): Promise<void> {
    try {
      await savingEdits();
      if (name !== layer.name || layer.conflict) notify(await call('renameLayer', { layer: layer.name, name }));
      forgetChosenLayers();
      onclose();
    } catch (error) {
      fault = (error as Error).message;
    }
  }
</script>

<Dialog title="Rename {layer.name}" width={420} {onsubmit} {onclose}>
  <label class="field">
    New name<input bind:value={name} autocomplete="off" onfocus={({ currentTarget }) => currentTarget.select()} />
  </label>
  {#if layer.kind === 'person'}
    <p class="muted">Their assignments and comments follow, and so does work that still comes under the old name.</p>
  {/if}
  {#if fault}<p class="danger" role="alert">{fault}</p>{/if}
  {#snippet footer()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary">Rename</button>
  {/snippet}
</Dialog>
