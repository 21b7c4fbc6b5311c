<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Result } from '../../../core/api/contract.ts';
  import { app } from '../../app/app.svelte.ts';
  import CommandButton from '../../commands/CommandButton.svelte';
  import ChoiceFields from '../../files/ChoiceFields.svelte';
  import { choicesFor } from '../../files/formats.ts';
  import { call } from '../../host/workspace.ts';
  import { conversion as form } from './conversion.svelte.ts';

  let known = $state.raw<Result<'formats'>>();
  void call('formats').then((found) => (known = found));

  const formats = $derived(
    known?.formats.filter(({ holds }) => holds.includes('discourse') || holds.includes('clauses')) ?? [],
  );
  const layers = $derived(app.project?.layers.filter(({ counts }) => counts.discourse || counts.clauses) ?? []);
  const fromFiles = $derived(form.layer === undefined);
  // The project's own relation sets apply, and have their editor.
  const choices = $derived(
    choicesFor(known, [fromFiles ? 'pdtb' : 'dep']).filter(
      ({ name }) => name !== 'relations' && (name !== 'units' || form.unitsLayer === undefined),
    ),
  );
</script>

<label class="field">
  Convert
  <select bind:value={form.layer}>
    <option value={undefined}>Files</option>
    {#each layers as { name } (name)}<option value={name}>The layer {name}</option>{/each}
  </select>
</label>
{#if fromFiles}
  {#each form.paths as path, at (path)}
    <div class="row">
      <span class="clip spacer" title={path}>{path.split(/[\\/]/).slice(-2).join('/')}</span>
      <button class="quiet" aria-label="Remove {path}" onclick={() => form.paths.splice(at, 1)}><X size={14} /></button>
    </div>
  {/each}
  <div class="row">
    <button onclick={() => form.add('files')}>Add files…</button>
    <button onclick={() => form.add('folder')}>Add folder…</button>
  </div>
  <div class="pair">
    <label class="field">
      Format
      <select bind:value={form.format}>
        <option value={undefined}>Automatic</option>
        {#each formats as { name } (name)}<option>{name}</option>{/each}
      </select>
    </label>
    <label class="field">
      Encoding
      <select bind:value={form.encoding}>
        {#each ['UTF-8', 'GB18030', 'UTF-16', 'Big5', 'Windows-1252'] as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
  </div>
{/if}
<ChoiceFields {choices} bind:values={form.choices} />
<label class="field">
  Units from a layer instead
  <select bind:value={form.unitsLayer}>
    <option value={undefined}>None</option>
    {#each layers as { name } (name)}<option>{name}</option>{/each}
  </select>
</label>
<CommandButton id="relation-sets" />

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
