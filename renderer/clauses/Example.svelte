<script lang="ts">
  const { example = '' }: { example?: string } = $props();
  const parted = (text: string, marks: RegExp): string[] => marks.exec(text)?.slice(1) ?? [text];
  const [before, clause = '', after] = $derived(parted(example, /^(.*?)\[(.*?)\](.*)$/s));
  const [lead, connective, rest] = $derived(parted(clause, /^(.*?)\*(.*?)\*(.*)$/s));
</script>

<em>
  {before}{#if clause}<mark>{lead}<strong>{connective}</strong>{rest}</mark>{/if}{after}
</em>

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
