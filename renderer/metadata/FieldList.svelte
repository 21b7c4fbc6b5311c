<!-- The fields of the open item, or of its document, to read and to type in. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Fields } from '../../core/text/item.ts';
  import { fieldName, filled, valueIn } from '../../core/text/metadata.ts';
  import { notify } from '../app/notices.svelte.ts';
  import { fieldKeys } from '../commands/field.ts';
  import { setField } from './typing.ts';

  interface Props {
    readonly title: string;
    readonly item: string;
    readonly of: 'item' | 'document';
    readonly fields?: Fields;
    /** Those that take the place of these. */
    readonly overriding?: Fields;
  }

  const { title, item, of, fields, overriding }: Props = $props();
  let name = $state('');
  let value = $state('');
  let valueInput: HTMLInputElement;

  async function change(own: string, input: HTMLInputElement): Promise<void> {
    if (!(await setField(item, of, own, input.value))) input.value = valueIn(fields, own);
  }

  async function add(): Promise<void> {
    if (!name.trim() || !value.trim()) return notify('A field needs a name and a value.');
    if (await setField(item, of, name, value)) forget();
  }

  function forget(): void {
    name = '';
    value = '';
  }
</script>

<section aria-label={title}>
  <h2 class="clip" {title}>{title}</h2>
  {#each filled(fields) as [own, text] (own)}
    {const overridden = $derived(valueIn(overriding, own) !== '')}
    <span class={['clip', { overridden }]} title={overridden ? `The sentence has its own ${own}` : own}>{own}</span>
    <input
      aria-label={own}
      title={text}
      maxlength="10000"
      value={text}
      onchange={({ currentTarget }) => change(own, currentTarget)}
      onkeydown={fieldKeys({ Enter: () => {}, Escape: (input) => (input.value = text) })}
    />
    <button class="quiet" aria-label="Remove {own}" onclick={() => setField(item, of, own, '')}><X size={14} /></button>
  {/each}
  <input
    class="new"
    aria-label="Name of a new field"
    placeholder="New field"
    maxlength="200"
    list="field-names"
    bind:value={name}
    onkeydown={fieldKeys({ Enter: () => queueMicrotask(() => valueInput.focus()), Escape: forget })}
  />
  <input
    class="new"
    aria-label="Value of the new field"
    placeholder="Value, then Enter"
    maxlength="10000"
    list="field-values-{fieldName(name)}"
    bind:this={valueInput}
    bind:value
    onkeydown={fieldKeys({ Enter: add, Escape: forget })}
  />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) auto;
    align-items: center;
    gap: 2px var(--space-1);
  }

  h2 {
    grid-column: 1 / -1;
    margin-bottom: var(--space-1);
    font-size: var(--text);
  }

  span {
    color: var(--muted);
  }

  .overridden {
    text-decoration: line-through;
  }

  input {
    min-width: 0;
    text-overflow: ellipsis;
  }

  input:not(.new, :hover, :focus) {
    border-color: transparent;
  }

  .new {
    margin-top: var(--space-1);
  }

  .new + .new {
    grid-column: 2 / -1;
  }

  button {
    padding: 0 var(--space-1);
  }

  @container fields (width < 250px) {
    section {
      grid-template-columns: fit-content(40%) minmax(0, 1fr) auto;
    }

    .new,
    .new + .new {
      grid-column: 1 / -1;
    }
  }
</style>
