<!-- Conditions on fields. Two on one field are alternatives. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { type Condition, noValue } from '../../core/text/metadata.ts';
  import { followFields } from './counts.svelte.ts';

  /** `empty` is said where the project has no fields. */
  let { where = $bindable(), empty }: { where: readonly Condition[]; empty?: string } = $props();
  const counts = followFields();
  const fields = $derived(counts.value ?? []);

  /** With the commonest value that is not chosen yet. */
  function conditionOn(name: string): Condition {
    const values = fields.find((field) => field.name === name)!.values.map(({ value }) => value);
    const value = values.find((own) => !where.some((other) => other.name === name && other.value === own));
    return { name, value: value ?? '' };
  }

  function add({ currentTarget: menu }: Event & { currentTarget: HTMLSelectElement }): void {
    where = [...where, conditionOn(menu.value)];
    menu.value = '';
  }
</script>

{#if fields.length > 0 || where.length > 0}
  <div class="filter" role="group" aria-label="Fields">
    {#each where as { name, value }, at (at)}
      {const values = $derived(fields.find((field) => field.name === name)?.values ?? [])}
      <div class="condition">
        <span class="clip" title={name}>
          {where.slice(0, at).some((other) => other.name === name) ? 'or ' : ''}{name}
        </span>
        <select
          aria-label="Value of {name}"
          bind:value={() => value, (chosen) => (where = where.with(at, { name, value: chosen }))}
        >
          {#if value && !values.some((own) => own.value === value)}<option>{value}</option>{/if}
          {#each values as own (own.value)}
            <option value={own.value}>{own.value.slice(0, 60)} ({own.items.toLocaleString('en')})</option>
          {/each}
          <option value="">{noValue}</option>
        </select>
        <button
          type="button"
          class="quiet"
          aria-label="Remove the filter on {name}"
          onclick={() => (where = where.toSpliced(at, 1))}
        >
          <X size={14} />
        </button>
      </div>
    {/each}
    <select class="add" aria-label="Filter by a field" onchange={add}>
      <option value="" hidden>Filter by a field…</option>
      {#each fields as { name } (name)}<option>{name}</option>{/each}
    </select>
  </div>
{:else if empty}
  <p class="muted">{counts.value ? empty : 'Reading the fields…'}</p>
{/if}

<style>
  .filter {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    min-width: 0;
  }

  .condition {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    max-width: 100%;
    padding-left: var(--space-2);
    border-radius: var(--radius);
    background: var(--chosen);
  }

  .condition span {
    flex: none;
    max-width: 100px;
    color: var(--accent);
  }

  .condition select {
    min-width: 0;
    max-width: 160px;
    border-color: transparent;
    background: transparent;
  }

  .condition button {
    padding: 0 var(--space-1);
  }

  .add {
    width: 148px;
    color: var(--muted);
  }
</style>
