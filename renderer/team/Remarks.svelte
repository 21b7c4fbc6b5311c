<!-- One annotator's exchange with the lead about an item, and a field to go on with it. -->
<script lang="ts">
  import type { Remark } from '../../core/team/exchange.ts';
  import { longestComment } from '../../core/team/records.ts';
  import { app } from '../app/app.svelte.ts';
  import { fieldKeys } from '../commands/field.ts';
  import { call } from '../host/workspace.ts';

  const { item, annotator, remarks }: { item: string; annotator: string; remarks: readonly Remark[] } = $props();
  const label = $derived(app.isOwn(annotator) ? 'Reply to the lead' : `Answer ${annotator}`);
  let text = $state('');

  async function send(): Promise<void> {
    if (text.trim() === '') return;
    await call('comment', { item, annotator, text });
    text = '';
  }
</script>

{#each remarks as remark (remark.id)}<p><strong>{remark.author}</strong> {remark.text}</p>{/each}
<input
  aria-label={label}
  placeholder="{label}, then press Enter"
  maxlength={longestComment}
  bind:value={text}
  onkeydown={fieldKeys({ Enter: send })}
/>

<style>
  p {
    overflow-wrap: anywhere;
  }

  strong {
    margin-right: var(--space-1);
    font-weight: 600;
  }
</style>
