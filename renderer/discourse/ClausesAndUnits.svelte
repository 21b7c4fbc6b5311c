<!-- Each sentence as clauses and as discourse units, like Table 1 of Fan et al. (2023). -->
<script lang="ts">
  import type { ClauseSentence } from '../../core/api/discourse.ts';
  import { Excerpts } from '../../core/discourse/excerpt.ts';
  import type { DiscourseTree } from '../../core/discourse/tree.ts';
  import { bracketingsOf } from '../../core/draw/discourse/clauses-and-units.ts';
  import { counted } from '../../core/text/count.ts';
  import { session } from '../annotate/session.svelte.ts';

  const { sentences, text, tree }: { sentences: ClauseSentence[]; text: string; tree: DiscourseTree } = $props();
  const rows = $derived.by(() => {
    const excerpts = new Excerpts(tree, text);
    return sentences.flatMap(({ item, layer, tree: clauses }) => {
      const units = excerpts.of(item.text);
      return units ? { id: item.id, layer, sides: bracketingsOf(item, clauses, units) } : [];
    });
  });
  const [clauses, units] = $derived([0, 1].map((side) => rows.flatMap(({ sides }) => sides[side].segments)));
</script>

{#if rows.length > 0}
  <section aria-label="Clauses and units">
    <p class="muted">
      {counted(rows.length, 'sentence')}, {counted(clauses.length, 'clause')} and {counted(units.length, 'unit')}.
      {clauses.filter(({ shared }) => shared).length} are both; the others are tinted. Arrows go from head to dependent.
    </p>
    <table>
      {#each rows as { id, layer, sides } (id)}
        <tbody>
          {#each sides as { title, segments, arcs }, side (side)}
            <tr>
              <th scope="row">
                {#if side === 0}
                  <button class="quiet" title="Open {id} ({layer})" onclick={() => session.open({ id })}>
                    {title}
                  </button>
                {:else}{title}{/if}
              </th>
              <td>
                {#each segments as segment, at (at)}
                  <span class={{ differs: !segment.shared }}>[{segment.text}]<sub>{at + 1}</sub></span>
                {/each}
              </td>
              <td class="arcs">
                {#each arcs as arc (arc)}<div>{arc}</div>{/each}
              </td>
            </tr>
          {/each}
        </tbody>
      {/each}
    </table>
  </section>
{:else}
  <p class="empty">
    No sentence of this document has a clause tree. Import its sentences with clause trees, or with UD or constituency
    parses.
  </p>
{/if}

<style>
  section {
    flex: 1;
    min-height: 0;
    padding: var(--space-3);
    overflow-y: auto;
  }

  table {
    width: 100%;
    margin-top: var(--space-2);
  }

  th,
  td {
    vertical-align: baseline;
  }

  tr:first-child > * {
    padding-top: var(--space-2);
    border-bottom: 0;
  }

  th button {
    min-height: 0;
    padding: 0;
    border: 0;
    color: var(--accent);
  }

  span {
    margin-right: var(--space-2);
    font-size: var(--text-large);
  }

  .differs {
    background: var(--tint-1);
  }

  .arcs {
    font-size: var(--text-small);
    white-space: nowrap;
  }
</style>
