<!-- The field for a correction, and what corrections have left to see to: rival texts, and trees that did not follow. -->
<script lang="ts">
  import type { TextNotes } from '../../core/api/corrections.ts';
  import { isGraphTask } from '../../core/project/tasks.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { call } from '../host/workspace.ts';
  import { Answer } from '../ui/answer.svelte.ts';
  import StatusMark from '../ui/StatusMark.svelte';
  import ChangedText from './ChangedText.svelte';
  import { settleText } from './changes.ts';
  import LostTree from './LostTree.svelte';
  import { retyping } from './retyping.svelte.ts';
  import TextField from './TextField.svelte';

  const answer = new Answer<TextNotes & { item: string }>();
  const id = $derived(session.view?.item.id);
  const revisions = $derived(session.view?.revised ? session.view.layers.flatMap((layer) => layer.revisions) : []);
  /** What the notes depend on. */
  const subject = $derived(
    session.view?.revised && !session.draft
      ? `${session.view.textVersion} ${session.view.conflict} ${revisions.some(({ carried }) => carried === 'lost') && revisions.length}`
      : undefined,
  );
  const notes = $derived(subject && answer.value?.item === id ? answer.value : undefined);
  const shown = $derived(session.shown);
  let opened = $state<number>();

  $effect(() => {
    const item = id!;
    if (subject) void answer.take(call('textNotes', { item }).then((found) => ({ ...found, item })));
  });

  $effect(() => {
    void id;
    opened = undefined;
    retyping.close();
  });
</script>

{#if retyping.passage}<TextField passage={retyping.passage} />{/if}
{#if notes && notes.rivals.length > 0}
  <div role="group" aria-label="Texts in conflict">
    <p class="bar">
      <StatusMark status="conflict" />
      <span class="spacer">This text was changed in different ways, in different places. Choose what to keep.</span>
      {#if notes.mergeable}<button class="primary" onclick={() => settleText()}>Keep all</button>{/if}
    </p>
    {#each notes.rivals as { revision, by, removed, excerpt } (revision)}
      <p class="bar">
        <strong>{by ?? 'An import'}</strong>
        <span class="spacer">
          {#if removed !== undefined}excluded it{removed && `: ${removed}`}
          {:else if excerpt.old === excerpt.fresh}left it as it was
          {:else}<ChangedText {excerpt} />{/if}
        </span>
        <button onclick={() => settleText(revision)}>Keep this</button>
      </p>
    {/each}
  </div>
{/if}
{#if shown?.revision.carried === 'check'}
  <p class="bar" role="status" data-testid="to-check">
    <StatusMark status="to-check" />
    <span class="spacer">
      {shown.own ? 'Your tree' : 'This tree'} was made before a correction that touched it. Check it, then accept.
    </span>
  </p>
{:else if shown?.revision.carried === 'whole' && (shown.kind === 'silver' || shown.kind === 'model')}
  <p class="bar muted">This tree was made before the text was corrected.</p>
{/if}
{#if notes && notes.lost.length > 0}
  <p class="bar" role="group" aria-label="Trees that were not carried">
    <StatusMark status="to-check" />
    <span>Kept, though they do not fit the corrected text:</span>
    {#each notes.lost as { layer, task }, at (at)}
      <button class="quiet" aria-pressed={at === opened} onclick={() => (opened = at === opened ? undefined : at)}>
        {layer}{isGraphTask(task) ? ` (${task.replace('sdg:', '').toUpperCase()})` : ''}
      </button>
    {/each}
  </p>
  {#if notes.lost[opened ?? -1]}<LostTree lost={notes.lost[opened!]} />{/if}
{/if}
{#if notes && notes.outdated.length > 0}
  <p class="bar muted">The parse from {notes.outdated.join(', ')} has other words than this text, and is set aside.</p>
{/if}

<style>
  .bar {
    flex-wrap: wrap;
    row-gap: 0;
    min-height: 32px;
    background: var(--tint-1);
  }

  .spacer {
    flex-basis: 0;
  }

  .muted {
    min-height: 26px;
    background: none;
    font-size: var(--text-small);
  }
</style>
