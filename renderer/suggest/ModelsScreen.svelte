<script lang="ts">
  import TrainTab from '../train/TrainTab.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import ModelsTab from './ModelsTab.svelte';
  import ParsersTab from './ParsersTab.svelte';

  const tabs = ['Suggestions', 'Your parsers', 'Train'] as const;
  let tab = $state<(typeof tabs)[number]>('Suggestions');
</script>

<header class="bar">
  <h1>Models</h1>
  <Tabs label="Models" {tabs} bind:chosen={tab} />
</header>
{#if tab === 'Train'}<TrainTab />{:else if tab === 'Your parsers'}<ParsersTab />{:else}<ModelsTab />{/if}
