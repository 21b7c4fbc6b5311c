<script lang="ts">
  import type { TrainedModel } from '../../core/api/train.ts';
  import { heldOutTable, trainedOn } from '../../core/parse/discourse/card.ts';
  import { languageNames } from '../../core/parse/model.ts';
  import { relationSets } from '../discourse/sets/sets.svelte.ts';
  import ResultTable from '../ui/ResultTable.svelte';
  import { training } from './training.svelte.ts';

  const { model }: { model: TrainedModel } = $props();
  const table = $derived(heldOutTable(model));
  const unmapped = $derived(training.last?.name === model.name ? training.last.unmapped : []);
</script>

<article aria-label={model.name}>
  <header class="row">
    <h2 class="spacer">{model.name}</h2>
    {#if model.chosen}
      <span class="chosen">Makes the suggestions for {languageNames[model.language]}</span>
    {:else}
      <button onclick={() => training.suggestWith(model)}>Suggest with it</button>
    {/if}
  </header>
  <p class="muted">
    Trained on {trainedOn({ ...model, relationSet: relationSets.named(model.relationSet).title })}, in {languageNames[
      model.language
    ]}
  </p>
  {#if table}
    <ResultTable {table} />
  {:else}
    <p>No documents were set aside, so it has no scores.</p>
  {/if}
  {#if unmapped.length > 0}
    <p class="danger">These have no unified label, and were learnt as they are: {unmapped.join(', ')}</p>
  {/if}
</article>

<style>
  header {
    min-height: 28px;
  }

  .chosen {
    color: var(--accent);
    font-weight: 600;
  }
</style>
