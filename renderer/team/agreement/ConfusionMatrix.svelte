<script lang="ts">
  import type { Confusion } from '../../../core/team/agreement.ts';

  const { confusion, onpick }: { confusion: Confusion; onpick(labels: [string, string]): void } = $props();
  const { labels, counts } = $derived(confusion);
  /** The shade follows the disagreements alone, which the diagonal would otherwise wash out. */
  const most = $derived(Math.max(1, ...counts.map((row, at) => Math.max(...row.toSpliced(at, 1)))));
</script>

<table aria-label="Confusion of labels">
  <thead>
    <tr>
      <td></td>
      {#each labels as label (label)}<th scope="col"><span>{label}</span></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each labels as first, row (first)}
      <tr>
        <th scope="row">{first}</th>
        {#each counts[row] as count, column (column)}
          <td class={{ same: row === column }}>
            {#if count > 0}
              <button
                class="quiet"
                style:--shade="{row === column ? 0 : 8 + 30 * Math.sqrt(count / most)}%"
                title="{first} against {labels[column]}"
                aria-label="{first} against {labels[column]}: {count}"
                onclick={() => onpick([first, labels[column]])}
              >
                {count}
              </button>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th {
    border: 0;
    font-weight: 400;
    white-space: nowrap;
  }

  th[scope='col'] {
    padding: var(--space-1) 0;
    text-align: center;
    vertical-align: bottom;
  }

  th[scope='row'] {
    padding-block: 0;
    text-align: right;
  }

  span {
    display: inline-block;
    writing-mode: sideways-lr;
  }

  td {
    padding: 0;
    border: 0;
  }

  tbody td {
    min-width: 30px;
    border: 1px solid var(--border);
  }

  .same {
    background: var(--raised);
    font-weight: 600;
  }

  button {
    display: flex;
    justify-content: center;
    width: 100%;
    min-height: 26px;
    padding: 0 2px;
    border-radius: 0;
    background-color: color-mix(in srgb, var(--caution) var(--shade), transparent);
    font-size: var(--text-small);
  }
</style>
