<!-- A job's progress inside a dialog, which hides the status bar's. -->
<script lang="ts">
  import { app } from '../app/app.svelte.ts';
  import { call } from '../host/workspace.ts';

  const { title }: { title: string } = $props();
  const job = $derived(app.jobs.findLast((other) => other.title === title));
</script>

<label class="row spacer">{title}… <progress class="spacer" value={job?.progress ?? 0}></progress></label>
<button type="button" onclick={() => job && call('cancelJob', { id: job.id })}>Stop</button>
