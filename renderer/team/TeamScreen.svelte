<script lang="ts">
  import { progressTable } from '../../core/team/progress.ts';
  import type { TeamOverview } from '../../core/api/team.ts';
  import { app } from '../app/app.svelte.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { call } from '../host/workspace.ts';
  import { Answer } from '../ui/answer.svelte.ts';
  import AdjudicationTab from './adjudication/AdjudicationTab.svelte';
  import AgreementTab from './agreement/AgreementTab.svelte';
  import Comments from './Comments.svelte';
  import PackagesTab from './PackagesTab.svelte';
  import Page from './Page.svelte';
  import PlanTab from './plan/PlanTab.svelte';
  import ProgressTable from './plan/ProgressTable.svelte';
  import ReleaseTab from './release/ReleaseTab.svelte';
  import { tabs, team } from './team.svelte.ts';
  import TableHeading from '../ui/TableHeading.svelte';

  const answer = new Answer<TeamOverview>();
  const overview = $derived(answer.value);
  const { role } = $derived(team);
  const lead = (leading: boolean): Promise<void> => call('setLeading', { leading });

  $effect(() => {
    // While adjudicating, every decision is a change, and none of them moves anybody's progress.
    void [role, team.tab === 'Adjudication' ? team.version : app.changes];
    void answer.take(call('teamOverview'));
  });
</script>

<div class="bar">
  <h1>Team</h1>
  {#if role?.leading}
    <div class="row tabs" role="tablist" aria-label="Team">
      {#each tabs as tab (tab)}
        <button class="quiet" role="tab" aria-selected={team.tab === tab} onclick={() => (team.tab = tab)}>
          {tab}
        </button>
      {/each}
    </div>
    <span class="spacer"></span>
    <button class="quiet muted" title="Hide other people's trees from me again" onclick={() => lead(false)}>
      Stop leading
    </button>
  {:else if role?.member !== undefined || role?.package}
    <span class="muted spacer">
      {role.package ? `Work package ${role.package.number} for ${role.package.annotator}` : ''}
    </span>
    {#if role.package}
      <CommandButton id="open-package" label="Open a newer package…" />
      <CommandButton id="send-back" primary />
    {:else}
      <button class="quiet" onclick={() => lead(true)}>Lead this project</button>
      <CommandButton id="my-items" primary />
    {/if}
  {/if}
</div>
{#if answer.fault}
  <p class="empty danger" role="alert">{answer.fault}</p>
{:else if role && overview}
  {#if role.leading}
    {#if team.tab === 'Plan'}
      <PlanTab {overview} />
    {:else if team.tab === 'Packages'}
      <PackagesTab {overview} />
    {:else if team.tab === 'Comments'}
      <Page><Comments /></Page>
    {:else if team.tab === 'Agreement'}
      <AgreementTab {overview} />
    {:else if team.tab === 'Adjudication'}
      <AdjudicationTab {overview} />
    {:else}
      <ReleaseTab {overview} />
    {/if}
  {:else if role.member !== undefined || role.package}
    <Page>
      <section>
        <TableHeading table={() => progressTable(overview.progress)}>My progress</TableHeading>
        {#if overview.progress.length > 0}
          <ProgressTable rows={overview.progress} />
        {:else}
          <p class="muted">You have no items now: the lead has reassigned or withdrawn them. Your trees are kept.</p>
        {/if}
      </section>
      <Comments />
    </Page>
  {:else}
    <div class="empty">
      <h2>Annotate as a team, with no server</h2>
      {#if overview.annotators.length > 0}
        <p>
          The plan has {overview.annotators.join(', ')}. If you are one of them, click your name in the status bar and
          spell it so.
        </p>
      {/if}
      <p>
        A lead plans rounds, hands out work packages, measures agreement, adjudicates and releases.<br />
        Only a lead sees other people's trees.
      </p>
      <div class="row">
        <button class="primary" onclick={() => lead(true)}>Lead this project</button>
        <button onclick={() => team.choosePackages('files')}>Open a work package…</button>
      </div>
    </div>
  {/if}
{/if}

<style>
  .tabs {
    gap: 2px;
    margin-left: var(--space-3);
  }
</style>
