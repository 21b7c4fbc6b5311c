<script lang="ts">
  interface Props {
    legend: string;
    names: readonly string[];
    chosen: string[];
  }
  let { legend, names, chosen = $bindable() }: Props = $props();

  function toggle(name: string, on: boolean): void {
    chosen = names.filter((other) => (other === name ? on : chosen.includes(other)));
  }
</script>

<div class="field" role="group" aria-label={legend}>
  {legend}
  <div class="row">
    {#each names as name (name)}
      <label class="row">
        <input type="checkbox" bind:checked={() => chosen.includes(name), (on) => toggle(name, on)} />{name}
      </label>
    {/each}
  </div>
</div>

<style>
  div.row {
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
  }

  label {
    gap: 2px;
    min-height: 24px;
  }
</style>
