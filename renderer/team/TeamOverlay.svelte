<!-- Keeps the team's state current, and holds the dialogs that need no project. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fileNameOf } from '../../core/formats/source.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { app } from '../app/app.svelte.ts';
  import { listen } from '../host/workspace.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { ask } from '../ui/question.svelte.ts';
  import { screenFor } from './graph-work.ts';
  import RestoreDialog from './release/RestoreDialog.svelte';
  import { team } from './team.svelte.ts';

  const close = (): void => (team.receipts = undefined);

  async function openAs(file: string, annotator: string): Promise<void> {
    const text = `You will leave this project, and the trees that you make in the package will be ${annotator}'s.`;
    if (!(await ask({ title: `Work as ${annotator}?`, text, action: 'Open the package' }))) return;
    close();
    await team.take([file], true);
  }

  $effect(() => listen('records', () => team.version++));
  $effect(() => listen('changed', ({ items }) => items ?? team.version++));
  $effect(() => {
    void [app.changes, team.version];
    untrack(() => void team.refresh());
  });
  $effect(() => {
    if (team.arriving && team.role && session.view) untrack(() => void team.arrive(team.role!));
  });
  $effect(() => {
    if (session.draft && app.screen !== screenFor([session.draft.task]))
      untrack(() => void session.open({ id: session.view!.item.id }));
  });
</script>

{#if team.receipts}
  <Dialog title="Work packages" width={720} onclose={close} onsubmit={close}>
    <table>
      <thead><tr><th>File</th><th>Result</th><th>Details</th></tr></thead>
      <tbody>
        {#each team.receipts as { file, outcome, message, opensAs }, at (at)}
          <tr>
            <td class="file">{fileNameOf(file)}</td>
            <td class={outcome}>{outcome === 'known' ? 'no change' : outcome}</td>
            <td>
              {message}
              {#if opensAs !== undefined}
                <button type="button" class="quiet" onclick={() => openAs(file, opensAs)}>Open as {opensAs}…</button>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#snippet footer()}<button class="primary">Done</button>{/snippet}
  </Dialog>
{/if}
{#if team.restoring}<RestoreDialog />{/if}

<style>
  td {
    vertical-align: top;
  }

  td:nth-child(2) {
    font-weight: 600;
    white-space: nowrap;
  }

  td button {
    display: block;
    margin-left: calc(-1px - var(--space-2));
    color: var(--accent);
  }

  .file {
    width: 32%;
    overflow-wrap: anywhere;
  }

  .merged {
    color: var(--good);
  }

  .stale {
    color: var(--caution);
  }

  .foreign,
  .damaged {
    color: var(--danger);
  }
</style>
