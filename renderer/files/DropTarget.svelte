<script lang="ts">
  import { receiveDrop } from './drop.ts';
  import { openPaths } from './opening.ts';

  let phase = $state<'over' | 'receiving'>();

  function ondragover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    phase = 'over';
  }

  async function ondrop(event: DragEvent): Promise<void> {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    phase = 'receiving';
    await openPaths(await receiveDrop(event.dataTransfer).finally(() => (phase = undefined)));
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={({ relatedTarget }) => relatedTarget || (phase = undefined)} />

{#if phase}<div class="empty">{phase === 'over' ? 'Drop files or a folder to import them' : 'Reading…'}</div>{/if}

<style>
  div {
    position: fixed;
    inset: var(--space-3);
    z-index: 10;
    border: 2px dashed var(--accent);
    border-radius: 12px;
    background: color-mix(in srgb, var(--chosen) 92%, transparent);
    color: var(--accent);
    font-size: var(--text-reading);
    pointer-events: none;
  }
</style>
