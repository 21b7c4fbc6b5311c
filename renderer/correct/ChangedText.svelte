<script lang="ts">
  import type { Excerpt } from '../../core/text/excerpt.ts';
  import { languageOf } from '../../core/text/item.ts';

  const { excerpt }: { excerpt: Excerpt } = $props();
  const { before, old, fresh, after } = $derived(excerpt);
</script>

<span lang={languageOf(before + fresh + after)}>
  {before}{#if old}<del>{old}</del>{/if}{#if fresh}<ins>{fresh}</ins>{/if}{after}
</span>

<style>
  span {
    overflow-wrap: anywhere;
  }

  del,
  ins {
    color: var(--ink);
  }
</style>
