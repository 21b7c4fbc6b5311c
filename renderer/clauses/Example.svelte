<script lang="ts">
  import type { Relation } from '../../core/hca/relations.ts';
  import { guide } from './guide.ts';

  const { relation }: { relation: Relation } = $props();
  const [before, clause, after] = $derived(guide[relation].example.split(/[[\]]/));
  const [lead, connective, rest] = $derived(clause.split('*'));
</script>

<em>{before}<mark>{lead}<strong>{connective}</strong>{rest}</mark>{after}</em>

<style>
  em {
    font-style: normal;
  }

  mark {
    padding: 0 2px;
    border-radius: 3px;
    background: var(--tint-7);
    color: var(--ink);
  }
</style>
