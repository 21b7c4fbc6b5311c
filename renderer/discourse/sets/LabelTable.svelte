<!-- The labels of one set. Enter goes to the next row, as in a spreadsheet, and adds one at the end. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { unifiedSet } from '../../../core/discourse/relations/schemes.ts';
  import { fieldKeys } from '../../commands/field.ts';
  import type { Row } from './drafts.svelte.ts';

  interface Props {
    rows: Row[];
    /** How many arcs have each label. */
    uses: ReadonlyMap<string, number>;
    hasArguments: boolean;
  }
  let { rows = $bindable(), uses, hasArguments }: Props = $props();
  const unifiedLabels = unifiedSet.relations.map(({ label }) => label);
  let body = $state<HTMLElement>();

  /** Past the last row, adds one. */
  export async function goTo(row: number, column: 'label' | 'unified' | 'guideline' = 'label'): Promise<void> {
    const adds = row >= rows.length;
    if (adds && rows.at(-1)?.label !== '') rows.push({ label: '' });
    await tick();
    const line = body?.children[Math.min(row, rows.length - 1)];
    line?.querySelector<HTMLElement>(`[name=${adds ? 'label' : column}]`)?.focus();
  }
</script>

{#if rows.length > 0}
  <table>
    <thead>
      <tr>
        <th>Label</th><th>Arcs</th><th>Unified</th>
        {#if hasArguments}<th>Head</th>{/if}
        <th class="wide">Guideline</th><td></td>
      </tr>
    </thead>
    <tbody bind:this={body}>
      {#each rows as row, at (row)}
        <tr>
          <td>
            <input
              name="label"
              aria-label="Label"
              autocomplete="off"
              size={hasArguments ? 36 : 22}
              bind:value={row.label}
              onkeydown={fieldKeys({ Enter: () => goTo(at + 1) })}
            />
          </td>
          <td class="muted">{uses.get(row.was ?? row.label)}</td>
          <td>
            <select
              name="unified"
              aria-label="Unified label of {row.label}"
              class={{ danger: row.label && !row.unified }}
              bind:value={() => row.unified ?? '', (label) => (row.unified = label || undefined)}
            >
              <option value="">unmapped</option>
              {#each new Set([...unifiedLabels, row.unified || unifiedLabels[0]]) as label (label)}<option>
                  {label}
                </option>{/each}
            </select>
          </td>
          {#if hasArguments}
            <td>
              <select
                aria-label="Head of {row.label}"
                bind:value={() => row.head ?? 'arg1', (head) => (row.head = head)}
              >
                <option value="arg1">Arg1</option><option value="arg2">Arg2</option>
              </select>
            </td>
          {/if}
          <td>
            <input
              name="guideline"
              class="wide"
              aria-label="Guideline"
              autocomplete="off"
              bind:value={row.description}
              onkeydown={fieldKeys({ Enter: () => goTo(at + 1, 'guideline') })}
            />
          </td>
          <td>
            <button type="button" class="quiet" aria-label="Remove {row.label}" onclick={() => rows.splice(at, 1)}>
              <X size={14} />
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <p class="empty">
    This set takes its labels from the files that you import. Map them here afterwards, or add some now.
  </p>
{/if}

<style>
  th {
    position: sticky;
    top: 0;
    background: var(--surface);
  }

  td {
    padding: 2px;
    border: 0;
    text-align: center;
  }

  .wide {
    width: 100%;
  }
</style>
