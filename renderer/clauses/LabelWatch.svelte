<!-- Keeps the project's own labels current, whichever screen is showing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { app } from '../app/app.svelte.ts';
  import { notify } from '../app/notices.svelte.ts';
  import { clauseLabels } from './labels.svelte.ts';

  const path = $derived(app.project?.path);

  $effect(() => {
    void path;
    void untrack(() => clauseLabels.load());
    return clauseLabels.watch();
  });

  $effect(() => {
    if (clauseLabels.fault) notify(clauseLabels.fault, 'error');
  });
</script>
