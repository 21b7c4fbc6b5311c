<script lang="ts">
  import { untrack } from 'svelte';
  import { preannotationJob, syntaxJob } from '../../core/api/suggest.ts';
  import { type Device, devices, languageNames } from '../../core/parse/model.ts';
  import { modelLayer } from '../../core/parse/suggestion.ts';
  import { counted } from '../../core/text/count.ts';
  import { app } from '../app/app.svelte.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { syntaxParsing } from '../silver/parsing.svelte.ts';
  import JobProgress from '../ui/JobProgress.svelte';
  import { models, purposeOf } from './models.svelte.ts';
  import { suggestsAlways } from './suggestions.svelte.ts';
  import Sections from './Sections.svelte';

  const deviceNames: Record<Device, string> = { auto: 'A GPU if one works', cpu: 'CPU', gpu: 'GPU' };
  const counts = $derived(app.project?.layers.find(({ name }) => name === modelLayer.name)?.counts);
  const suggested = $derived((counts?.clauses ?? 0) + (counts?.discourse ?? 0));
  const uses = $derived(
    Map.groupBy(
      models.state?.models ?? [],
      ({ task, language }) => `${languageNames[language]} ${task === 'clauses' ? 'sentences' : 'documents'}`,
    ),
  );

  async function chooseDevice(select: HTMLSelectElement): Promise<void> {
    // A device that does not work is not taken.
    await models.tryDevice(select.value as Device).finally(() => (select.value = models.state?.device ?? 'auto'));
  }

  $effect(() => untrack(() => void models.refresh().then(() => models.tryDevice())));
</script>

<Sections>
  <section>
    <h2>Suggestions</h2>
    <p>
      {suggested.toLocaleString('en')} of {counted(app.project?.itemCount ?? 0, 'item')} with a suggestion.
      <span class="muted">Suggestions have a layer of their own, and never replace a person's tree.</span>
    </p>
    <div class="row">
      {#if models.preannotating}
        <JobProgress title={preannotationJob} />
      {:else}
        <CommandButton id="preannotate" primary />
      {/if}
      {#if suggested > 0}<button onclick={() => models.reviewByDoubt()}>Review the most doubtful first</button>{/if}
    </div>
    <label class="row">
      <input type="checkbox" bind:checked={suggestsAlways.value} /> Suggest a tree for each item as I open it
    </label>
  </section>

  <section>
    <h2>Syntax</h2>
    <p>
      Each English sentence that has no parse gets a dependency tree (UD), a clause tree made from that by rule, and a
      semantic graph (SDG).
    </p>
    <div class="row">
      {#if syntaxParsing.running}<JobProgress title={syntaxJob} />{:else}<CommandButton
          id="parse-all-syntax"
          outlined
        />{/if}
    </div>
  </section>

  {#if models.state}
    {const { faults, device, ranOn, caution } = $derived(models.state)}
    <section>
      <h2>In use for this project</h2>
      {#each uses as [use, offered] (use)}
        <div class="use" role="radiogroup" aria-label={use}>
          <h3>{use}</h3>
          {#each offered as model (`${model.own} ${model.name}`)}
            <label class="row">
              <input type="radio" name={use} checked={model.chosen} onchange={() => models.choose(model)} />
              <strong>{model.name}</strong>
              <span class="muted">{purposeOf(model)}{model.own ? ' · in this project' : ''}</span>
              {#if model.proposedFor}
                <span class="proposed" title="The project's relation set is {model.proposedFor}">
                  Fits this project
                </span>
              {/if}
            </label>
          {/each}
        </div>
      {/each}
      {#each faults as fault (fault)}<p class="danger">{fault}</p>{/each}
      <div class="row">
        <button onclick={() => models.add()}>Add a model…</button>
        <span class="muted">Its folder is copied into the project.</span>
      </div>
    </section>

    <section>
      <h2>Device</h2>
      <div class="row">
        <select aria-label="Device" onchange={({ currentTarget }) => chooseDevice(currentTarget)} value={device}>
          {#each devices as value (value)}<option {value}>{deviceNames[value]}</option>{/each}
        </select>
        <span role="status">{ranOn ? `Running on the ${ranOn}.` : ''}</span>
        <span class="muted">No text leaves this computer.</span>
      </div>
      {#if caution}<p role="note">{caution}</p>{/if}
    </section>
  {/if}
</Sections>

<style>
  .use {
    display: grid;
    grid-template-columns: 140px minmax(0, 1fr);
    align-items: center;
    row-gap: var(--space-1);
  }

  .use label {
    grid-column: 2;
    min-height: 24px;
  }

  .proposed {
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--chosen);
    color: var(--accent);
    font-size: var(--text-small);
    white-space: nowrap;
  }

  strong {
    min-width: 96px;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
