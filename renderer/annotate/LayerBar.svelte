<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Diff from '@lucide/svelte/icons/git-compare';
  import Flag from '@lucide/svelte/icons/flag';
  import Redo from '@lucide/svelte/icons/redo-2';
  import TextCursor from '@lucide/svelte/icons/text-cursor-input';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { ItemView } from '../../core/api/items.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import StatusMark from '../ui/StatusMark.svelte';
  import { session } from './session.svelte.ts';

  const { view }: { view: ItemView } = $props();
  /** The id of joined sentences names them already. */
  const aliases = $derived(view.aliases.filter((alias) => !view.item.id.split('+').includes(alias)));
</script>

<div class="bar">
  <div class="row tabs" role="tablist" aria-label="Layers">
    {#each session.versions as version (version.label)}
      <button
        class="quiet"
        role="tab"
        aria-selected={version === session.shown}
        title={version.own ? undefined : 'Editing or accepting this tree copies it to your layer'}
        onclick={() => session.show(version.label)}
      >
        {version.own ? version.label.replace(version.layer, 'Mine') : version.label}
        {#if version.own}<StatusMark
            status={version.revision.carried === 'check' ? 'to-check' : version.revision.status}
            named
          />{/if}
      </button>
    {/each}
    <button class="quiet" role="tab" aria-selected={!session.shown} onclick={() => session.show(null)}>Blank</button>
  </div>
  <div class="row ids muted" role="group" aria-label="Ids">
    <h1 class="clip" title={view.item.id}>{view.item.id}</h1>
    {#if aliases.length > 0}
      <span class="clip aliases" title="It also came as {aliases.join(', ')}">also {aliases.join(', ')}</span>
    {/if}
    {#if view.namesakes.length > 0}
      <div class="row namesakes">
        <span>same id:</span>
        {#each view.namesakes as id (id)}
          <button
            class="quiet"
            title="Open {id}, another text that came under the same id"
            disabled={!!session.draft}
            onclick={() => session.open({ id })}
          >
            {id}
          </button>
        {/each}
      </div>
    {/if}
  </div>
  <div class="row actions">
    <CommandButton id="against" icon={Diff} />
    <CommandButton id="undo" icon={Undo} />
    <CommandButton id="redo" icon={Redo} />
    <CommandButton id="correct" icon={TextCursor} />
    <CommandButton id="flag" icon={Flag} />
    <CommandButton id="previous-item" icon={ChevronLeft} />
    <CommandButton id="next-item" icon={ChevronRight} />
  </div>
  <CommandButton id="accept" label="Accept" primary />
</div>

<style>
  .tabs {
    gap: 2px;
    overflow-x: auto;
  }

  .tabs button {
    flex: none;
  }

  .tabs :global([role='img']) {
    font-size: var(--text-small);
  }

  .ids {
    flex: 1 1 0;
    justify-content: flex-end;
    min-width: 0;
    font-size: var(--text-small);
  }

  h1 {
    font: inherit;
  }

  /* The item's own id is the last to be cut short. */
  .aliases,
  .namesakes {
    flex-shrink: 100;
  }

  .aliases::before,
  .namesakes::before {
    margin-right: var(--space-2);
    content: '·';
  }

  .namesakes {
    gap: 0;
    overflow-x: auto;
    scrollbar-width: thin;
    white-space: nowrap;
  }

  .namesakes button {
    flex: none;
    padding-inline: var(--space-1);
    color: var(--accent);
    font: inherit;
  }

  .actions {
    gap: 0;
  }
</style>
