<script lang="ts">
  import Markdown from '../../ui/Markdown.svelte';
  import { team } from '../team.svelte.ts';

  const text = $derived(team.role?.guidelines ?? '');
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, which the keyboard must reach) -->
<section aria-label="Guidelines" tabindex="0"><Markdown {text} /></section>

<style>
  section {
    flex: 1 1 0;
    padding: var(--space-3);
    overflow-y: auto;
  }
</style>
