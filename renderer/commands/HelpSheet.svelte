<script lang="ts">
  import { app } from '../app/app.svelte.ts';
  import { features } from '../app/feature.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { keyLabel } from './command.ts';
  import { allCommands, grouped } from './table.ts';

  const groups = grouped(allCommands().filter(({ keys, help }) => keys && help !== false));
  const pages = features.flatMap((feature) => feature.help ?? []);
  let page = $state('Keys');
  const Page = $derived(pages.find(({ title }) => title === page)?.component);
</script>

<Dialog title="Help" width={1080} onclose={() => (app.dialog = undefined)}>
  <div class="row" role="tablist">
    {#each ['Keys', ...pages.map(({ title }) => title)] as name (name)}
      <button class="quiet" role="tab" aria-selected={page === name} onclick={() => (page = name)}>{name}</button>
    {/each}
  </div>
  <div class="page" role="tabpanel" tabindex="0" aria-label={page}>
    {#if !Page}
      <div class="columns">
        {#each groups as [group, commands] (group)}
          <section>
            <h3>{group}</h3>
            {#each commands as { id, title, keys = [], help } (id)}
              <p class="row">
                <span class="spacer">{title}</span>
                {#each help ? [help] : new Set(keys.slice(0, 2).map((key) => keyLabel(key))) as label (label)}<kbd>
                    {label}
                  </kbd>{/each}
              </p>
            {/each}
          </section>
        {/each}
      </div>
    {:else}
      <Page />
    {/if}
  </div>
</Dialog>

<style>
  .page {
    height: 70vh;
    overflow-y: auto;
  }

  .columns {
    columns: 3 280px;
    column-gap: 40px;
  }

  section {
    margin-bottom: var(--space-4);
    break-inside: avoid;
  }

  h3 {
    margin-bottom: var(--space-1);
    border-bottom: 1px solid var(--border);
  }

  p {
    gap: var(--space-1);
    padding: 2px 0;
  }

  kbd {
    white-space: nowrap;
  }
</style>
