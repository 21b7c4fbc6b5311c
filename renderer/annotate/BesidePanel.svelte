<!-- An editor's drawing, with the panels that apply to the open item at its right. -->
<script lang="ts">
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import type { Snippet } from 'svelte';
  import { features } from '../app/feature.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { narrowShare, panelChoice } from './layout.ts';
  import { session } from './session.svelte.ts';

  const { children }: { children: Snippet } = $props();
  const all = features.flatMap((feature) => feature.panels ?? []);
  const panels = $derived(all.filter((panel) => session.view && panel.applies(session.view)));
  const panel = $derived(panels.find(({ id }) => id === panelChoice.value.id) ?? panels.at(0));
  const narrow = $derived(session.task === 'discourse' || panels.every((other) => other.narrow));
  const share = $derived(narrow ? narrowShare.value : panelChoice.value.share);
  let split: HTMLElement;

  function resize(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { right, width } = split.getBoundingClientRect();
    const dragged = Math.max(0.2, Math.min(0.8, (right - event.clientX) / width));
    if (narrow) narrowShare.value = dragged;
    else panelChoice.value = { ...panelChoice.value, share: dragged };
  }
</script>

<div class="split" bind:this={split}>
  <div class="pane">{@render children()}</div>
  {#if panel && panelChoice.value.shown}
    <div
      class="handle"
      role="separator"
      aria-orientation="vertical"
      onpointerdown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onpointermove={resize}
    ></div>
    <div class="pane side" style:width="{share * 100}%">
      <div class="bar">
        <div class="row spacer" role="tablist" aria-label="Panels">
          {#each panels as { id, title } (id)}
            <button
              class="quiet"
              role="tab"
              aria-selected={id === panel.id}
              onclick={() => (panelChoice.value = { ...panelChoice.value, id })}
            >
              {title}
            </button>
          {/each}
        </div>
        <CommandButton id="toggle-panel" icon={PanelRight} />
      </div>
      <panel.component />
    </div>
  {:else if panel}
    <div class="closed"><CommandButton id="toggle-panel" icon={PanelRight} /></div>
  {/if}
</div>

<style>
  .split {
    display: flex;
    flex: 1;
    min-height: 0;
    contain: strict;
  }

  .pane {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .side {
    flex: none;
    contain: strict;
  }

  .side,
  .closed {
    border-left: 1px solid var(--border);
  }

  .closed {
    padding: 2px;
  }

  .handle {
    z-index: 1;
    width: 8px;
    margin: 0 -4px;
    cursor: col-resize;
  }

  .bar {
    min-height: 32px;
    padding: 0 var(--space-1);
  }

  [role='tablist'] {
    gap: 2px;
    overflow-x: auto;
  }

  .bar :global(button) {
    min-height: 24px;
  }
</style>
