<!-- How gold has labelled the connective of the selected clause or unit. -->
<script lang="ts">
  import { segmentRulesOf } from '../../../core/project/tasks.ts';
  import type { Precedent } from '../../../core/team/precedents.ts';
  import { editing } from '../../annotate/editing.svelte.ts';
  import { session } from '../../annotate/session.svelte.ts';
  import { call } from '../../host/workspace.ts';
  import { Answer } from '../../ui/answer.svelte.ts';
  import { team } from '../team.svelte.ts';

  const answer = new Answer<{ marker: string; precedents: Precedent[] }>();
  const item = $derived(session.view?.item.id);
  const marker = $derived(editing.editor?.marker());
  const precedents = $derived(answer.value?.marker === marker ? answer.value?.precedents : undefined);
  const total = $derived(precedents?.reduce((sum, { count }) => sum + count, 0));

  $effect(() => {
    void team.version;
    const asked = marker;
    if (item !== undefined && asked)
      void answer.take(
        call('precedents', { item, task: session.task, marker: asked }).then((found) => ({
          marker: asked,
          precedents: found,
        })),
      );
  });
</script>

{#if !marker}
  <p class="empty">
    Select a {session.task && segmentRulesOf(session.task).piece} with a connective to see how gold labels it.
  </p>
{:else if precedents?.length === 0}
  <p class="empty">No other item has “{marker}” in gold yet.</p>
{:else if precedents}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, which the keyboard must reach) -->
  <section aria-label="Precedents" tabindex="0">
    <h2>“{marker}” in gold</h2>
    {#each precedents as { relation, count, examples }, at (at)}
      <div class="row label">
        <strong>{relation}</strong>
        <span class="spacer"></span>
        <progress value={count} max={total} aria-label={relation}></progress>
        <span class="muted">{count.toLocaleString('en')} of {total?.toLocaleString('en')}</span>
      </div>
      {#each examples as example, index (index)}
        <p title={example.item}>{example.dependent} <span class="muted">→ {example.head}</span></p>
      {/each}
    {/each}
  </section>
{/if}

<style>
  section {
    flex: 1 1 0;
    padding: var(--space-3);
    overflow-y: auto;
  }

  .label {
    margin-top: var(--space-3);
  }

  progress {
    width: 70px;
  }

  section p {
    margin-top: var(--space-1);
    padding-left: var(--space-2);
    border-left: 2px solid var(--border);
  }
</style>
