<script lang="ts">
  import { app } from '../app/app.svelte.ts';
  import { features } from '../app/feature.ts';
  import { chooseToImport } from '../files/opening.ts';
  import Steady from '../ui/Steady.svelte';
  import CommentBar from './CommentBar.svelte';
  import ContextStrip from './ContextStrip.svelte';
  import { editing } from './editing.svelte.ts';
  import ItemList from './ItemList.svelte';
  import LayerBar from './LayerBar.svelte';
  import { listShown } from './layout.ts';
  import { session } from './session.svelte.ts';

  const banners = features.flatMap((feature) => feature.banner ?? []);
  const Editor = $derived(editing.editor?.component);
</script>

{#if app.project?.itemCount === 0}
  <div class="empty">
    <h1>This project is empty</h1>
    <p>Import plain text or a corpus, or drop its files on this window.</p>
    <button class="primary" onclick={chooseToImport}>Import…</button>
  </div>
{:else}
  <div class="screen">
    {#if listShown.value}<ItemList />{/if}
    <section aria-label="Editor" data-item={session.view?.item.id}>
      {#if session.view}
        <LayerBar view={session.view} />
        <Steady subject={session.view.item.id}>
          <CommentBar />
          {#each banners as Banner, at (at)}<Banner />{/each}
        </Steady>
        {#if session.view.context}<ContextStrip context={session.view.context} id={session.view.item.id} />{/if}
        {#if Editor}<Editor />{/if}
      {/if}
    </section>
  </div>
{/if}

<style>
  .screen {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    container: editor / inline-size;
    min-width: 0;
  }

  /* A low window has no room for both the correction and the tree's buttons, which do nothing for the text. */
  @media (height < 720px) {
    section:has(:global([aria-label='Correction'])) > :global(:is([aria-label='Edits'], [aria-label='Relations'])) {
      display: none;
    }
  }
</style>
