<!-- F1 against the trees learnt from. Each point has three times the trees of the last, so they stand evenly. -->
<script lang="ts">
  import { scaleLinear } from 'd3';
  import { type Scores, scoreTitles } from '../../core/parse/clauses/learn/report.ts';

  const { curve }: { curve: readonly (Scores & { taught: number })[] } = $props();
  const [width, height] = [520, 210];
  const keys = $derived((['boundary', 'marker', 'full'] as const).filter((key) => curve[0][key] !== undefined));
  const values = $derived(keys.flatMap((key) => curve.map((point) => point[key]!)));
  const x = $derived(scaleLinear([0, curve.length - 1], [40, width - 12]));
  const y = $derived(
    scaleLinear([Math.max(0, Math.min(...values) - 5), Math.min(100, Math.max(...values) + 2)], [height - 40, 30]).nice(
      4,
    ),
  );
  const dashes = { boundary: '', marker: '2 4', full: '8 4' };
</script>

<svg viewBox="0 0 {width} {height}" role="img" aria-label="The learning curve, whose figures are in the table below">
  <text x="0" y="12">F1</text>
  {#each y.ticks(4) as tick (tick)}
    <line x1="30" x2={width} y1={y(tick)} y2={y(tick)} />
    <text x="24" y={y(tick) + 4} text-anchor="end">{tick}</text>
  {/each}
  {#each curve as { taught }, at (at)}
    <text x={x(at)} y={height - 22} text-anchor="middle">{taught.toLocaleString('en')}</text>
  {/each}
  <text x={x((curve.length - 1) / 2)} y={height - 4} text-anchor="middle">Trees learnt from</text>
  {#each keys as key, order (key)}
    <g style:color="var(--clause-{order})" stroke-dasharray={dashes[key]}>
      <polyline points={curve.map((point, at) => `${x(at)},${y(point[key]!)}`).join(' ')} />
      {#each curve as point, at (at)}<circle cx={x(at)} cy={y(point[key]!)} r="3" />{/each}
      <polyline points="{40 + 110 * order},8 {64 + 110 * order},8" />
      <text x={70 + 110 * order} y="12">{scoreTitles[key]}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    margin: var(--space-2) 0;
    overflow: visible;
  }

  text {
    fill: var(--muted);
    font-size: var(--text-small);
  }

  line {
    stroke: var(--border);
  }

  polyline {
    fill: none;
    stroke: currentcolor;
    stroke-width: 2;
  }

  circle {
    fill: currentcolor;
  }
</style>
