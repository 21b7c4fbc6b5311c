<!-- Under the layer tabs: what the campaign has to say about the open item. -->
<script lang="ts">
  import type { ItemTeam } from '../../../core/api/team.ts';
  import { isGraphTask, teamRulesOf, titleOfTask } from '../../../core/project/tasks.ts';
  import { session } from '../../annotate/session.svelte.ts';
  import { app } from '../../app/app.svelte.ts';
  import { comparison } from '../../graph/comparison.svelte.ts';
  import { call } from '../../host/workspace.ts';
  import { Answer } from '../../ui/answer.svelte.ts';
  import { closeDraft, editGold } from '../adjudication/draft.ts';
  import { editGraph } from '../graph-work.ts';
  import Remarks from '../Remarks.svelte';
  import { team } from '../team.svelte.ts';

  const answer = new Answer<ItemTeam & { item: string }>();
  const item = $derived(session.view?.item.id);
  const about = $derived(answer.value?.item === item ? answer.value : undefined);
  const { role } = $derived(team);
  const elsewhere = $derived(
    role?.member !== undefined && !role.leading && about?.assignees.includes(role.member) === false,
  );
  const graphs = $derived(about?.tasks.filter(isGraphTask) ?? []);
  /** The gold on show, if that is what is. */
  const gold = $derived.by(() => {
    const { source } = comparison.active;
    if (comparison.onScreen) return source?.kind === 'gold' ? { task: source.task, tree: source.graph } : undefined;
    return session.shown?.kind === 'gold' ? { task: session.task!, tree: session.tree(session.task!)! } : undefined;
  });
  // The annotator's own flag is on show already, so it comes here only once it has an answer.
  const exchanges = $derived(
    about?.exchanges.filter(({ remarks }) => remarks.some(({ author }) => !app.isOwn(author))) ?? [],
  );

  $effect(() => void (team.unaided = about?.unaided ? item : undefined));
  $effect(() => {
    void team.version;
    const id = item;
    if (id !== undefined && (role?.leading || role?.member !== undefined))
      void answer.take(call('itemTeam', { item: id }).then((found) => ({ ...found, item: id })));
  });
</script>

{#if session.draft}
  <p class="bar note">
    <span class="spacer">
      <strong>Editing gold.</strong> Accept to settle it; no annotator's {teamRulesOf(session.draft.task).noun} is changed.
    </span>
    <button class="quiet" onclick={closeDraft}>Discard the edit</button>
  </p>
{:else if role?.leading && gold}
  <p class="bar note">
    <span class="spacer">This is gold. An ordinary edit makes a copy in your own layer.</span>
    <button class="quiet" onclick={() => editGold(session.view!, gold.task, gold.tree)}> Edit gold </button>
  </p>
{:else if role?.package && !app.isOwn(role.package.annotator)}
  <p class="bar note">
    <span class="spacer">
      This package is {role.package.annotator}'s. You will be asked before trees made under another name are sent back.
    </span>
    <button class="quiet" onclick={() => call('setAnnotator', { name: role.package!.annotator })}>
      Work under that name
    </button>
  </p>
{:else if graphs.length > 0}
  <p class="bar note">
    <span class="spacer">
      The plan gives you this sentence's {graphs.map(titleOfTask).join(' and ')}{about?.unaided
        ? ', without suggestions'
        : ''}.
    </span>
    {#each graphs as task (task)}
      <button class="quiet" onclick={() => editGraph(task)}>Edit the {titleOfTask(task)}</button>
    {/each}
  </p>
{:else if about?.unaided}
  <p class="bar note">The plan gives you this item without suggestions.</p>
{:else if elsewhere}
  <p class="bar note">This item is not assigned to you.</p>
{/if}
{#if exchanges.length > 0 && !session.draft}
  <div class="exchanges" role="group" aria-label="Comments">
    {#each exchanges as exchange (`${item} ${exchange.annotator}`)}
      <Remarks item={exchange.item} annotator={exchange.annotator} remarks={exchange.remarks} />
    {/each}
  </div>
{/if}

<style>
  .note {
    min-height: 30px;
    background: var(--chosen);
  }

  .exchanges {
    display: grid;
    flex: none;
    gap: var(--space-1);
    max-height: 132px;
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
    border-bottom: 1px solid var(--border);
    background: var(--raised);
  }
</style>
