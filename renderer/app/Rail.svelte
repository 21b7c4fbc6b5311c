<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import CommandIcon from '@lucide/svelte/icons/command';
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Upload from '@lucide/svelte/icons/upload';
  import { commandNamed, run } from '../commands/table.ts';
  import { app } from './app.svelte.ts';
  import type { Screen } from './feature.ts';

  const { screens }: { screens: readonly Screen[] } = $props();
  const shortcuts = [
    { id: 'import', title: 'Import', icon: Download },
    { id: 'export', title: 'Export', icon: Upload },
    { id: 'palette', title: 'Commands', icon: CommandIcon },
    { id: 'help', title: 'Help', icon: CircleHelp },
  ];
</script>

<nav aria-label="Screens">
  {#each [{ id: 'start', title: 'Projects', icon: FolderOpen }, ...screens] as { id, title, icon: Icon } (id)}
    <button class="quiet" aria-current={app.screen === id} onclick={() => (app.screen = id)}>
      <Icon size={18} />{title}
    </button>
  {/each}
  <span class="spacer"></span>
  {#each shortcuts as { id, title, icon: Icon } (id)}
    <button class="quiet" onclick={() => run(commandNamed(id))}><Icon size={18} />{title}</button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: 2px;
    width: 68px;
    padding: var(--space-1) 2px;
    overflow: hidden auto;
    contain: strict;
    border-right: 1px solid var(--border);
    background: var(--raised);
    color: var(--muted);
  }

  button {
    flex: none;
    flex-direction: column;
    gap: 2px;
    padding: 6px 0 var(--space-1);
    font-size: 10.5px;
  }

  /* What a 720-pixel screen leaves under a title bar or a browser's tabs. */
  @media (height < 680px) {
    nav,
    button {
      gap: 0;
    }

    button {
      padding: 3px 0 2px;
    }
  }
</style>
