<!-- The units down the page: in text order with their arcs, or as a folding tree. Only the rows in sight exist. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { textWidth } from '../../core/draw/scene.ts';
  import { countOnce } from '../commands/clicks.ts';
  import { edgeScroll, isDrag, type Point } from '../commands/drag.ts';
  import { against } from '../compare/against.svelte.ts';
  import { markedArcs } from '../compare/marked-arcs.svelte.ts';
  import MarkedArcs from '../compare/MarkedArcs.svelte';
  import { choices } from './choices.svelte.ts';
  import { discourseEditor as editor } from './editor.svelte.ts';
  import { shortLabel } from './sets/labels.ts';
  import { Gutter } from './strokes.ts';
  import UnitRow from './UnitRow.svelte';

  const { units } = $derived(editor.tree);
  const gutter = $derived(new Gutter(units));
  const outline = $derived(editor.nested ? editor.outline : undefined);
  const rows = $derived(outline?.map(({ unit }) => unit) ?? units.map((_, at) => at + 1));
  const indent = $derived(Math.min(18, 240 / (outline?.reduce((most, { depth }) => Math.max(most, depth), 1) ?? 1)));
  const labelWidth = $derived.by(() => {
    const digits = `${units.length}`.length;
    const room = choices.offered ? 50 : 28;
    const labels = [...new Set(units.map(({ relation }) => relation))];
    return Math.min(
      260,
      Math.max(70, ...labels.map((label) => textWidth(shortLabel(label), 11.5))) + room + digits * 7,
    );
  });
  const inSight = $derived(rows.indexOf(editor.picking?.target ?? editor.unit));
  let list = $state<VListHandle>();
  let element: HTMLElement;
  /** The unit whose number the pointer holds; and once that is a drag, where it is and the unit that it is over. */
  let drag = $state.raw<{ unit: number; from: Point; to?: Point; over?: number }>();
  const dragging = $derived(!!drag?.to);
  let pointing = false;

  $effect(() => {
    const [row, handle] = [inSight, list];
    if (row >= 0 && handle) untrack(() => reveal(handle, row));
  });

  /** Keeps some rows in sight on either side, unless the pointer chose the row; a far one comes to the middle. */
  function reveal(handle: VListHandle, row: number): void {
    const [top, room] = [handle.getItemOffset(row) - handle.getScrollOffset(), handle.getViewportSize()];
    const [bottom, margin] = [top + handle.getItemSize(row), pointing ? 0 : Math.min(96, room / 4)];
    if (bottom < -margin || top > room + margin) handle.scrollToIndex(row, { align: 'center' });
    else if (top < margin) handle.scrollToIndex(row, { align: 'start', offset: -margin });
    else if (bottom > room - margin) handle.scrollToIndex(row, { align: 'end', offset: margin });
  }

  const numberAt = ({ target }: Pick<Event, 'target'>, name: string): number | undefined => {
    const value = (target as Element | null)?.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
    return value ? +value : undefined;
  };

  function onclick(event: MouseEvent): void {
    const unit = numberAt(event, 'unit');
    if (!unit || (event.target as Element).closest('button')) return;
    if (!editor.picking && !event.shiftKey) return editor.select(unit, numberAt(event, 'word'));
    countOnce(event);
    editor.attach(unit);
  }

  function ondblclick(event: MouseEvent): void {
    if (numberAt(event, 'word') === editor.cursor && !event.shiftKey) editor.toggleGap();
  }

  function onpointerdown(event: PointerEvent): void {
    pointing = true;
    const unit = numberAt(event, 'grip');
    if (unit && !event.button) drag = { unit, from: event };
  }

  function dragTo(to: Point): void {
    if (!drag || !(drag.to || isDrag(drag.from, to))) return;
    const target = document.elementFromPoint(to.clientX, to.clientY);
    drag = { ...drag, to, over: numberAt({ target }, 'unit') };
  }

  function onpointerup(): void {
    if (drag?.over && drag.over !== drag.unit) editor.attach(drag.over, drag.unit);
    drag = undefined;
  }

  $effect(() => {
    if (!dragging) return;
    let frame = requestAnimationFrame(function scroll() {
      const by = drag?.to && edgeScroll(drag.to.clientY, element.getBoundingClientRect());
      if (by) list?.scrollBy(by);
      if (drag?.to) dragTo(drag.to);
      frame = requestAnimationFrame(scroll);
    });
    return () => cancelAnimationFrame(frame);
  });

  function onkeydowncapture({ key }: KeyboardEvent): void {
    pointing = false;
    if (key === 'Escape') drag = undefined;
  }
</script>

<svelte:window {onpointerup} onpointermove={dragTo} onpointercancel={() => (drag = undefined)} {onkeydowncapture} />

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the command table gives the same choices as keys) -->
<div
  bind:this={element}
  class={['units', { dragging }]}
  role="group"
  aria-label="Units"
  style:--label-width="{labelWidth}px"
  {onclick}
  {ondblclick}
  {onpointerdown}
>
  <VList bind:this={list} data={rows} getKey={(unit) => unit} itemSize={32} tabindex={0} role="list" aria-label="Units">
    {#snippet children(unit, at)}
      {#if units[unit - 1]}
        <UnitRow
          {unit}
          proposed={unit === (dragging && drag?.over !== drag?.unit ? drag?.over : editor.picking?.target)}
        >
          {#if outline?.[at]}
            {const { depth, below, folded } = $derived(outline[at])}
            <div class="branch" style:--indent="{indent}px" style:--depth={depth}>
              {#if below > 0}
                <button
                  class="quiet"
                  tabindex="-1"
                  aria-expanded={!folded}
                  aria-label="{below} under unit {unit}"
                  onclick={() => editor.toggleFold(unit)}
                >
                  {#if folded}<ChevronRight size={14} />{below}{:else}<ChevronDown size={14} />{/if}
                </button>
              {/if}
            </div>
          {:else}
            <div class="gutter" style:width="{gutter.width}px" style:margin-left="{markedArcs.width}px">
              <svg aria-hidden="true">
                {#each gutter.strokesOf(unit, editor.unit) as { d, dotted, lit, arrowhead }, index (index)}
                  <path {d} class={{ dotted, lit, arrowhead }} />
                {/each}
              </svg>
              {#if against.units}<MarkedArcs {gutter} {unit} selected={editor.unit} />{/if}
            </div>
          {/if}
        </UnitRow>
      {/if}
    {/snippet}
  </VList>
</div>

<style>
  .units {
    flex: 1;
    min-width: 0;
    container: units / inline-size;
    user-select: none;
  }

  .dragging,
  .dragging :global(*) {
    cursor: grabbing;
  }

  .gutter {
    position: relative;
    flex: none;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    color: var(--line);
  }

  path {
    fill: none;
    stroke: currentColor;
  }

  .dotted {
    stroke-width: 1.4;
    stroke-dasharray: 1.5 2.5;
  }

  .lit {
    color: var(--accent);
    stroke-width: 2;
  }

  .arrowhead {
    fill: currentColor;
    stroke: none;
  }

  .branch {
    flex: none;
    box-sizing: content-box;
    width: 40px;
    padding-left: calc(var(--depth) * var(--indent));
    background: repeating-linear-gradient(to right, var(--border) 0 1px, transparent 1px var(--indent)) 29px 0 /
      calc(var(--depth) * var(--indent)) 100% no-repeat;
    text-align: right;
  }

  .branch button {
    flex-direction: row-reverse;
    gap: 0;
    min-height: 24px;
    margin-top: var(--space-1);
    padding: 0 2px;
    color: var(--muted);
    font-size: 11px;
  }
</style>
