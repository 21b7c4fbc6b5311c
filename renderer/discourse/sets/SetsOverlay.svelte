<script lang="ts">
  import SetDialog from './SetDialog.svelte';
  import { relationSets } from './sets.svelte.ts';
</script>

{#if relationSets.editing !== undefined}<SetDialog />{/if}
