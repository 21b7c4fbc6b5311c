<!-- Horizontal bars, each a button that opens its sentences. -->
<script lang="ts">
  import { max, scaleLinear } from 'd3';
  import type { Chart } from '../../core/score/charts.ts';
  import { counted } from '../../core/text/count.ts';
  import TableHeading from '../ui/TableHeading.svelte';
  import { statistics } from './statistics.svelte.ts';

  const { chart, layer }: { chart: Chart; layer: string } = $props();
  const share = $derived(scaleLinear([0, max(chart.bars, ({ count }) => count) ?? 1], [0, 100]).nice(4));
  const ticks = $derived(share.ticks(4).filter(Number.isInteger));
</script>

<section aria-label={chart.title}>
  <TableHeading
    table={() => ({
      title: chart.title,
      columns: ['', 'count'],
      rows: chart.bars.map(({ label, count }) => [label, count]),
    })}
  >
    {chart.title}
  </TableHeading>
  <div class="chart">
    {#each chart.bars as { label, title, count, ids } (label)}
      <button
        class="quiet"
        disabled={count === 0}
        title="{title}: open {counted(ids.length, 'sentence')}"
        onclick={() => statistics.open(`${title} in ${layer}`, ids)}
      >
        <span>{label}</span>
        <svg aria-hidden="true">
          {#each ticks as tick (tick)}<line x1="{share(tick)}%" x2="{share(tick)}%" y2="100%" />{/each}
          <rect y="5" height="14" rx="2" width="{count && Math.max(0.5, share(count))}%" />
        </svg>
        <span>{count.toLocaleString('en')}</span>
      </button>
    {/each}
    <svg class="axis" aria-hidden="true">
      {#each ticks as tick (tick)}<text x="{share(tick)}%" y="14">
          {share.tickFormat(4, '~s')(tick).replace(/^0k$/, '0')}
        </text>{/each}
    </svg>
  </div>
</section>

<style>
  .chart {
    display: grid;
    grid-template-columns: auto 1fr auto;
    column-gap: var(--space-2);
    margin-top: var(--space-2);
    font-variant-numeric: tabular-nums;
  }

  button {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    gap: inherit;
    min-height: 0;
    border: 0;
    text-align: right;
  }

  button:disabled {
    color: var(--muted);
    opacity: 1;
  }

  svg {
    width: 100%;
    height: 24px;
    overflow: visible;
  }

  line {
    stroke: var(--border);
  }

  rect {
    fill: var(--accent);
  }

  .axis {
    grid-column: 2;
    fill: var(--muted);
    font-size: 11px;
    text-anchor: middle;
  }
</style>
