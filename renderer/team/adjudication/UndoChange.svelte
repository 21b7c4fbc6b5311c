<!-- Undoes the bulk change that it names. -->
<script lang="ts">
  import type { HistoryEntry } from '../../../core/api/history.ts';
  import { describeStep, history } from '../../annotate/history.svelte.ts';
  import { app } from '../../app/app.svelte.ts';
  import { notify } from '../../app/notices.svelte.ts';
  import { call } from '../../host/workspace.ts';
  import { Answer } from '../../ui/answer.svelte.ts';

  const change = new Answer<HistoryEntry>();

  $effect(() => {
    void app.changes;
    void change.take(call('undoableChange'));
  });

  async function undo(entry: HistoryEntry): Promise<void> {
    notify(describeStep('undo', entry, await history.take('undo', entry)));
  }
</script>

{#if change.value}
  <button class="quiet" onclick={() => undo(change.value!)}>Undo “{change.value.action.title}”</button>
{/if}
