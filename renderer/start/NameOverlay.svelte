<script lang="ts">
  import { app } from '../app/app.svelte.ts';
  import NameDialog from './NameDialog.svelte';
</script>

{#if app.dialog === 'name' || (app.project && app.annotator === undefined)}<NameDialog />{/if}
