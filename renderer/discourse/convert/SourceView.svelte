<!-- What a tree was converted from: a constituent tree, or relations with the fate of each. -->
<script lang="ts">
  import type { SourceAnalysis } from '../../../core/discourse/source-analysis.ts';
  import { drawConstituents } from '../../../core/draw/discourse/constituents.ts';
  import { counted } from '../../../core/text/count.ts';
  import type { Span } from '../../../core/text/span.ts';
  import FittedDrawing from './FittedDrawing.svelte';

  const { source, name }: { source: SourceAnalysis; name: string } = $props();
  let onlyLost = $state(false);
  const excerpt = (text: string, spans: readonly Span[]): string =>
    spans.map((span) => text.slice(...span).slice(0, 300)).join(' … ');
</script>

{#if source.style === 'constituents'}
  <FittedDrawing draw={(room) => drawConstituents(source, room)} {name} label="Source tree" />
{:else}
  {const lost = $derived(source.relations.filter((relation) => relation.lost))}
  <section aria-label="Source relations">
    <div class="row muted">
      <span class="spacer">
        {source.relations.length - lost.length} of {counted(source.relations.length, 'relation')} became arcs
      </span>
      <label class="row"><input type="checkbox" bind:checked={onlyLost} />Only the lost</label>
    </div>
    {#each onlyLost ? lost : source.relations as relation, at (at)}
      <article>
        <p>
          <strong>{relation.sense}</strong>
          <span class="muted">{relation.type === relation.sense ? '' : relation.type}</span>
          {#if relation.connective}“{relation.connective}”{/if}
        </p>
        <p class="clip"><span class="muted">Arg1</span> {excerpt(source.text, relation.arg1)}</p>
        <p class="clip"><span class="muted">Arg2</span> {excerpt(source.text, relation.arg2)}</p>
        {#if relation.lost}<p class="danger">Lost: {relation.lost}.</p>{/if}
      </article>
    {/each}
  </section>
{/if}

<style>
  section {
    flex: 1;
    min-width: 0;
    min-height: 0;
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
  }

  article {
    padding: var(--space-2) 0;
    border-bottom: 1px solid var(--border);
    content-visibility: auto;
    contain-intrinsic-size: auto 74px;
  }
</style>
