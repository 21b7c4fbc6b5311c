<!-- The focus starts on Cancel, so that the Enter which raised the question cannot also answer it. -->
<script lang="ts">
  import Dialog from './Dialog.svelte';
  import { asking } from './question.svelte.ts';
</script>

{#if asking.current}
  <Dialog title={asking.current.title} onclose={() => asking.current?.answer(false)}>
    <p>{asking.current?.text}</p>
    {#snippet footer()}
      <button type="button" data-initial onclick={() => asking.current?.answer(false)}>Cancel</button>
      <button type="button" class="primary" onclick={() => asking.current?.answer(true)}>
        {asking.current?.action}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
