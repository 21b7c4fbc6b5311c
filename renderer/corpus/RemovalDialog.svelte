<script lang="ts">
  import { longestReason } from '../../core/api/corpus.ts';
  import { describeEffect } from '../../core/project/removal-effect.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { removal } from './removal.svelte.ts';

  const { part, effect } = removal.asked!;
  const excluding = 'items' in part || 'document' in part;
  const verb = excluding ? 'Exclude' : 'import' in part ? 'Take back' : 'Remove';
  let reason = $state('');
  let working = $state(false);

  async function onsubmit(): Promise<void> {
    working = true;
    await removal.make(reason);
  }
</script>

<Dialog title="{verb} {effect.what}?" width={520} {onsubmit} onclose={() => removal.cancel()}>
  <p>This takes out of the lists, statistics, packages and releases:</p>
  <ul>
    {#each describeEffect(effect) as line (line)}<li>{line}</li>{/each}
  </ul>
  {#if excluding}
    <label class="field">Reason<input bind:value={reason} maxlength={longestReason} autocomplete="off" /></label>
  {/if}
  <p class="muted">Nothing is erased. You can restore it, with all its annotation, under Removed.</p>
  {#snippet footer()}
    <button type="button" data-initial={excluding ? undefined : ''} onclick={() => removal.cancel()}>Cancel</button>
    <button class="primary" disabled={working}>{verb}</button>
  {/snippet}
</Dialog>

<style>
  ul {
    margin: 0;
    padding-left: var(--space-5);
    overflow-wrap: anywhere;
  }
</style>
