<!-- Under the layer tabs: the offer of a tree, or what the model doubts in the one that it gave. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { rulesOf } from '../../core/project/tasks.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { app } from '../app/app.svelte.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { leaveControl } from '../commands/field.ts';
  import { syntaxParsing } from '../silver/parsing.svelte.ts';
  import { team } from '../team/team.svelte.ts';
  import { models, purposeOf } from './models.svelte.ts';
  import { suggestions, suggestsAlways } from './suggestions.svelte.ts';

  const perPage = 12;
  const { doubts, visited, model, successor, waiting } = $derived(suggestions);
  const first = $derived(Math.max(0, visited - (visited % perPage)));
  const fromBlank = $derived(
    session.versions.every(({ own, revision: { task, status, tree } }) =>
      own ? status === 'in-progress' : tree && rulesOf(task).isSegmentation(tree),
    ),
  );
  const { serving, inUse } = $derived(models);
  const aided = $derived(team.unaided !== suggestions.item);
  const project = $derived(app.project?.id);

  $effect(() => void (project && models.refresh()));

  $effect(() => suggestions.mark());

  $effect(() => {
    if (suggestsAlways.value && suggestions.item !== undefined) void untrack(() => suggestions.suggestAhead());
  });
</script>

{#if model !== undefined || (fromBlank && inUse && aided) || waiting}
  <div class="bar" role="group" aria-label="Suggestion" aria-busy={waiting}>
    {#if model === undefined}
      <span class="muted">{waiting ? 'Parsing…' : 'A model can draft this tree.'}</span>
      {#if inUse && session.task === 'discourse'}
        <select
          aria-label="Model"
          value={serving.indexOf(inUse)}
          onchange={({ currentTarget }) => models.choose(serving[+currentTarget.value]).finally(leaveControl)}
        >
          {#each serving as other, at (at)}<option value={at}>{other.name}, {purposeOf(other)}</option>{/each}
        </select>
      {/if}
      <span class="spacer"></span>
      <CommandButton id="suggest" label="Suggest" />
      <CommandButton id="preannotate" label="Pre-annotate all" />
    {:else}
      <span
        class="muted"
        title={serving
          .filter(({ name }) => name === model)
          .map(purposeOf)
          .at(0)}
      >
        Model {model}
        {doubts.length > 0 ? 'doubts' : 'has no doubts here'}
      </span>
      <div class="row spacer doubts">
        {#each doubts.slice(first, first + perPage) as doubt, at (`${doubt.about} ${doubt.at}`)}
          {const current = $derived(first + at === visited)}
          <button
            class="quiet"
            title="The chance that this is wrong, by the model’s own estimate"
            aria-current={current}
            onclick={() => suggestions.visit(doubt)}
            {@attach (button) => void (current && button.scrollIntoView({ block: 'nearest', inline: 'nearest' }))}
          >
            {doubt.question} <b>{Math.round(100 * doubt.chance)}%</b> <span class="muted">risk of error</span>
          </button>
        {/each}
      </div>
      {#if doubts.length > 0}
        <CommandButton id="next-doubt" label={doubts.length > 1 ? `Next of ${doubts.length}` : 'Go to it'} />
      {/if}
      {#if successor !== undefined && aided}<CommandButton id="suggest" label="Suggest with {successor}" />{/if}
    {/if}
    {#if session.shown}<CommandButton id="reparse" label="Parse again" />{/if}
    {#if syntaxParsing.wanted}<CommandButton id="parse-syntax" label="Syntax" />{/if}
  </div>
{/if}

<style>
  .bar {
    gap: var(--space-1);
    min-height: 30px;
    font-size: var(--text-small);
    white-space: nowrap;
  }

  .bar :global(button),
  select {
    min-height: 24px;
  }

  select {
    min-width: 0;
  }

  .doubts {
    gap: 0;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: none;
    mask-image: linear-gradient(to left, transparent, black 24px);
  }

  b {
    border-bottom: 1.5px dashed var(--caution);
    font-weight: 600;
  }
</style>
