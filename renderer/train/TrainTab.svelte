<script lang="ts">
  import { call } from '../host/workspace.ts';
  import Tabs from '../ui/Tabs.svelte';
  import ClauseLearning from './ClauseLearning.svelte';
  import DiscourseTraining from './DiscourseTraining.svelte';

  const tabs = ['Clause trees', 'Discourse trees'] as const;
  let tab = $state<(typeof tabs)[number]>();

  $effect(() => {
    void call('itemKinds').then(({ sentence, document }) => (tab ??= tabs[document > sentence ? 1 : 0]));
  });
</script>

{#if tab}
  <div class="bar">
    <span class="muted">A model for</span>
    <Tabs label="A model for" {tabs} bind:chosen={tab} />
  </div>
  {#if tab === 'Clause trees'}<ClauseLearning />{:else}<DiscourseTraining />{/if}
{/if}
