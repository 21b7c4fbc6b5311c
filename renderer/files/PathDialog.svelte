<!-- The browser host's stand-in for the system's file dialog: a page cannot learn a path from the browser's own. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import FileIcon from '@lucide/svelte/icons/file-text';
  import FolderIcon from '@lucide/svelte/icons/folder';
  import ProjectIcon from '@lucide/svelte/icons/network';
  import { onMount } from 'svelte';
  import type { Result } from '../../core/api/contract.ts';
  import type { Folder, PathRequest } from '../../core/api/files.ts';
  import { fieldKeys } from '../commands/field.ts';
  import { call } from '../host/workspace.ts';
  import { database } from '../store/database.ts';
  import Dialog from '../ui/Dialog.svelte';

  const { request, answer }: { request: PathRequest; answer(paths: string[]): void } = $props();
  const naming = $derived(request.kind === 'save' || request.kind === 'new-folder');
  let folder = $state.raw<Folder>();
  let name = $state('');
  let picked = $state<string[]>([]);
  let fault = $state<string>();
  /** The folder field, which may have been typed in since a folder was listed. */
  let typed = $derived(folder?.path ?? '');

  const locate = (...steps: string[]): Promise<Result<'locate'>> =>
    call('locate', { steps: [folder?.path ?? '~', ...steps] });

  async function enter(...steps: string[]): Promise<void> {
    try {
      folder = await call('listFolder', { path: (await locate(...steps)).path });
      picked = [];
      fault = undefined;
      if (!naming) name = '';
    } catch (error) {
      fault = (error as Error).message;
    }
  }

  function pick(entry: Folder['entries'][number], { ctrlKey, metaKey, shiftKey }: MouseEvent): void {
    if (naming && entry.kind !== 'file') return;
    const adding = request.kind === 'files' && (ctrlKey || metaKey || shiftKey);
    picked = adding
      ? [...picked.filter((other) => other !== entry.name), ...(picked.includes(entry.name) ? [] : [entry.name])]
      : [entry.name];
    name = picked.length === 1 ? picked[0] : '';
  }

  function open(entry: Folder['entries'][number]): void {
    if (entry.kind === 'file' || (entry.kind === 'project' && request.kind === 'folder')) void finish();
    else void enter(entry.name);
  }

  async function finish(): Promise<void> {
    const names = name.trim() ? [name] : picked;
    if (!folder || (names.length === 0 && request.kind !== 'folder')) return;
    const places = await Promise.all((names.length > 0 ? names : ['.']).map((own) => locate(typed, own)));
    const missing = places.find(({ kind }) => !kind);
    if (missing && !naming) return void (fault = `${missing.path} does not exist`);
    if (request.kind === 'save' && places[0].kind === 'folder') {
      name = request.name ?? '';
      return enter(places[0].path);
    }
    void database.remember('', 'folder', (await locate(typed)).path);
    answer(places.map(({ path }) => path));
  }

  onMount(async () => {
    name = request.name ?? '';
    const last = await database.recall<string>('', 'folder');
    folder = await call('listFolder', { path: last }).catch(() => call('listFolder', {}));
  });
</script>

<Dialog title={request.title} width={620} onclose={() => answer([])} onsubmit={finish}>
  <div class="row">
    <button type="button" aria-label="Parent folder" disabled={!folder?.parent} onclick={() => enter('..')}>
      <ArrowUp size={16} />
    </button>
    <input class="spacer" aria-label="Folder" bind:value={typed} onkeydown={fieldKeys({ Enter: () => enter(typed) })} />
  </div>
  <div class="entries">
    {#each folder?.entries ?? [] as entry (entry.name)}
      {const Icon = $derived({ file: FileIcon, folder: FolderIcon, project: ProjectIcon }[entry.kind])}
      <button
        type="button"
        class="quiet"
        aria-pressed={picked.includes(entry.name)}
        disabled={entry.kind === 'file' && request.kind.endsWith('folder')}
        onclick={(event) => (event.detail === 0 && entry.kind !== 'file' ? enter(entry.name) : pick(entry, event))}
        ondblclick={() => open(entry)}
      >
        <Icon size={15} /><span class="clip">{entry.name}</span>
        {#if entry.kind === 'project'}<span class="muted">project</span>{/if}
      </button>
    {:else}
      <p class="empty">This folder is empty.</p>
    {/each}
  </div>
  <label class="field">
    Name or full path
    <input
      data-initial
      bind:value={name}
      autocomplete="off"
      placeholder={picked.length > 1 ? `${picked.length} chosen` : ''}
    />
  </label>
  {#snippet footer()}
    <p class="danger spacer" role="alert">
      {fault ?? ''}
    </p>
    <button type="button" onclick={() => answer([])}>Cancel</button>
    <button class="primary" disabled={!folder}>
      {{ save: 'Save', 'new-folder': 'Create' }[request.kind as string] ?? 'Choose'}
    </button>
  {/snippet}
</Dialog>

<style>
  .entries {
    display: flex;
    flex-direction: column;
    height: 300px;
    padding: var(--space-1);
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
</style>
