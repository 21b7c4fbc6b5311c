<!-- Parses the open sentence, or all, with the shipped model. -->
<script lang="ts">
  import { syntaxJob } from '../../core/api/suggest.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import JobProgress from '../ui/JobProgress.svelte';
  import { syntaxParsing } from './parsing.svelte.ts';
</script>

<div class="empty">
  <p>This sentence has no parse. The model gives a UD tree, a silver clause tree and an SDG.</p>
  <div class="row">
    {#if syntaxParsing.running}
      <JobProgress title={syntaxJob} />
    {:else}
      <CommandButton id="parse-syntax" label="Parse it" primary />
      <CommandButton id="parse-all-syntax" label="Parse every sentence" outlined />
    {/if}
  </div>
</div>

<style>
  .row {
    flex-wrap: wrap;
    justify-content: center;
  }
</style>
