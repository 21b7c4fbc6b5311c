<script lang="ts">
  import type { Choice } from '../../core/formats/format.ts';
  import { fileNameOf } from '../../core/formats/source.ts';
  import { choosePaths } from './choose.svelte.ts';

  let { choices, values = $bindable() }: { choices: readonly Choice[]; values: Record<string, string | undefined> } =
    $props();

  const sentenceCase = (text: string): string => text[0].toUpperCase() + text.slice(1);

  async function choose({ name, title }: Choice, kind: 'file' | 'folder'): Promise<void> {
    [values[name]] = await choosePaths({ kind, title: sentenceCase(title) });
  }
</script>

{#each choices as choice (choice.name)}
  {const value = $derived(values[choice.name])}
  {#if choice.values}
    <label class="field">
      {sentenceCase(choice.title)}
      <select
        value={value ?? choice.values[0]}
        onchange={({ currentTarget }) => (values[choice.name] = currentTarget.value)}
      >
        {#each choice.values as option, at (option)}<option value={option}>
            {choice.labels?.[at] ?? option}
          </option>{/each}
      </select>
    </label>
  {:else if choice.text}
    <label class="field">
      {sentenceCase(choice.title)}
      <input
        value={value ?? ''}
        oninput={({ currentTarget }) => (values[choice.name] = currentTarget.value.trim() || undefined)}
      />
    </label>
  {:else}
    <div class="field" role="group" aria-label={choice.title}>
      {sentenceCase(choice.title)}
      <div class="row">
        {#if value}
          <span class="clip spacer" title={value}>{fileNameOf(value)}</span>
          <button type="button" onclick={() => (values[choice.name] = undefined)}>Clear</button>
        {:else}
          <button type="button" onclick={() => choose(choice, 'file')}>File…</button>
          <button type="button" onclick={() => choose(choice, 'folder')}>Folder…</button>
        {/if}
      </div>
    </div>
  {/if}
{/each}
