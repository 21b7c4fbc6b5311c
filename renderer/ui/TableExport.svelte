<!-- A button that offers some tables in each format. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Table } from '../../core/score/table.ts';
  import type { TableFormat } from '../../core/team/table-formats.ts';
  import { saveTables, tableFormatTitles } from './table-files.ts';

  interface Props {
    tables(format: TableFormat): readonly Table[] | Promise<readonly Table[]>;
    /** Shown beside the icon. */
    label?: string;
    /** Of the file. */
    name?: string;
  }
  const { tables, label, name }: Props = $props();
  const id = $props.id();
</script>

<button
  type="button"
  class={['opener', { quiet: !label }]}
  style:anchor-name="--{id}"
  popovertarget={id}
  title="Download as CSV, Markdown or LaTeX"
  aria-label={label ? undefined : 'Download this table'}
>
  <Download size={14} />{label}
</button>
<div {id} popover style:position-anchor="--{id}">
  {#each tableFormatTitles as [format, title] (format)}
    <button
      type="button"
      class="quiet"
      popovertarget={id}
      popovertargetaction="hide"
      onclick={async () => saveTables(await tables(format), format, name)}
    >
      {title}
    </button>
  {/each}
</div>

<style>
  .opener.quiet {
    min-height: 24px;
    padding: 0 var(--space-1);
    color: var(--muted);
  }

  div {
    padding: var(--space-1);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--ink);
    font: var(--text) var(--font);
  }

  /* Elsewhere it opens in the middle of the window. */
  @supports (position-area: bottom) {
    div {
      inset: auto;
      margin: 2px 0;
      position-area: bottom span-left;
      position-try-fallbacks: flip-block, flip-inline;
    }
  }

  div button {
    display: flex;
    width: 100%;
  }
</style>
