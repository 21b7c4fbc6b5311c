<script lang="ts">
  import { searchStatuses } from '../../core/team/query.ts';
  import { app } from '../app/app.svelte.ts';
  import FieldFilter from '../metadata/FieldFilter.svelte';
  import GraphFields from '../study/GraphFields.svelte';
  import { search } from './search.svelte.ts';

  const { labels }: { labels: readonly string[] } = $props();
</script>

<search>
  <label class="field wide">
    Text
    <input
      type="search"
      maxlength="1000"
      placeholder="Words, or a /regular expression/"
      bind:value={search.fields.text}
      {@attach (input) => input.focus()}
    />
  </label>
  <label class="field">Relation<input list="search-labels" bind:value={search.fields.relation} /></label>
  <label class="field">Marker<input bind:value={search.fields.marker} /></label>
  <label class="field">Parent relation<input list="search-labels" bind:value={search.fields.parent} /></label>
  <label class="field">Child relation<input list="search-labels" bind:value={search.fields.child} /></label>
  <label class="field wide">
    Person or layer
    <select bind:value={search.fields.layer}>
      <option value={undefined}>Any; suggestions only where there is nothing else</option>
      {#each app.project?.layers ?? [] as { name } (name)}<option>{name}</option>{/each}
    </select>
  </label>
  <label class="field">
    Status
    <select bind:value={search.fields.status}>
      <option value={undefined}>any</option>
      {#each searchStatuses as status (status)}<option value={status}>{status.replace('-', ' ')}</option>{/each}
    </select>
  </label>
  <label class="field">Depth<input placeholder="2, 2-4 or 3+" bind:value={search.fields.depth} /></label>
  <label class="row"><input type="checkbox" bind:checked={search.fields.disagreement} />Annotators disagree</label>
  <button class="quiet" onclick={() => search.clear()}>Clear</button>
  <GraphFields />
  <FieldFilter bind:where={search.where} />
  <datalist id="search-labels">
    {#each labels as label (label)}<option value={label}></option>{/each}
  </datalist>
</search>

<style>
  search {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 220px));
    align-items: end;
    gap: var(--space-2) var(--space-3);
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-bottom: 1px solid var(--border);
  }

  search > :global([role='group']) {
    grid-column: 1 / -1;
  }

  .wide {
    grid-column: span 2;
  }

  .row {
    gap: var(--space-1);
    min-height: 28px;
  }

  button {
    justify-self: end;
  }
</style>
