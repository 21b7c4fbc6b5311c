<script lang="ts">
  import { sourceKey, trainingJob } from '../../core/api/train.ts';
  import { languageNames } from '../../core/parse/model.ts';
  import { app } from '../app/app.svelte.ts';
  import { relationSets } from '../discourse/sets/sets.svelte.ts';
  import JobProgress from '../ui/JobProgress.svelte';
  import Columns from './Columns.svelte';
  import TrainedModel from './TrainedModel.svelte';
  import { methods, training } from './training.svelte.ts';

  $effect(() => {
    void app.changes;
    void training.refresh();
  });

  const busy = $derived(training.busy);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void training.start();
  }
</script>

{#if training.sources?.length === 0}
  <div class="empty">
    <p>There are no discourse trees to learn from yet.</p>
    <p>Accept some documents, or import an annotated corpus.</p>
    <button onclick={() => (app.screen = 'annotate')}>Annotate</button>
  </div>
{:else if training.sources}
  <Columns>
    <form {onsubmit}>
      <fieldset disabled={busy}>
        <legend>Trees</legend>
        <table>
          <thead>
            <tr>
              <th>Layer</th><th>Language</th><th>Relations</th>
              <th class="number">Documents</th><th class="number">Units</th>
            </tr>
          </thead>
          <tbody>
            {#each training.sources as source (sourceKey(source))}
              <tr>
                <td>
                  <label class="row">
                    <input
                      type="checkbox"
                      bind:checked={() => training.isChosen(source), (chosen) => training.choose(source, chosen)}
                    />
                    {source.layer}
                    {#if !source.accepted}<span class="muted">
                        {source.unreviewed ? 'not checked: has arcs to review' : 'not checked here'}
                      </span>{/if}
                  </label>
                </td>
                <td>{languageNames[source.language]}</td>
                <td>{relationSets.named(source.relationSet).title}</td>
                <td class="number">{source.documents.toLocaleString('en')}</td>
                <td class="number">{source.units.toLocaleString('en')}</td>
              </tr>
            {/each}
          </tbody>
        </table>
        <label class="row">
          <input
            type="checkbox"
            disabled={training.mixed}
            bind:checked={() => training.unified, (unified) => (training.wantsUnified = unified)}
          />
          Use the unified labels
          {#if training.mixed}<span class="muted">since these trees have different relation sets</span>{/if}
        </label>
      </fieldset>
      <fieldset disabled={busy}>
        <legend>Parser</legend>
        {#each Object.entries(methods) as [kind, description] (kind)}
          <label class="method">
            <input type="radio" name="parser" value={kind} bind:group={training.parser} />
            <strong>{kind}</strong>
            <span class="muted">{description}</span>
          </label>
        {/each}
      </fieldset>
      <div class="row">
        {#if busy}
          <JobProgress title={trainingJob} />
        {:else}
          <button class="primary" disabled={training.chosen.length === 0}>Train</button>
          <span class="muted">It runs in the background, so you can go on annotating.</span>
        {/if}
      </div>
    </form>
    <section aria-label="Trained models" aria-live="polite">
      {#each training.models as model (model.name)}
        <TrainedModel {model} />
      {:else}
        <p class="empty">
          A fifth of the documents is set aside to score the parser, and its scores appear here. It is then trained on
          them all, and makes the suggestions for this project.
        </p>
      {/each}
    </section>
  </Columns>
{/if}

<style>
  .method {
    display: grid;
    grid-template-columns: auto 76px 1fr;
    align-items: baseline;
    gap: var(--space-2);
  }

  .empty {
    max-width: 420px;
    align-self: center;
  }
</style>
