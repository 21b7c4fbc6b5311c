<script lang="ts">
  import type { Relabelling } from '../../core/api/team.ts';
  import type { Query } from '../../core/team/query.ts';
  import { alongText } from '../../core/trees/relabel.ts';
  import { counted } from '../../core/text/count.ts';
  import { notify } from '../app/notices.svelte.ts';
  import { call } from '../host/workspace.ts';
  import { Answer } from '../ui/answer.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import HitList from './HitList.svelte';

  const { query, onclose }: { query: Query; onclose: () => void } = $props();
  const preview = new Answer<Relabelling & { asked: string }>();
  let typed = $state('');
  let most = $state(100);
  const label = $derived(typed.trim());
  const shown = $derived(preview.value?.asked === label ? preview.value : undefined);

  $effect(() => {
    const order = { query, label, most };
    const ask = (): Promise<unknown> =>
      preview.take(call('previewRelabel', order).then((found) => ({ ...found, asked: order.label })));
    const timer = label ? setTimeout(ask, 200) : undefined;
    return () => clearTimeout(timer);
  });

  async function onsubmit(): Promise<void> {
    if (!shown?.links) return;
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
      {#if shown.along > 0}<p>{alongText(shown.along)}</p>{/if}
      {#if shown.links > 0}<HitList hits={shown.examples} becomes={shown.label} />{/if}
    {:else}
      <p class="muted">Type a label to see what would change.</p>
    {/if}
  </div>
  {#snippet footer()}
    {#if shown?.unshown}
      <span class="muted">
        The first {shown.examples.length.toLocaleString('en')} of {counted(
          shown.examples.length + shown.unshown,
          'change',
        )}
      </span>
      <button type="button" class="quiet" onclick={() => (most += 500)}>Show more</button>
    {/if}
    <span class="muted spacer">{shown?.unshown ? '' : 'One undo takes it all back.'}</span>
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
