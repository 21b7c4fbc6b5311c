<script lang="ts">
  import { app } from '../app/app.svelte.ts';
  import { listen } from '../host/workspace.ts';
  import { choosing } from './choose.svelte.ts';
  import DropTarget from './DropTarget.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import { openPaths } from './opening.ts';
  import PathDialog from './PathDialog.svelte';

  $effect(() => listen('open', ({ paths }) => void openPaths(paths)));
</script>

{#if app.dialog === 'export' && app.project}<ExportDialog project={app.project} />{/if}
{#if app.importing}<ImportDialog paths={app.importing} />{/if}
{#if choosing.current}<PathDialog {...choosing.current} />{/if}
<DropTarget />
