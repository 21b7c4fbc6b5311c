<!-- A row of the list. All are of one height, so the first of a document bears its name inside it. -->
<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import type { ComponentProps } from 'svelte';
  import type { ItemRow } from '../../core/api/items.ts';
  import { counted } from '../../core/text/count.ts';
  import StatusMark from '../ui/StatusMark.svelte';

  interface Props {
    readonly position: number;
    /** Absent while it is being fetched. */
    readonly row?: ItemRow;
    readonly above?: ItemRow;
    readonly status: ComponentProps<typeof StatusMark>['status'];
    readonly current: boolean;
    readonly height: number;
    readonly onclick: () => void;
  }

  const { position, row, above, status, current, height, onclick }: Props = $props();
  const whole = $derived(row?.kind === 'document');
  const group = $derived(row?.document);
  const opens = $derived(!!group && group.id !== above?.document?.id);
</script>

<button
  class={['quiet item', { whole, opens }]}
  style:height="{height}px"
  tabindex="-1"
  aria-current={current}
  title={row?.id}
  {onclick}
>
  <span class="margin">
    {#if whole}<FileText size={14} aria-label="Document" role="img" />{:else}{position + 1}{/if}
    {#if row}<StatusMark {status} />{/if}
  </span>
  <span class="body">
    {#if group && (opens || whole)}
      <span class="heading">
        <span class="clip name">{group.id}</span>
        {#if group.sentenceCount > 0}<span class="muted">{counted(group.sentenceCount, 'sentence')}</span>{/if}
      </span>
    {/if}
    <span class="text">{row?.text}</span>
  </span>
</button>

<style>
  .item {
    width: 100%;
    gap: var(--space-2);
    border-width: 0 0 1px;
    border-bottom-color: var(--border);
    border-radius: 0;
    color: var(--ink);
    text-align: left;
    white-space: normal;
  }

  .opens {
    box-shadow: inset 0 1px var(--line);
  }

  .whole:not([aria-current='true']) {
    background-color: var(--raised);
  }

  .item[aria-current='true'] {
    box-shadow: inset 3px 0 var(--accent);
  }

  .margin {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 2px;
    min-width: 24px;
    color: var(--muted);
    font-size: 11px;
  }

  .body {
    flex: 1;
    min-width: 0;
  }

  .heading {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    font-size: 11px;
    white-space: nowrap;
  }

  .name {
    font-weight: 600;
  }

  .text {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .heading + .text {
    line-height: 16px;
  }

  .whole .text {
    color: var(--muted);
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }
</style>
