<!-- Under the layer tabs: a conflict to settle, and the flag's comment. -->
<script lang="ts">
  import StatusMark from '../ui/StatusMark.svelte';
  import { editing } from './editing.svelte.ts';
  import { session } from './session.svelte.ts';

  const own = $derived(session.versions.filter((version) => version.own));
  const commented = $derived(
    session.shown?.revision.comment
      ? session.shown
      : own.find(({ revision }) => revision.comment || revision.status === 'flagged'),
  );
  const item = $derived(session.view?.item.id);

  $effect(() => {
    void item;
    editing.flagging = false;
  });

  function save(status: 'flagged' | 'in-progress', comment: string): void {
    editing.flagging = false;
    if (session.task && editing.editor)
      session.commit(session.task, editing.editor.tree(), { status, comment: comment.trim() || undefined });
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Enter') save('flagged', event.currentTarget.value);
    editing.flagging = false;
  }
</script>

{#if own.length > 1}
  <p class="bar">
    <StatusMark status="conflict" />
    Your layer has {own.length} versions of this item, saved in different places. Show the one to keep, then edit or accept
    it.
  </p>
{/if}
{#if editing.flagging}
  <label class="bar">
    <StatusMark status="flagged" />
    <input
      class="spacer"
      aria-label="Comment"
      placeholder="What is doubtful? Enter flags the item, Esc cancels."
      maxlength="10000"
      value={own[0]?.revision.comment ?? ''}
      {onkeydown}
      {@attach (input) => input.focus()}
    />
  </label>
{:else if commented}
  <p class="bar">
    <StatusMark status={commented.revision.status} />
    <span class="spacer comment">
      {commented.own ? '' : `${commented.label}: `}{commented.revision.comment ?? 'Flagged, with no comment.'}
    </span>
    {#if commented.own}
      <button class="quiet" onclick={() => (editing.flagging = true)}>Edit</button>
      <button class="quiet" onclick={() => save('in-progress', '')}>Remove</button>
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
