<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import icon from '../../resources/icons/icon.svg';
  import { app } from '../app/app.svelte.ts';
  import { mayLeaveProject } from '../app/leaving.ts';
  import { newProject, openProject } from '../files/opening.ts';
  import { call } from '../host/workspace.ts';

  async function openRecent(path: string): Promise<void> {
    if (path !== app.project?.path) {
      if (!(await mayLeaveProject())) return;
      await call('openProject', { path });
    }
    app.screen = 'annotate';
  }

  async function openSample(): Promise<void> {
    if (!(await mayLeaveProject())) return;
    await call('openSample');
    app.screen = 'annotate';
  }

  const actions = [
    {
      icon: FolderPlus,
      title: 'New project',
      detail: 'Choose a folder, then import text or a corpus.',
      run: newProject,
    },
    {
      icon: FolderOpen,
      title: 'Open project',
      detail: 'From this computer, a shared drive or a git clone.',
      run: openProject,
    },
    { icon: BookOpen, title: 'Sample', detail: 'A small corpus to learn the keys on.', run: openSample },
  ];
</script>

<div class="start">
  <header class="row">
    <img src={icon} alt="" width="48" height="48" />
    <div>
      <h1>Clauseworks</h1>
      <p class="muted">Clause trees and discourse dependencies, in English and Chinese</p>
    </div>
  </header>
  {#if app.state?.notice}<p class="danger" role="alert">{app.state.notice}</p>{/if}
  <div class="actions">
    {#each actions as { icon: Icon, title, detail, run } (title)}
      <button onclick={run}><Icon size={20} /><strong>{title}</strong><span class="muted">{detail}</span></button>
    {/each}
  </div>
  <section>
    <h2>Recent</h2>
    {#each app.state?.recent ?? [] as { name, path } (path)}
      <button class="quiet" onclick={() => openRecent(path)}>
        <strong>{name}</strong><span class="muted clip">{path}</span><span class="spacer"></span>
        {#if path === app.project?.path}<span class="muted">open now</span>{/if}
      </button>
    {:else}
      <p class="muted">Projects that you open are listed here.</p>
    {/each}
  </section>
</div>

<style>
  .start {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 680px);
    align-content: start;
    justify-content: center;
    gap: var(--space-5);
    padding: 12vh var(--space-5) var(--space-5);
    overflow-y: auto;
  }

  header {
    gap: var(--space-4);
  }

  h1 {
    font-size: var(--text-title);
    line-height: 1.2;
  }

  .actions {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-3);
  }

  .actions button {
    flex-direction: column;
    align-items: start;
    padding: var(--space-4);
    text-align: left;
    white-space: normal;
  }

  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
  }

  section button {
    gap: var(--space-3);
    margin: 0 calc(-1 * var(--space-2));
  }
</style>
