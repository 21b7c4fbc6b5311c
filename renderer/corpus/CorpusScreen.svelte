<script lang="ts">
  import Tabs from '../ui/Tabs.svelte';
  import { place } from './place.svelte.ts';
  import { removal } from './removal.svelte.ts';
  import RemovalDialog from './RemovalDialog.svelte';
  import { corpusTabs } from './tabs.ts';

  const Tab = $derived(corpusTabs[place.tab]);
</script>

<header class="bar">
  <h1>Corpus</h1>
  <Tabs label="Corpus" tabs={Object.keys(corpusTabs)} bind:chosen={place.tab} />
</header>
<Tab />
{#if removal.asked}<RemovalDialog />{/if}
