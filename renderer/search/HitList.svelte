<script lang="ts">
  import type { Hit } from '../../core/api/team.ts';
  import StatusMark from '../ui/StatusMark.svelte';

  interface Props {
    hits: readonly Hit[];
    /** The label that each link is about to get. */
    becomes?: string;
    onpick?(hit: Hit): void;
  }
  const { hits, becomes, onpick }: Props = $props();
  const linked = $derived(hits.some(({ relation }) => relation !== undefined));
</script>

<table aria-label="Results">
  <thead>
    <tr>
      <th>Item</th>{#if linked}<th>Relation</th>{/if}<th>Text</th><th>In</th>
    </tr>
  </thead>
  <tbody>
    {#each hits as hit, at (at)}
      {const [start, end] = $derived(hit.span ?? [0, 0])}
      <tr>
        <td class="item" title={hit.item}>
          {#if onpick}
            <button type="button" class="quiet" onclick={() => onpick(hit)}>
              <span class="clip">{hit.item}</span>
            </button>
          {:else}
            <div class="clip">{hit.item}</div>
          {/if}
        </td>
        {#if linked}<td class="relation">
            {hit.relation}{#if becomes}&nbsp;→ <strong>{becomes}</strong>{/if}
          </td>{/if}
        <td class="text">
          {hit.text.slice(0, start)}{#if hit.span}<mark>{hit.text.slice(start, end)}</mark>{/if}{hit.text.slice(end)}
        </td>
        <td>
          <div class="layers muted">
            {#each hit.layers as { name, status } (name)}<span class="row"><StatusMark {status} />{name}</span>{/each}
          </div>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
  }

  th {
    position: sticky;
    top: 0;
    background: var(--surface);
  }

  td {
    vertical-align: top;
    white-space: nowrap;
  }

  .item > * {
    max-width: 190px;
  }

  button {
    min-height: 24px;
    margin: -3px 0;
    padding: 0;
    color: var(--accent);
  }

  .text {
    width: 100%;
    overflow-wrap: anywhere;
    white-space: normal;
  }

  mark {
    border-radius: 3px;
    background: var(--tint-1);
    color: inherit;
    font-weight: 500;
  }

  .layers {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    width: max-content;
    max-width: 26vw;
    font-size: var(--text-small);
  }

  .layers .row {
    gap: var(--space-1);
  }
</style>
