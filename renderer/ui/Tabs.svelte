<!-- The tabs of a screen, in its bar. -->
<script lang="ts" generics="Tab extends string">
  let { label, tabs, chosen = $bindable() }: { label: string; tabs: readonly Tab[]; chosen: Tab } = $props();
</script>

<div class="row" role="tablist" aria-label={label}>
  {#each tabs as tab (tab)}
    <button class="quiet" role="tab" aria-selected={chosen === tab} onclick={() => (chosen = tab)}>{tab}</button>
  {/each}
</div>

<style>
  div {
    gap: 2px;
    margin-left: var(--space-3);
  }
</style>
