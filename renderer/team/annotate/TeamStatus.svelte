<script lang="ts">
  import { team } from '../team.svelte.ts';
</script>

{#if team.role?.package}
  <button class="quiet" title="Save your work as a package for the lead" onclick={() => team.sendBack()}>
    Send back…
  </button>
{/if}

<style>
  button {
    min-height: 22px;
    color: var(--accent);
  }
</style>
