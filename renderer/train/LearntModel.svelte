<script lang="ts">
  import { type LanguageLearning, outcomeText } from '../../core/api/learn.ts';
  import { curveTable, learntFrom } from '../../core/parse/clauses/learn/report.ts';
  import { languageNames } from '../../core/parse/model.ts';
  import { counted } from '../../core/text/count.ts';
  import ResultTable from '../ui/ResultTable.svelte';
  import LearningCurve from './LearningCurve.svelte';

  const { progress, automatic }: { progress: LanguageLearning; automatic: boolean } = $props();
  const { language, inUse, caution, last, wanted } = $derived(progress);
  const table = $derived(last && curveTable(last.report));
  const rival = $derived(last?.report.heldOut?.rival);
</script>

<article aria-label="{languageNames[language]} sentences">
  <header class="row">
    <h2 class="spacer">{languageNames[language]} sentences</h2>
    <span class="chosen">{inUse} makes the suggestions</span>
  </header>
  {#if caution}<p role="note" class="danger">{caution}.</p>{/if}
  {#if last}
    <p class="muted">The last round learnt from {learntFrom(last.report)}.</p>
    <p>{outcomeText(last)}</p>
  {:else}
    <p class="muted">Nothing has been learnt here yet. The learning curve will appear after the first round.</p>
  {/if}
  {#if automatic && wanted > 0}
    <p class="muted">The next round begins after {counted(wanted, 'more accepted or changed tree')}.</p>
  {/if}
  {#if last?.report.heldOut && table}
    <LearningCurve curve={last.report.heldOut.curve} />
    <ResultTable {table} />
    {#if rival && rival.trees > 0}
      <p class="muted">
        On the {counted(rival.trees, 'tree')} that {rival.name} had not seen either, it made {rival.errors.toFixed(2)} errors
        a tree, and the new model {rival.new.toFixed(2)}.
      </p>
    {/if}
  {/if}
</article>

<style>
  .chosen {
    color: var(--accent);
    font-weight: 600;
  }
</style>
