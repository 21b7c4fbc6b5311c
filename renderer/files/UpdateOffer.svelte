<!-- In the import dialog, for a file whose name has been imported: whether to take it as that file's correction. -->
<script lang="ts">
  import type { UpdateChoice } from './update-choice.svelte.ts';
  import UpdatePreview from './UpdatePreview.svelte';

  const { update }: { update: UpdateChoice } = $props();
</script>

{#if update.summary}
  <div class="row" role="radiogroup" aria-label="A file of this name has been imported">
    <span>A file of this name has been imported.</span>
    <label class="row"><input type="radio" bind:group={update.wanted} value={true} />Update its items</label>
    <label class="row"><input type="radio" bind:group={update.wanted} value={false} />Import it as another file</label>
  </div>
  {#if update.wanted}<UpdatePreview summary={update.summary} />{/if}
{:else if update.fault}
  <p class="muted">{update.fault}.</p>
{/if}

<style>
  [role='radiogroup'] {
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
  }
</style>
