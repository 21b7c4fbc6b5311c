<script lang="ts">
  import type { FieldCount } from '../../core/text/metadata.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { call } from '../host/workspace.ts';
  import { Answer } from '../ui/answer.svelte.ts';
  import FieldList from './FieldList.svelte';

  const item = $derived(session.view?.item);
  const id = $derived(item?.id);
  const known = new Answer<FieldCount[]>();
</script>

{#if item}
  <div id="fields" onfocusin={() => known.take(call('fieldCounts'))}>
    {#key id}
      <FieldList title="This {item.kind}" item={item.id} of="item" fields={item.fields} />
      {#if item.document !== undefined}
        <FieldList
          title="Its document, {item.document}"
          item={item.id}
          of="document"
          fields={item.documentFields}
          overriding={item.fields}
        />
      {/if}
    {/key}
    <datalist id="field-names">
      {#each known.value ?? [] as { name } (name)}<option value={name}></option>{/each}
    </datalist>
    {#each known.value ?? [] as { name, values } (name)}
      <datalist id="field-values-{name}">
        {#each values.slice(0, 30) as { value } (value)}<option {value}></option>{/each}
      </datalist>
    {/each}
  </div>
{/if}

<style>
  #fields {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    container: fields / inline-size;
    align-content: start;
    gap: var(--space-4);
    padding: var(--space-3);
    overflow-y: auto;
  }
</style>
