<script lang="ts">
  import type { Exchange } from '../../core/team/exchange.ts';
  import { counted } from '../../core/text/count.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { app } from '../app/app.svelte.ts';
  import { call } from '../host/workspace.ts';
  import { Answer } from '../ui/answer.svelte.ts';
  import Remarks from './Remarks.svelte';
  import { team } from './team.svelte.ts';

  const answer = new Answer<Exchange[]>();
  const exchanges = $derived(answer.value ?? []);
  let most = $state(50);

  $effect(() => {
    void [app.changes, team.version];
    void answer.take(call('exchanges'));
  });

  function open(item: string): Promise<void> {
    const ids = [...new Set(exchanges.map((exchange) => exchange.item))];
    return session.openItems('With comments', [...ids.slice(ids.indexOf(item)), ...ids.slice(0, ids.indexOf(item))]);
  }
</script>

<section>
  <h2>Comments</h2>
  <p class={answer.fault ? 'danger' : 'muted'}>
    {#if answer.fault}
      {answer.fault}
    {:else if exchanges.length > 0}
      {counted(exchanges.length, 'exchange')}, {exchanges.filter(({ open }) => open).length} awaiting an answer.
    {:else if answer.value}
      None yet. An annotator flags an item with <kbd>F</kbd>; the comment and the lead's answer travel in the packages.
    {/if}
  </p>
  {#each exchanges.slice(0, most) as exchange (`${exchange.item} ${exchange.annotator}`)}
    <article class={{ open: exchange.open }}>
      <div class="row">
        <button class="quiet" title="Open the item" onclick={() => open(exchange.item)}>{exchange.item}</button>
        <span class="clip spacer">{exchange.text}</span>
        <span class="muted">{exchange.open ? 'open' : 'answered'}</span>
      </div>
      <Remarks item={exchange.item} annotator={exchange.annotator} remarks={exchange.remarks} />
    </article>
  {/each}
  {#if exchanges.length > most}<button onclick={() => (most += 200)}>Show more</button>{/if}
</section>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    width: min(100%, 860px);
    padding: var(--space-1) var(--space-3) var(--space-3);
    border: 1px solid var(--border);
    border-left-width: 3px;
    border-radius: var(--radius);
  }

  .open {
    border-left-color: var(--caution);
  }

  article button {
    margin-left: calc(-1 * var(--space-2));
    color: var(--accent);
  }
</style>
