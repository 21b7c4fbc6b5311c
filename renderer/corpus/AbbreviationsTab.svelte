<script lang="ts">
  import type { ProjectAbbreviations } from '../../core/api/abbreviations.ts';
  import { abbreviationsIn } from '../../core/text/abbreviations.ts';
  import { counted } from '../../core/text/count.ts';
  import { splitSentences, tokenise } from '../../core/text/tokenise.ts';
  import { app } from '../app/app.svelte.ts';
  import { call } from '../host/workspace.ts';
  import Page from '../team/Page.svelte';
  import { Answer } from '../ui/answer.svelte.ts';

  const stored = new Answer<ProjectAbbreviations>();
  const projectPath = $derived(app.project?.path);
  const savedList = $derived(stored.value?.abbreviations.join(' ') ?? '');
  let list = $derived(savedList);
  let trial = $state('Ask Insp. Lee about Mill v. Weir, 45 F.2d 101. He knows.');
  const rules = $derived({ abbreviations: abbreviationsIn(list) });
  const changed = $derived(rules.abbreviations.join(' ') !== savedList);
  const sentences = $derived(
    splitSentences(trial, rules).map((span) => {
      const text = trial.slice(...span);
      return tokenise(text, rules).map((token) => text.slice(...token));
    }),
  );

  $effect(() => {
    void projectPath;
    void stored.take(call('abbreviations'));
  });

  /** A save that fails leaves what was typed. */
  async function save(): Promise<void> {
    if (!changed || !stored.value) return;
    stored.value = await call('saveAbbreviations', { list, seen: [...stored.value.heads] });
  }
</script>

<Page>
  <section>
    <h2>This project’s abbreviations</h2>
    <p class="muted">
      Each stays one token and does not end a sentence. They count in text that you import or correct from now on;
      sentences already here stay as they are. Common ones, such as Dr., e.g. and Inc., are built in.
    </p>
    <label class="field">
      Abbreviations, parted by spaces
      <textarea
        rows="4"
        maxlength="100000"
        placeholder="None yet. Try Insp."
        disabled={!stored.value}
        bind:value={list}
        onblur={save}></textarea>
    </label>
    {#if stored.fault}
      <p class="danger" role="alert">{stored.fault}</p>
    {:else if stored.value}
      <p class="muted" role="status">
        {changed
          ? 'Saved when you leave the field'
          : `${counted(stored.value.abbreviations.length, 'abbreviation')} saved`}
      </p>
    {/if}
  </section>
  <section>
    <h2>Try them</h2>
    <label class="field">Some text<textarea rows="3" maxlength="5000" bind:value={trial}></textarea></label>
    <ol aria-label="Sentences and tokens">
      {#each sentences as words, at (at)}
        <li>
          {#each words as word, place (place)}<span>{word}</span>{/each}
        </li>
      {/each}
    </ol>
  </section>
</Page>

<style>
  .field,
  ol {
    width: min(100%, 760px);
  }

  textarea {
    resize: vertical;
  }

  ol {
    margin: 0;
    padding-left: var(--space-5);
    font-size: var(--text-large);
  }

  li::marker {
    color: var(--muted);
    font-size: var(--text-small);
  }

  li span {
    display: inline-block;
    margin: 0 var(--space-1) var(--space-2) 0;
    padding: 1px var(--space-1);
    border-radius: 4px;
    background: var(--hover);
  }
</style>
