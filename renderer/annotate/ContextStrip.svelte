<!-- The sentences before and after the open one. Its height never depends on them, so the tree below stays put. -->
<script lang="ts">
  import ChevronsDownUp from '@lucide/svelte/icons/chevrons-down-up';
  import ChevronsUpDown from '@lucide/svelte/icons/chevrons-up-down';
  import type { SentenceContext } from '../../core/text/context.ts';
  import { gapBetween } from '../../core/text/wrapping.ts';
  import { contextWide } from './layout.ts';
  import { session } from './session.svelte.ts';

  const { context, id }: { context: SentenceContext; id: string } = $props();
  const { passage, document, sentenceCount } = $derived(context);
  const at = $derived(passage.findIndex((sentence) => sentence.id === id));
  const before = $derived(passage[at - 1]);
  const after = $derived(passage[at + 1]);
  const paragraphs = $derived(
    passage.flatMap(({ opensParagraph }, first) => {
      if (first > 0 && !opensParagraph) return [];
      const end = passage.findIndex((other, place) => place > first && other.opensParagraph);
      return [passage.slice(first, end < 0 ? undefined : end)];
    }),
  );

  function centre(mark: HTMLElement): void {
    const frame = mark.closest('.passage')!;
    if (id) frame.scrollTop = mark.offsetTop - (frame.clientHeight - mark.offsetHeight) / 2;
  }
</script>

{#snippet neighbour(side: string, sentence: SentenceContext['passage'][number] | undefined, parted: boolean)}
  <span class="side">{side}</span>
  {#if sentence}
    {const other = $derived(sentence.id)}
    <button
      class={['quiet clip line', side]}
      tabindex="-1"
      title={sentence.text}
      disabled={other === undefined}
      onclick={() => session.open({ id: other! })}
    >
      <bdi>{parted && side === 'After' ? '¶ ' : ''}{sentence.text}{parted && side === 'Before' ? ' ¶' : ''}</bdi>
    </button>
  {:else}
    <i class="line">The document {side === 'Before' ? 'begins' : 'ends'} here.</i>
  {/if}
{/snippet}

<div class="context" role="group" aria-label="Context">
  {#if contextWide.value}
    <div class="passage">
      {#each paragraphs as sentences, paragraph (paragraph)}
        <p>
          {#each sentences as sentence, place (place)}{place > 0
              ? gapBetween(sentences[place - 1].text, sentence.text)
              : ''}{#if sentence.id === id}<mark {@attach centre}>
                {sentence.text}
              </mark>{:else}{sentence.text}{/if}{/each}
        </p>
      {/each}
    </div>
  {:else}
    <div class="neighbours">
      {@render neighbour('Before', before, !!passage[at]?.opensParagraph)}
      {@render neighbour('After', after, !!after?.opensParagraph)}
    </div>
  {/if}
  <div class="place">
    {#if context.hasItem}
      <button
        class="quiet clip link"
        title="Open the document {document}"
        onclick={() => session.open({ id: document })}
      >
        {document}
      </button>
    {:else}
      <span class="clip" title={document}>{document}</span>
    {/if}
    <span>{passage[at]?.number.toLocaleString('en')} of {sentenceCount.toLocaleString('en')}</span>
  </div>
  <button
    class="quiet"
    aria-label="Show more of the document"
    title={contextWide.value ? 'Show less of the document' : 'Show more of the document'}
    aria-expanded={contextWide.value}
    onclick={() => (contextWide.value = !contextWide.value)}
  >
    {#if contextWide.value}<ChevronsDownUp size={14} />{:else}<ChevronsUpDown size={14} />{/if}
  </button>
</div>

<style>
  .context {
    display: flex;
    flex: none;
    align-items: start;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--border);
    color: var(--muted);
    line-height: 20px;
  }

  .neighbours,
  .passage {
    flex: 1;
    min-width: 0;
    contain: strict;
  }

  .neighbours {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    column-gap: var(--space-2);
    height: 40px;
  }

  .side,
  .place {
    font-size: var(--text-small);
  }

  .side {
    font-weight: 600;
  }

  .line,
  .link {
    display: block;
    max-width: 100%;
    min-height: 0;
    padding: 0;
    border: 0;
  }

  .line {
    justify-self: start;
  }

  .line:disabled {
    opacity: 1;
  }

  /* A long sentence loses the end that is further from the open one. */
  .Before {
    direction: rtl;
  }

  .link {
    color: var(--accent);
  }

  .passage {
    position: relative;
    height: min(160px, 20vh);
    overflow-y: auto;
  }

  .passage p {
    max-width: 110ch;
  }

  .passage p + p {
    margin-top: var(--space-2);
  }

  mark {
    background: var(--chosen);
    color: var(--ink);
  }

  .place {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: end;
    width: clamp(80px, 16%, 180px);
    margin-left: var(--space-2);
    font-variant-numeric: tabular-nums;
  }

  .place > * {
    max-width: 100%;
  }
</style>
