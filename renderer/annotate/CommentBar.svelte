<!-- Under the layer tabs: a wait for the connection, a conflict to settle, and the flag's comment. -->
<script lang="ts">
  import StatusMark from '../ui/StatusMark.svelte';
  import CommentField from './CommentField.svelte';
  import { editing } from './editing.svelte.ts';
  import { session } from './session.svelte.ts';

  const own = $derived(session.task ? session.ownHeads(session.task) : []);
  const other = $derived(
    session.shown && !session.shown.own && session.shown.revision.comment ? session.shown : undefined,
  );
  const commented = $derived(other?.revision ?? own.find(({ comment, status }) => comment || status === 'flagged'));
  const item = $derived(session.view?.item.id);

  $effect(() => {
    void item;
    editing.flagging = false;
  });

  function flag(comment: string): void {
    editing.flagging = false;
    session.flag(comment);
  }
</script>

{#if session.awaited}
  <p class="bar" role="status">
    <span class="spacer">The next item will open when the connection is back. Until then, keys are held.</span>
  </p>
{/if}
{#if own.length > 1}
  <p class="bar">
    <StatusMark status="conflict" />
    Your layer has {own.length} versions of this item, saved in different places. Show the one to keep, then edit or accept
    it.
  </p>
{/if}
{#if editing.flagging}
  <CommentField subject="item" value={own[0]?.comment} onflag={flag} oncancel={() => (editing.flagging = false)} />
{:else if commented}
  <p class="bar">
    <StatusMark status={commented.status} />
    <span class="spacer comment">
      {other ? `${other.label}: ` : ''}{commented.comment ?? 'Flagged, with no comment.'}
    </span>
    {#if !other}
      <button class="quiet" onclick={() => (editing.flagging = true)}>Edit</button>
      <button class="quiet" onclick={() => session.flag(undefined)}>Remove</button>
    {/if}
  </p>
{/if}

<style>
  .bar {
    min-height: 36px;
    background: var(--tint-1);
  }

  .comment {
    max-height: 60px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
