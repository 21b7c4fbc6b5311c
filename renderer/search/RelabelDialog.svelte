<script lang="ts">
  import type { Relabelling } from '../../core/api/team.ts';
  import type { Query } from '../../core/team/query.ts';
  import { counted } from '../../core/text/count.ts';
  import { notify } from '../app/notices.svelte.ts';
  import { call } from '../host/workspace.ts';
  import { Answer } from '../team/answer.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import HitList from './HitList.svelte';

  const { query, onclose }: { query: Query; onclose: () => void } = $props();
  const preview = new Answer<Relabelling & { label: string }>();
  let typed = $state('');
  const label = $derived(typed.trim());
  const shown = $derived(preview.value?.label === label ? preview.value : undefined);

  $effect(() => {
    const asked = { query, label };
    const ask = (): Promise<void> =>
      preview.take(call('previewRelabel', asked).then((found) => ({ ...found, ...asked })));
    const timer = label ? setTimeout(ask, 200) : undefined;
    return () => clearTimeout(timer);
  });

  async function onsubmit(): Promise<void> {
    const order = { query, label };
    onclose();
    notify(`Relabelled ${counted((await call('relabel', order)).links, 'link')}.`);
  }
</script>

<Dialog title="Relabel the results" width={900} {onclose} {onsubmit}>
  <label class="field">New label<input list="search-labels" maxlength="200" bind:value={typed} /></label>
  {#if preview.fault}<p class="danger" role="alert">{preview.fault}</p>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, which the keyboard must reach) -->
  <div class="preview" tabindex="0">
    {#if shown}
      {#each shown.skipped as [reason, trees] (reason)}<p>{counted(trees, 'tree')} left alone. {reason}</p>{/each}
      {#if shown.links > 0}<HitList hits={shown.examples} becomes={label} />{/if}
    {:else}
      <p class="muted">Type a label to see what would change.</p>
    {/if}
  </div>
  {#snippet footer()}
    <span class="muted spacer">One undo takes it all back.</span>
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!shown?.links}>
      Relabel {shown?.links ? `${counted(shown.links, 'link')} in ${counted(shown.trees, 'tree')}` : ''}
    </button>
  {/snippet}
</Dialog>

<style>
  .field {
    width: 280px;
  }

  .preview {
    height: 50vh;
    overflow-y: auto;
  }
</style>
