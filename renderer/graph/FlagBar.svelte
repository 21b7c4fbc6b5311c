<!-- The flag on the annotator's graph, and its comment. -->
<script lang="ts">
  import CommentField from '../annotate/CommentField.svelte';
  import { session } from '../annotate/session.svelte.ts';
  import StatusMark from '../ui/StatusMark.svelte';
  import type { GraphView } from './graph-view.svelte.ts';

  const { view }: { view: GraphView } = $props();

  function flag(comment: string | undefined): void {
    view.askForFlag(false);
    session.flag(comment, view.source!.task);
  }
</script>

{#if view.flagging}
  <CommentField subject="graph" value={view.own?.comment} onflag={flag} oncancel={() => view.askForFlag(false)} />
{:else if view.own?.status === 'flagged'}
  <p class="bar">
    <StatusMark status="flagged" />
    <span class="spacer clip" title={view.own.comment}>{view.own.comment ?? 'Flagged, with no comment.'}</span>
    <button class="quiet" onclick={() => view.askForFlag(true)}>Edit</button>
    <button class="quiet" onclick={() => flag(undefined)}>Remove</button>
  </p>
{/if}

<style>
  .bar {
    min-height: 36px;
    background: var(--tint-1);
  }
</style>
