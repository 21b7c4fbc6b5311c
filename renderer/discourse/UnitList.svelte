<!-- The units down the page: in text order with their arcs, or as a folding tree. Only the rows in sight exist. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { textWidth } from '../../core/draw/scene.ts';
  import { discourseEditor as editor } from './editor.svelte.ts';
  import { shortLabel } from './sets/labels.ts';
  import { Gutter } from './strokes.ts';
  import UnitRow from './UnitRow.svelte';

  const { units } = $derived(editor.tree);
  const gutter = $derived(new Gutter(units));
  const outline = $derived(editor.view === 'tree' ? editor.outline : undefined);
  const rows = $derived(outline?.map(({ unit }) => unit) ?? units.map((_, at) => at + 1));
  const indent = $derived(Math.min(18, 240 / (outline?.reduce((most, { depth }) => Math.max(most, depth), 1) ?? 1)));
  const labelWidth = $derived.by(() => {
    const labels = [...new Set(units.map(({ relation }) => relation))];
    return Math.min(230, Math.max(70, ...labels.map((label) => textWidth(shortLabel(label), 11.5))) + 44);
  });
  const inSight = $derived(rows.indexOf(editor.picking?.target ?? editor.unit));
  let list = $state<VListHandle>();
  /** The unit whose number is being dragged to its head, and the unit that it is over. */
  let drag = $state.raw<{ unit: number; over: number }>();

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

  const numberAt = ({ target }: Event, name: string): number | undefined => {
    const value = (target as Element).closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
    return value ? +value : undefined;
  };

  function onclick(event: MouseEvent): void {
    const unit = numberAt(event, 'unit');
    if (!unit || (event.target as Element).closest('button')) return;
    if (editor.picking || event.shiftKey) editor.attach(unit);
    else editor.select(unit, numberAt(event, 'word'));
  }

  function ondblclick(event: MouseEvent): void {
    if (numberAt(event, 'word') === editor.cursor && !event.shiftKey) editor.toggleGap();
  }

  function onpointerdown(event: PointerEvent): void {
    pointing = true;
    const unit = numberAt(event, 'grip');
    if (unit && !event.button) drag = { unit, over: unit };
  }

  function onpointerup(): void {
    if (drag && drag.over !== drag.unit) editor.attach(drag.over, drag.unit);
    drag = undefined;
  }
</script>

<svelte:window {onpointerup} onkeydowncapture={() => (pointing = false)} />

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the command table gives the same choices as keys) -->
<div
  class={['units', { dragging: drag && drag.over !== drag.unit }]}
  role="group"
  aria-label="Units"
  style:--label-width="{labelWidth}px"
  {onclick}
  {ondblclick}
  {onpointerdown}
  onpointermove={(event) => drag && (drag = { ...drag, over: numberAt(event, 'unit') ?? drag.unit })}
>
  <VList bind:this={list} data={rows} getKey={(unit) => unit} itemSize={32} tabindex={0} role="list" aria-label="Units">
    {#snippet children(unit, at)}
      {#if units[unit - 1]}
        <UnitRow {unit} proposed={unit === (drag && drag.over !== drag.unit ? drag.over : editor.picking?.target)}>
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
            <div class="gutter" style:width="{gutter.width}px">
              <svg aria-hidden="true">
                {#each gutter.strokesOf(unit, editor.unit) as { d, dotted, lit, arrowhead }, index (index)}
                  <path {d} class={{ dotted, lit, arrowhead }} />
                {/each}
              </svg>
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
