<script lang="ts">
  import type { Result } from '../../../core/api/contract.ts';
  import type { PathRequest } from '../../../core/api/files.ts';
  import { fileNameOf } from '../../../core/formats/source.ts';
  import { counted } from '../../../core/text/count.ts';
  import { choosePaths } from '../../files/choose.svelte.ts';
  import { askingToReplace } from '../../files/replacing.ts';
  import { call } from '../../host/workspace.ts';
  import { Answer } from '../../ui/answer.svelte.ts';
  import DiagnosticList from '../../ui/DiagnosticList.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { team } from '../team.svelte.ts';
  import FormatField from './FormatField.svelte';

  const restored = new Answer<Result<'restoreRelease'> & { path: string }>();
  const titles = { release: 'The stand-off release', texts: 'Your copy of the text' };
  const chosen = $state({ release: [] as string[], texts: [] as string[] });
  let known = $state.raw<Result<'formats'>>();
  let format = $state('hca');
  const onclose = (): boolean => (team.restoring = false);

  void call('formats').then((found) => (known = found));

  async function choose(what: keyof typeof chosen, kind: PathRequest['kind']): Promise<void> {
    chosen[what] = await choosePaths({ kind, title: titles[what] });
  }

  async function onsubmit(): Promise<unknown> {
    if (restored.value) return onclose();
    const [path] = await choosePaths({ kind: 'new-folder', title: 'Folder for the restored splits', name: 'restored' });
    const order = { release: chosen.release[0], texts: chosen.texts, format, path };
    const restore = (replace: boolean): Promise<Result<'restoreRelease'>> =>
      call('restoreRelease', { ...order, replace });
    return path && restored.take(askingToReplace(restore).then((result) => result && { ...result, path }));
  }
</script>

<Dialog title="Restore a stand-off release" width={520} {onclose} {onsubmit}>
  {#if restored.value}
    <p>{counted(restored.value.items, 'item')} restored to <strong>{restored.value.path}</strong></p>
    <DiagnosticList diagnostics={restored.value.diagnostics} />
  {:else}
    <p class="muted">Your copy may be in any format that Clauseworks reads, with other ids and tokens.</p>
    {#each ['release', 'texts'] as const as what (what)}
      <div class="field" role="group" aria-label={titles[what]}>
        {titles[what]}
        <div class="row">
          <button type="button" onclick={() => choose(what, 'folder')}>Folder…</button>
          {#if what === 'texts'}<button type="button" onclick={() => choose(what, 'files')}>Files…</button>{/if}
          <span class="clip">{chosen[what].map(fileNameOf).join(', ')}</span>
        </div>
      </div>
    {/each}
    <FormatField formats={known?.formats} bind:value={format} />
    {#if restored.fault}<p class="danger" role="alert">{restored.fault}</p>{/if}
  {/if}
  {#snippet footer()}
    {#if restored.value}
      <button class="primary" {@attach (button) => button.focus()}>Done</button>
    {:else}
      <button class="primary" disabled={restored.waiting || chosen.release.length === 0 || chosen.texts.length === 0}>
        Restore…
      </button>
    {/if}
  {/snippet}
</Dialog>
