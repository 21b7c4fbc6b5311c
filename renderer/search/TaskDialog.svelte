<script lang="ts">
  import { namesIn } from '../../core/team/plan.ts';
  import { dealtText } from '../../core/team/progress.ts';
  import type { Query } from '../../core/team/query.ts';
  import { notify } from '../app/notices.svelte.ts';
  import { call } from '../host/workspace.ts';
  import TeamFields from '../team/plan/TeamFields.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { query, onclose }: { query: Query; onclose: () => void } = $props();
  let names = $state.raw<readonly string[]>([]);
  let chosen = $derived([...names]);
  let name = $state('');
  let others = $state('');
  let fault = $state<string>();

  void call('teamOverview').then(({ annotators }) => (names = annotators));

  async function onsubmit(): Promise<void> {
    try {
      const items = await call('searchItems', query);
      notify(dealtText(await call('makeTask', { name, items, annotators: [...chosen, ...namesIn(others)] })));
      onclose();
    } catch (error) {
      fault = (error as Error).message;
    }
  }
</script>

<Dialog title="Make a task of the results" width={520} {onclose} {onsubmit}>
  <p class="muted">It becomes a round of the plan. Each item goes to one person who has not had it before.</p>
  <label class="field">Name of the task<input required maxlength="200" pattern=".*\S.*" bind:value={name} /></label>
  <TeamFields {names} bind:chosen bind:others />
  {#if fault}<p class="danger" role="alert">{fault}</p>{/if}
  {#snippet footer()}<button class="primary">Make the task</button>{/snippet}
</Dialog>
