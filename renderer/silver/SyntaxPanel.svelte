<script lang="ts">
  import { drawParse } from '../../core/draw/syntax/parse.ts';
  import { clauseEditor as editor } from '../clauses/editor.svelte.ts';
  import Drawing from '../drawing/Drawing.svelte';
  import ParseOffer from './ParseOffer.svelte';
  import { silver } from './silver.svelte.ts';

  const { item, tree, owners } = $derived(editor);
  const { parse, parses, differences } = $derived(silver);
  const scene = $derived(item && parse && drawParse(item, parse.analysis, tree));
  const lit = $derived(new Set(owners.flatMap((clause, token) => (clause === editor.pointed ? `token:${token}` : []))));
  const doubtful = $derived(new Set(differences.map(({ token }) => `token:${token}`)));

  function tokenOf(key: string): number {
    const [kind, index] = key.split(':');
    return kind === 'clause' ? owners.indexOf(+index) : +index;
  }
</script>

{#if item && parse && scene}
  <Drawing
    {scene}
    {lit}
    {doubtful}
    name="{item.id} {parse.title}"
    label={parse.title}
    least={0.85}
    selected="token:{editor.cursor}"
    onpoint={(key) => (editor.pointed = key === undefined ? undefined : owners[tokenOf(key)])}
    onpick={(key) => editor.moveTo(tokenOf(key))}
  />
{:else if !parse}
  <ParseOffer />
{:else}
  <p class="empty">This parse cannot be read. Mend its file and import it again.</p>
{/if}
{#if parses.length > 1}
  <div class="row" role="group" aria-label="Parse">
    {#each parses as { title } (title)}
      <button class="quiet" aria-pressed={title === parse?.title} onclick={() => silver.choose(title)}>{title}</button>
    {/each}
  </div>
{/if}

<style>
  .row {
    flex: none;
    gap: 2px;
    padding: var(--space-1);
    overflow-x: auto;
    font-size: var(--text-small);
  }

  button {
    min-height: 24px;
  }
</style>
