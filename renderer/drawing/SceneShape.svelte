<script lang="ts">
  import type { Paint } from '../../core/draw/palette.ts';
  import { arrowheadOf, pathOf, type Shape } from '../../core/draw/scene.ts';

  const { shape }: { shape: Shape } = $props();
  const colour = (paint: Paint | undefined): string => (paint ? `var(--${paint})` : 'none');
</script>

{#if shape.type === 'box'}
  <rect
    x={shape.x}
    y={shape.y}
    width={shape.width}
    height={shape.height}
    rx={shape.radius}
    fill={colour(shape.fill)}
    stroke={colour(shape.stroke)}
    stroke-width={shape.strokeWidth}
    stroke-dasharray={shape.dotted ? '2 3' : undefined}
    class={{ outlined: shape.stroke }}
  />
{:else if shape.type === 'line'}
  <path
    class="line"
    d={pathOf(shape)}
    fill="none"
    stroke={colour(shape.stroke ?? 'line')}
    stroke-width={shape.strokeWidth}
    stroke-dasharray={shape.dotted ? '2 3' : undefined}
  />
  {#if shape.arrow}<path class="arrow" d={arrowheadOf(shape)} fill={colour(shape.stroke ?? 'line')} />{/if}
{:else}
  <text
    x={shape.x}
    y={shape.y + shape.size * 0.35}
    font-size={shape.size}
    text-anchor={shape.anchor}
    fill={colour(shape.fill ?? 'ink')}
  >
    {#each shape.runs as { text, bold, underline, italic }, at (at)}
      <tspan class={{ bold, underline, italic }}>{text}</tspan>
    {/each}
  </text>
{/if}

<style>
  tspan {
    white-space: pre;
  }

  .bold {
    font-weight: 600;
  }

  .underline {
    text-decoration: underline;
  }

  .italic {
    font-style: italic;
  }
</style>
