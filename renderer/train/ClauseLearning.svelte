<script lang="ts">
  import { learningJob } from '../../core/api/learn.ts';
  import { languageNames } from '../../core/parse/model.ts';
  import { app } from '../app/app.svelte.ts';
  import JobProgress from '../ui/JobProgress.svelte';
  import Columns from './Columns.svelte';
  import { learning } from './learning.svelte.ts';
  import LearntModel from './LearntModel.svelte';

  $effect(() => {
    // A round changes the project many times, and its end brings the news.
    if (!learning.busy || !learning.loaded) void app.changes;
    void learning.refresh();
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void learning.start();
  }
</script>

{#if learning.state}
  {const { automatic, sources, languages } = $derived(learning.state)}
  <Columns>
    <form {onsubmit}>
      <fieldset disabled={learning.busy}>
        <legend>Trees</legend>
        {#if sources.length === 0}
          <p>There are no clause trees to learn from yet. Accept some sentences, or import an annotated corpus.</p>
        {:else}
          <table>
            <thead><tr><th>Layer</th><th>Language</th><th class="number">Trees</th></tr></thead>
            <tbody>
              {#each sources as source (source.key)}
                <tr>
                  <td>
                    <label class="row">
                      <input
                        type="checkbox"
                        checked={source.chosen}
                        onchange={({ currentTarget }) => learning.choose(source, currentTarget.checked)}
                      />
                      {source.layer}
                      {#if !source.accepted}<span class="muted">not checked here</span>{/if}
                    </label>
                  </td>
                  <td>{languageNames[source.language]}</td>
                  <td class="number">{source.trees.toLocaleString('en')}</td>
                </tr>
              {/each}
            </tbody>
          </table>
        {/if}
      </fieldset>
      <fieldset>
        <legend>Learning</legend>
        <p class="muted">
          The model learns where your trees differ from its own. It takes over only when it does better on trees that it
          has not seen, and then renews the suggestions that nobody has touched.
        </p>
        <label class="row">
          <input
            type="checkbox"
            checked={automatic}
            onchange={({ currentTarget }) => learning.setAutomatic(currentTarget.checked)}
          />
          Learn in the background as trees are accepted
        </label>
      </fieldset>
      <div class="row">
        {#if learning.busy}
          <JobProgress title={learningJob} />
        {:else}
          <button class="primary" disabled={!sources.some(({ chosen }) => chosen)}>Learn now</button>
          <span class="muted">You can go on annotating meanwhile.</span>
        {/if}
      </div>
    </form>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, which the keyboard must reach) -->
    <section aria-label="Learnt models" aria-live="polite" tabindex="0">
      {#each languages as progress (progress.language)}
        <LearntModel {progress} {automatic} />
      {:else}
        <p class="muted">The learning curve will appear here.</p>
      {/each}
    </section>
  </Columns>
{/if}
