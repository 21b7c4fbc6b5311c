<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import type { TeamOverview } from '../../../core/api/team.ts';
  import type { Table } from '../../../core/score/table.ts';
  import { designSchema, namesIn, paperRounds } from '../../../core/team/plan.ts';
  import { counted } from '../../../core/text/count.ts';
  import { call } from '../../host/workspace.ts';
  import TaskSelect from '../TaskSelect.svelte';
  import FieldSelect from '../../metadata/FieldSelect.svelte';
  import ResultTable from '../../ui/ResultTable.svelte';
  import { Answer } from '../../ui/answer.svelte.ts';

  const { overview }: { overview: TeamOverview } = $props();
  const earlier = untrack(() => overview);
  const preview = new Answer<Table>();
  let people = $state(earlier.annotators.join(', '));
  let rounds = $state(structuredClone(earlier.rounds.length > 0 ? [{ ...paperRounds[2], share: 100 }] : paperRounds));
  let unaided = $state(25);
  let seed = $state(1);
  let stratify = $state<string>();
  const graphs = $derived(new Map(overview.unplannedGraphs.filter(([, items]) => items > 0)));
  let task = $state(earlier.unplanned > 0 ? undefined : earlier.unplannedGraphs.find(([, items]) => items > 0)?.[0]);
  const unplanned = $derived(task ? (graphs.get(task) ?? 0) : overview.unplanned);
  const design = $derived(
    designSchema.safeParse({ annotators: namesIn(people), rounds, unaided, seed, stratify, task }).data,
  );
  const fault = $derived(
    design ? preview.fault : 'Shares are percentages from 0 to 100, and the seed is a whole number.',
  );

  $effect(() => {
    const asked = design?.annotators.length ? design : undefined;
    const timer = setTimeout(() => preview.take(Promise.resolve(asked && call('previewPlan', asked))), 150);
    return () => clearTimeout(timer);
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (design) void call('plan', design);
  }
</script>

<section>
  <h2>Plan {counted(unplanned, earlier.rounds.length > 0 ? 'remaining item' : 'item')}</h2>
  <div class="columns">
    <form {onsubmit}>
      <label class="field">
        Annotators<textarea rows="2" placeholder="Names, parted by commas" bind:value={people}></textarea>
      </label>
      {#if graphs.size > 0}
        <label class="field">What they annotate<TaskSelect tasks={[...graphs.keys()]} bind:task /></label>
      {/if}
      <div class="rounds">
        <span></span>
        <span class="muted">% of the items</span>
        <span class="muted">% annotated twice</span>
        <span></span>
        {#each rounds as round, at (round)}
          {const name = $derived(`Round ${overview.nextRound + at}`)}
          <span>{name}</span>
          <input
            type="number"
            min="0"
            max="100"
            step="any"
            aria-label="{name}: % of the items"
            bind:value={round.share}
          />
          <input
            type="number"
            min="0"
            max="100"
            step="any"
            aria-label="{name}: % annotated twice"
            bind:value={round.double}
          />
          <button
            type="button"
            class="quiet"
            aria-label="Remove {name}"
            disabled={rounds.length === 1}
            onclick={() => rounds.splice(at, 1)}
          >
            <X size={14} />
          </button>
        {/each}
      </div>
      <div class="row numbers">
        <label class="field" title="Two people who accept one suggestion agree trivially">
          % of the overlap without suggestions
          <input type="number" min="0" max="100" step="any" bind:value={unaided} />
        </label>
        <label class="field">Seed<input type="number" bind:value={seed} /></label>
      </div>
      <FieldSelect title="Give every round and person the same mix of" bind:value={stratify} />
      <div class="row">
        <button class="primary" disabled={!design || !preview.value}>Make the plan</button>
        <button type="button" onclick={() => rounds.push({ share: 10, double: 10 })}>Add a round</button>
      </div>
    </form>
    {#if fault}
      <p class="danger" role="alert">{fault}</p>
    {:else if preview.value}
      <ResultTable table={preview.value} />
    {:else}
      <p class="muted">Name the annotators to see what each would get.</p>
    {/if}
  </div>
</section>

<style>
  .columns {
    display: grid;
    grid-template-columns: 400px minmax(0, 1fr);
    align-items: start;
    gap: calc(2 * var(--space-5));
    width: 100%;
  }

  form {
    display: grid;
    gap: var(--space-3);
  }

  textarea {
    padding: var(--space-1) var(--space-2);
    resize: vertical;
  }

  .rounds {
    display: grid;
    grid-template-columns: auto 1fr 1fr auto;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }

  .rounds .muted {
    font-size: var(--text-small);
  }

  input {
    width: 100%;
  }

  .numbers {
    display: grid;
    grid-template-columns: 2fr 1fr;
  }
</style>
