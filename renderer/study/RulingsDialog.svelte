<!-- Which edges agree with which relation in this project. Each change is saved at once. -->
<script lang="ts">
  import { type CheckedRelation, checkedRelations, noEdge } from '../../core/graph/repair/agreement.ts';
  import { agreeing, type Cell, sumOf } from '../../core/graph/study/matrix.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { judging } from './judging.svelte.ts';

  const { framework, cells, onclose }: { framework: string; cells: readonly Cell[]; onclose(): void } = $props();
  let relation = $state<CheckedRelation>('Condition');
  let typed = $state('');
  const ruled = $derived(judging.rulings.filter((ruling) => ruling.framework === framework));
  const own = $derived(ruled.filter((ruling) => ruling.relation === relation));
  const seen = $derived(cells.filter((cell) => cell.relation === relation));
  /** In an order that a ruling does not change. */
  const edges = $derived([...new Set([...seen, ...own].map(({ edge }) => edge))].sort());

  async function add(): Promise<void> {
    if (typed.trim() === '') return onclose();
    await judging.rule({ framework, relation, edge: typed, agrees: true });
    typed = '';
  }
</script>

<Dialog title="Edges that agree, in {framework.toUpperCase()}" width={560} {onclose} onsubmit={add}>
  <p class="muted">The matrix, the comparison screen and the repairs all follow this project’s rulings.</p>
  <label class="field">
    Relation
    <select data-initial bind:value={relation}>
      {#each checkedRelations as name (name)}
        {const count = $derived(ruled.filter((ruling) => ruling.relation === name).length)}
        <option value={name}>{name}{count > 0 ? ` (${count} ruled)` : ''}</option>
      {/each}
    </select>
  </label>
  <div class="edges">
    <table>
      <thead><tr><th scope="col">Edge</th><th scope="col">Agree now</th><th scope="col">Ruling</th></tr></thead>
      <tbody>
        {#each edges as edge (edge)}
          {const found = $derived(seen.filter((cell) => cell.edge === edge))}
          <tr>
            <td>{edge}</td>
            <td class="muted">{agreeing(found)} of {sumOf(found)}</td>
            <td>
              <select
                aria-label="Ruling on {edge}"
                bind:value={
                  () => own.find((ruling) => ruling.edge === edge)?.agrees ?? 'built-in',
                  (value) =>
                    void judging.rule({ framework, relation, edge, agrees: value === 'built-in' ? undefined : value })
                }
              >
                <option value="built-in">as built in</option>
                <option value={true}>agrees</option>
                {#if edge !== noEdge}<option value={false}>does not agree</option>{/if}
              </select>
            </td>
          </tr>
        {:else}
          <tr><td class="muted" colspan="3">These layers have no {relation} yet.</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="row">
    <input
      class="spacer"
      aria-label="Another edge"
      placeholder="Another edge that agrees"
      maxlength="100"
      pattern="\s*\S+\s*"
      title="One word, such as :time"
      bind:value={typed}
    />
    <button type="submit" disabled={typed.trim() === ''}>Add</button>
    <button type="button" class="primary" onclick={onclose}>Done</button>
  </div>
</Dialog>

<style>
  .edges {
    height: min(320px, 40vh);
    overflow-y: auto;
  }

  table,
  td select {
    width: 100%;
  }

  td {
    font-variant-numeric: normal;
  }
</style>
