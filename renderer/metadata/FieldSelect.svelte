<!-- Chooses a field to group by. It is absent while the project has none. -->
<script lang="ts">
  import { followFields } from './counts.svelte.ts';

  let { title, value = $bindable(), inline }: { title: string; value?: string; inline?: boolean } = $props();
  const counts = followFields();
  const names = $derived(counts.value?.map(({ name }) => name) ?? []);

  $effect(() => {
    if (counts.value && value !== undefined && !names.includes(value)) value = undefined;
  });
</script>

{#if names.length > 0}
  <label class={inline ? 'row' : 'field'}>
    <span class="muted">{title}</span>
    <select bind:value>
      <option value={undefined}>no field</option>
      {#each names as name (name)}<option>{name}</option>{/each}
    </select>
  </label>
{/if}

<style>
  .row {
    white-space: nowrap;
  }

  .row select {
    max-width: 160px;
  }
</style>
