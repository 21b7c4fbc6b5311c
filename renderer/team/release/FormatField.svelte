<script lang="ts">
  import type { FormatSummary } from '../../../core/api/files.ts';
  import { standoffFormat } from '../../../core/team/standoff.ts';

  interface Props {
    formats: readonly FormatSummary[] | undefined;
    value: string;
    standoff?: boolean;
  }
  let { formats = [], value = $bindable(), standoff = false }: Props = $props();
</script>

<label class="field">
  Format to write
  <select bind:value>
    {#each formats.filter(({ writable, holds }) => writable && (holds.includes('clauses') || holds.includes('discourse'))) as { name, title } (name)}<option
        value={name}
      >
        {title} ({name})
      </option>{/each}
    {#if standoff}<option value={standoffFormat}>Stand-off: offsets and no text</option>{/if}
  </select>
</label>
