<script lang="ts">
  import { describeDiagnostic } from '../../core/formats/format.ts';
  import { counted } from '../../core/text/count.ts';
  import { call } from '../host/workspace.ts';
  import { outbox, saving } from '../store/saving.svelte.ts';
  import { ask } from '../ui/question.svelte.ts';
  import { app } from './app.svelte.ts';
  import { features } from './feature.ts';
  import { notify } from './notices.svelte.ts';

  const extras = features.flatMap((feature) => feature.status ?? []);
  const damage = $derived(app.project?.damage ?? []);
  const { waiting, fault, elsewhere } = $derived(saving.state);

  async function discard(project: string, count: number): Promise<void> {
    const text = `${counted(count, 'edit')} will be lost for good. If the project has moved, open it from its new place instead.`;
    if (await ask({ title: 'Discard the unsaved edits', text, action: 'Discard' })) await outbox.discard(project);
  }
</script>

<footer class={['row', { failing: fault }]}>
  {#if fault}
    <strong role="alert" class="clip" title={fault}>
      Not saved yet ({counted(waiting, 'edit')} kept, trying again): {fault}
    </strong>
    <span class="spacer"></span>
    <button class="quiet" onclick={() => outbox.flush()}>Try now</button>
  {:else if app.project}
    <span class="clip" title={app.project.path}>{app.project.name}</span>
    {const { done, all } = $derived(
      app.project.assigned ?? { done: app.ownLayer?.done ?? 0, all: app.project.itemCount },
    )}
    <span>{done.toLocaleString('en')} of {all.toLocaleString('en')} done</span>
    {#if damage.length > 0}
      <button
        class="quiet danger"
        onclick={() => notify(damage.slice(0, 3).map(describeDiagnostic).join(' '), 'error')}
      >
        {counted(damage.length, 'damaged line')} in the project
      </button>
    {/if}
    <span class="spacer"></span>
    {#each app.jobs as { id, title, progress } (id)}
      <label class="row">
        {title}{#if progress === undefined}<progress></progress>{:else}<progress value={progress}></progress>{/if}
      </label>
      <button class="quiet" onclick={() => call('cancelJob', { id })}>Stop</button>
    {/each}
    {#each extras as Extra, at (at)}<Extra />{/each}
    {#if app.annotator}
      <button class="quiet" title="Change annotator" onclick={() => (app.dialog = 'name')}>{app.annotator}</button>
    {/if}
    {#if elsewhere.length === 0}<span class="saved" data-testid="saving">{waiting > 0 ? 'Saving…' : 'Saved'}</span>{/if}
  {/if}
  {#each elsewhere as { project, place, waiting } (project)}
    <strong role="alert" class="clip unsaved" title={place?.path}>
      Not saved: {counted(waiting, 'edit')} to {place ? `“${place.name}”` : 'another project'}, kept until it is opened
    </strong>
    {#if place}<button class="quiet" onclick={() => call('openProject', { path: place.path })}>Open it</button>{/if}
    <button class="quiet" onclick={() => discard(project, waiting)}>Discard…</button>
  {/each}
</footer>

<style>
  footer {
    grid-area: 2 / 1 / 3 / 3;
    gap: var(--space-4);
    height: 26px;
    contain: strict;
    padding: 0 var(--space-3);
    border-top: 1px solid var(--border);
    background: var(--raised);
    color: var(--muted);
    font-size: var(--text-small);
    white-space: nowrap;
  }

  footer :global(button) {
    min-height: 22px;
  }

  .failing {
    background: var(--danger);
    color: var(--surface);
  }

  footer:not(.failing) .unsaved {
    color: var(--danger);
  }

  .saved {
    width: 50px;
    text-align: right;
  }
</style>
