<script lang="ts">
  import { tick } from 'svelte';
  import { app } from '../app/app.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { type Command, keyLabel } from './command.ts';
  import { fieldKeys } from './field.ts';
  import { allCommands, applies, run, searchCommands } from './table.ts';

  const available = allCommands().filter((command) => !command.keyOnly && command.id !== 'palette' && applies(command));
  let query = $state('');
  let chosen = $state(0);
  const found = $derived(searchCommands(available, query));

  async function perform(command: Command | undefined): Promise<void> {
    if (!command) return;
    app.dialog = undefined;
    await tick();
    run(command);
  }

  const step = (by: number): number => (chosen = (chosen + by + found.length) % Math.max(1, found.length));
  const onkeydown = fieldKeys({
    ArrowDown: () => step(1),
    ArrowUp: () => step(-1),
    Enter: () => perform(found[chosen]),
  });
</script>

<Dialog title="Commands" width={560} onclose={() => (app.dialog = undefined)}>
  <input
    role="combobox"
    aria-label="Command"
    aria-expanded="true"
    aria-controls="commands"
    aria-activedescendant="command-{chosen}"
    placeholder="Type part of a command's name"
    bind:value={query}
    oninput={() => (chosen = 0)}
    {onkeydown}
  />
  <div id="commands" role="listbox" aria-label="Commands" tabindex="0">
    {#each found as command, at (command.id)}
      <button
        id="command-{at}"
        class="quiet"
        role="option"
        tabindex="-1"
        aria-selected={at === chosen}
        onclick={() => perform(command)}
        {@attach (row) => void (at === chosen && row.scrollIntoView({ block: 'nearest' }))}
      >
        <span class="muted group">{command.group}</span><span class="clip">{command.title}</span><span class="spacer"
        ></span>
        {#if command.keys}<kbd>{keyLabel(command.keys[0])}</kbd>{/if}
      </button>
    {:else}
      <p class="empty">No command of that name applies here.</p>
    {/each}
  </div>
</Dialog>

<style>
  #commands {
    display: flex;
    flex-direction: column;
    height: 360px;
    overflow-y: auto;
  }

  .group {
    flex: none;
    width: 110px;
    text-align: left;
  }
</style>
