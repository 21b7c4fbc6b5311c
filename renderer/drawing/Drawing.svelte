<!-- Shows any scene. Drag or scroll to pan, Ctrl+scroll or pinch to zoom. It fits itself until the user moves it. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { type D3ZoomEvent, select, zoom, zoomIdentity, type ZoomTransform } from 'd3';
  import { untrack } from 'svelte';
  import type { Scene } from '../../core/draw/scene.ts';
  import { countOnce } from '../commands/clicks.ts';
  import { isDrag, type Point } from '../commands/drag.ts';
  import { exporters } from './export.ts';
  import SceneShape from './SceneShape.svelte';
  import { boundsOfKey, boundsOfRoot, fitted, namedFigures, revealing } from './view.ts';

  interface Props {
    scene: Scene;
    /** Names exported files. When it changes, the drawing fits itself again. */
    name: string;
    label: string;
    /** The key that is ringed, and kept in view. */
    selected?: string;
    lit?: ReadonlySet<string>;
    /** Keys of what a model was unsure of. */
    doubtful?: ReadonlySet<string>;
    /** The smallest scale at which it opens. */
    least?: number;
    /** Keeps its scale, and this edge of the scene in its place, while the scene changes under one name. */
    steady?: 'top' | 'bottom';
    tools?: boolean;
    onpoint?(key: string | undefined): void;
    onpick?(key: string, event: MouseEvent): void;
    /** With it, a figure that `draggable` allows can be dragged onto another. */
    ondrag?(from: string, to: string): void;
    draggable?(key: string): boolean;
  }
  const {
    scene,
    name,
    label,
    selected,
    lit,
    doubtful,
    least = 0.7,
    steady,
    tools = true,
    onpoint,
    onpick,
    ondrag,
    draggable = () => true,
  }: Props = $props();

  const toolsHeight = $derived(tools ? 28 : 0);
  let svg: SVGSVGElement;
  let width = $state(0);
  let height = $state(0);
  let transform = $state.raw(zoomIdentity);
  /** The `name` of the drawing that the user has moved. */
  let moved: string | undefined;
  let drag = $state.raw<{ key: string; from: Point; to?: Point; over?: string }>();

  const keyAt = (target: EventTarget | null): string | undefined =>
    (target as Element | null)?.closest<SVGElement>('[data-key]')?.dataset.key;
  const grips = (key: string | undefined): key is string => !!ondrag && key !== undefined && draggable(key);
  const zoomer = zoom<SVGSVGElement, unknown>()
    .scaleExtent([0.05, 4])
    // d3's own way to the size forces a layout at every edit.
    .extent(() => [
      [0, 0],
      [width, height],
    ])
    .clickDistance(4)
    .wheelDelta(({ deltaY }: WheelEvent) => -Math.max(-30, Math.min(30, deltaY)) / 100)
    .filter((event: MouseEvent) =>
      event.type === 'wheel' ? event.ctrlKey || event.metaKey : !event.button && !grips(keyAt(event.target)),
    )
    .on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => {
      transform = event.transform;
      if (event.sourceEvent) moved = name;
    });

  function show(next: ZoomTransform): void {
    if (next.toString() !== transform.toString()) zoomer.transform(select(svg), next);
  }

  function byHand(move: () => void): void {
    moved = name;
    move();
  }

  function connect(element: SVGSVGElement): void {
    select(element)
      .call(zoomer)
      .on('dblclick.zoom', null)
      .on(
        'wheel.pan',
        (event: WheelEvent) => {
          if (event.ctrlKey || event.metaKey) return;
          const [x, y] = event.shiftKey ? [event.deltaY, event.deltaX] : [event.deltaX, event.deltaY];
          const slack = (delta: number, at: number, size: number, room: number): number =>
            Math.max(Math.min(0, room - size - at), Math.min(Math.max(0, -at), -delta));
          const { k } = transform;
          byHand(() =>
            show(
              transform.translate(
                slack(x, transform.x, scene.width * k, width) / k,
                slack(y, transform.y, scene.height * k, height) / k,
              ),
            ),
          );
          event.preventDefault();
        },
        { passive: false },
      );
  }

  /** The drawing on show, and what was selected when it opened, for as long as that stays so. */
  let shown: { name: string; opening: boolean; selected?: string } | undefined;
  let held: { name: string; height: number } | undefined;
  $effect(() => {
    if (width === 0) return;
    const size = { width, height };
    const before = held?.name === name ? held : undefined;
    held = steady && { name, height: scene.height };
    if (steady) {
      const bounds = selected && boundsOfKey(scene, selected);
      const scale = Math.max(0.8, Math.min(1, width / scene.width));
      const start = zoomIdentity
        .translate(0, steady === 'top' ? toolsHeight : height - scene.height * scale)
        .scale(scale);
      const grown = before && steady === 'bottom' ? scene.height - before.height : 0;
      const place = before ? untrack(() => transform).translate(0, -grown) : start;
      shown = undefined;
      moved = undefined;
      return untrack(() => show(bounds ? revealing(place, bounds, size) : place));
    }
    const fit = fitted(scene, size, least, toolsHeight);
    const now = untrack(() => transform);
    const same = shown?.name === name;
    const opening = moved !== name && (!same || (shown!.opening && shown!.selected === selected));
    // A drawing too large for its window opens on its root, and then stays where the selection has taken it.
    const base = moved === name || (!opening && fit.k === least && now.k === least) ? now : fit;
    const wanted = [selected && boundsOfKey(scene, selected), opening && fit.k === least && boundsOfRoot(scene)];
    shown = { name, opening, selected };
    untrack(() => show(wanted.reduce((view, bounds) => (bounds ? revealing(view, bounds, size) : view), base)));
  });

  function local({ clientX, clientY }: Point): [number, number] {
    const { left, top } = svg.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function onpointerdown(event: PointerEvent): void {
    const key = keyAt(event.target);
    if (!event.button && grips(key)) drag = { key, from: event };
  }

  function onpointermove(event: PointerEvent): void {
    if (drag && (drag.to || isDrag(drag.from, event))) drag = { ...drag, to: event, over: keyAt(event.target) };
  }

  function onpointerup(): void {
    const done = drag;
    drag = undefined;
    if (done?.over && done.over !== done.key) ondrag?.(done.key, done.over);
  }

  function onclick(event: MouseEvent): void {
    const key = keyAt(event.target);
    if (key === undefined) return;
    countOnce(event);
    onpick?.(key, event);
  }
</script>

<svelte:window {onpointerup} onpointercancel={() => (drag = undefined)} />

<div class="drawing" bind:clientWidth={width} bind:clientHeight={height}>
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the command table gives the same choices as keys) -->
  <svg
    bind:this={svg}
    role="img"
    aria-label={label}
    class={{ dragging: drag?.to }}
    onpointerover={({ target }) => onpoint?.(keyAt(target))}
    onpointerleave={() => onpoint?.(undefined)}
    {onpointerdown}
    {onpointermove}
    {onclick}
    {@attach connect}
  >
    <g transform={transform.toString()}>
      {#each namedFigures(scene) as [id, { key, title, shapes }] (id)}
        <g
          data-key={key}
          class={key && {
            selected: key === selected,
            lit: lit?.has(key) || drag?.over === key,
            doubtful: doubtful?.has(key),
          }}
        >
          {#if title}<title>{title}</title>{/if}
          {#each shapes as shape, index (index)}<SceneShape {shape} />{/each}
        </g>
      {/each}
    </g>
    {#if drag?.to}<path class="thread" d="M{local(drag.from)}L{local(drag.to)}" />{/if}
  </svg>
  {#if tools}
    <div class="tools row">
      <button
        type="button"
        class="quiet"
        aria-label="Zoom out"
        data-repeats
        onclick={() => byHand(() => zoomer.scaleBy(select(svg), 0.8))}
      >
        <Minus size={14} />
      </button>
      <button
        type="button"
        class="quiet"
        aria-label="Zoom in"
        data-repeats
        onclick={() => byHand(() => zoomer.scaleBy(select(svg), 1.25))}
      >
        <Plus size={14} />
      </button>
      <button
        type="button"
        class="quiet"
        aria-label="Show it all"
        title="Show it all"
        onclick={() => byHand(() => show(fitted(scene, { width, height }, 0.05, toolsHeight)))}
      >
        <Maximize size={14} />
      </button>
      {#each Object.entries(exporters) as [kind, save] (kind)}
        <button type="button" class="quiet" title="Save as {kind}" onclick={() => save(scene, name)}>{kind}</button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .drawing {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
    contain: strict;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    cursor: grab;
    user-select: none;
    text-rendering: geometricPrecision;
  }

  g[data-key] {
    cursor: pointer;
  }

  .dragging,
  .dragging g {
    cursor: grabbing;
  }

  .lit :global(.outlined),
  .lit :global(.line) {
    stroke-width: 2.6;
  }

  .lit :global(text) {
    stroke: currentColor;
    stroke-width: 0.35;
  }

  .doubtful :global(rect) {
    stroke: var(--caution);
    stroke-width: 1.5;
    stroke-dasharray: 4 2;
  }

  .selected :global(.outlined),
  .selected :global(.line) {
    stroke: var(--accent);
    stroke-width: 2.6;
  }

  .selected :global(.arrow) {
    fill: var(--accent);
  }

  .thread {
    stroke: var(--accent);
    stroke-width: 2;
    stroke-dasharray: 4 4;
    pointer-events: none;
  }

  .tools {
    position: absolute;
    top: var(--space-1);
    right: var(--space-1);
    gap: 0;
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--muted);
    font-size: 11px;
  }

  .tools button {
    min-height: 24px;
    padding: 0 5px;
  }
</style>
