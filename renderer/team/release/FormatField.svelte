<script lang="ts">
  import type { FormatSummary } from '../../../core/api/files.ts';
  import { type TaskKind, treeTasks } from '../../../core/project/tasks.ts';
  import { standoffFormat } from '../../../core/team/standoff.ts';

  interface Props {
    formats: readonly FormatSummary[] | undefined;
    value: string;
    standoff?: boolean;
    /** A format is offered if it holds one of these. */
    kinds?: readonly TaskKind[];
  }
  let { formats = [], value = $bindable(), standoff = false, kinds = treeTasks }: Props = $props();
</script>

<label class="field">
  Format to write
  <select bind:value>
    {#each formats.filter(({ writable, holds }) => writable && kinds.some( (kind) => holds.includes(kind) )) as { name, title } (name)}<option
        value={name}
      >
        {title} ({name})
      </option>{/each}
    {#if standoff}<option value={standoffFormat}>Stand-off: offsets and no text</option>{/if}
  </select>
</label>
