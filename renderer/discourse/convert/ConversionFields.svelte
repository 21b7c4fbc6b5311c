<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Choice } from '../../../core/formats/format.ts';
  import { app } from '../../app/app.svelte.ts';
  import ChoiceFields from '../../files/ChoiceFields.svelte';
  import { choicesFor } from '../../files/formats.ts';
  import { call } from '../../host/workspace.ts';
  import { relationSets } from '../sets/sets.svelte.ts';
  import { conversion as form } from './conversion.svelte.ts';

  const known = $derived(form.known);
  void call('formats').then((found) => (form.known = found));

  // A table is written with trees, and read without.
  const formats = $derived(
    known?.formats.filter(
      ({ name, holds }) => name !== 'csv' && (holds.includes('discourse') || holds.includes('clauses')),
    ) ?? [],
  );
  const layers = $derived(app.project?.layers.filter(({ counts }) => counts.discourse || counts.clauses) ?? []);
  // The settings outlast the project whose layers they name.
  $effect(() => {
    for (const key of ['layer', 'unitsLayer'] as const)
      if (!layers.some(({ name }) => name === form[key])) form[key] = undefined;
  });
  const fromFiles = $derived(form.layer === undefined);
  const readsRels = $derived(form.shown?.source.records?.some(({ format }) => format === 'rels'));
  const choices = (...names: string[]): Choice[] =>
    choicesFor(known, ['pdtb', 'rels']).filter(({ name }) => names.includes(name));
</script>

<label class="field">
  Source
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
  <label class="row">
    <input type="checkbox" bind:checked={form.keepFolders} />Keep subfolders (train, dev)
  </label>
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
  <ChoiceFields choices={choices('raw', ...(readsRels ? ['label-column'] : []))} bind:values={form.choices} />
{/if}
<hr />
<ChoiceFields choices={choices('multinuclear', ...(form.unitsLayer ? [] : ['units']))} bind:values={form.choices} />
<label class="field">
  {form.unitsLayer ? 'Target' : 'Or the'} units of a layer
  <select bind:value={form.unitsLayer}>
    <option value={undefined}>None</option>
    {#each layers as { name } (name)}<option>{name}</option>{/each}
  </select>
</label>
<hr />
<ChoiceFields choices={choices('labels', 'corpus')} bind:values={form.choices} />
<div class="row">
  <button onclick={() => relationSets.edit(form.shown?.source.trees.discourse?.relationSet ?? 'pdtb')}>
    Relation sets…
  </button>
</div>

<style>
  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--border);
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
