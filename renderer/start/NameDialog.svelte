<script lang="ts">
  import { annotatorFault } from '../../core/project/layer.ts';
  import { app } from '../app/app.svelte.ts';
  import { call } from '../host/workspace.ts';
  import Dialog from '../ui/Dialog.svelte';

  let name = $state(app.annotator ?? '');
  let fault = $state<string>();

  async function onsubmit(): Promise<void> {
    fault = annotatorFault(name);
    if (fault) return;
    await call('setAnnotator', { name });
    app.dialog = undefined;
  }
</script>

<Dialog
  title="Who is annotating?"
  width={420}
  {onsubmit}
  onclose={app.annotator === undefined ? undefined : () => (app.dialog = undefined)}
>
  <p class="muted">Your trees are kept in a layer of this name, apart from everyone else's.</p>
  <label class="field">Your name<input bind:value={name} autocomplete="off" /></label>
  {#if fault}<p class="danger" role="alert">{fault}</p>{/if}
  {#snippet footer()}<button class="primary">Start annotating</button>{/snippet}
</Dialog>
