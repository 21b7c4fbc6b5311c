<!-- The model's likeliest heads for the selected unit, and its likeliest relations to the present one, each under its key. -->
<script lang="ts">
  import { applies, commandNamed, run } from '../commands/table.ts';
  import { choiceKeys, choices } from './choices.svelte.ts';
  import { discourseEditor as editor } from './editor.svelte.ts';
  import { shortLabel } from './sets/labels.ts';

  const { arc, tree, text } = $derived(editor);
  const percent = (chance: number): string => (chance < 0.005 ? '<1%' : `${Math.round(100 * chance)}%`);

  function opening(unit: number): string {
    const [start, end] = tree.units[unit - 1].span;
    return text.slice(start, Math.min(end, start + 200));
  }
</script>

{#snippet choice(kind: keyof typeof choiceKeys, place: number, taken: boolean, chance: number, words: string, unit = 0)}
  {const key = $derived(choiceKeys[kind][place])}
  {const command = $derived(commandNamed(`unit-${kind}-${key}`))}
  <button
    class={['quiet', kind]}
    title={words}
    aria-pressed={taken}
    disabled={!applies(command)}
    data-key={key}
    onpointerdown={(event) => event.preventDefault()}
    onclick={() => run(command)}
  >
    <kbd>{key}</kbd>
    {#if unit}<b>{unit < editor.unit ? '↑' : '↓'}{unit}</b>{/if}
    <span class="clip"><bdi>{kind === 'relations' ? shortLabel(words) : words}</bdi></span>
    {#if chance > 0}<span class="chance">{percent(chance)}</span>{/if}
  </button>
{/snippet}

<div class="choices" aria-busy={choices.waiting}>
  <div role="group" aria-label="Likeliest heads">
    {#each choices.heads as { head, chance }, place (place)}
      {@render choice('heads', place, head === arc.head, chance, head ? opening(head) : 'The root', head)}
    {:else}
      <p class="muted">{choices.waiting ? 'Asking the model for its likeliest heads and relations…' : ''}</p>
    {/each}
  </div>
  <div class="labels" role="group" aria-label="Likeliest relations">
    {#each choices.relations as { relation, chance }, place (place)}
      {@render choice('relations', place, relation === arc.relation, chance, relation)}
    {:else}
      {#if arc.head && choices.heads.length > 0}
        <p class="muted">The model knows no label of {editor.set.title}. R finds one.</p>
      {/if}
    {/each}
  </div>
</div>

<style>
  .choices {
    flex: none;
    padding: 2px var(--space-1);
    border-top: 1px solid var(--border);
    background: var(--raised);
    font-size: var(--text-small);
  }

  [role='group'] {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 2px;
    align-items: center;
    height: 26px;
  }

  /* A long label takes the room that a short one leaves. */
  [role='group'].labels {
    grid-template-columns: repeat(5, minmax(0, auto));
  }

  p {
    grid-column: 1 / -1;
    padding: 0 var(--space-2);
  }

  button {
    gap: var(--space-1);
    min-height: 24px;
    padding: 0 var(--space-1);
  }

  .heads kbd {
    background: var(--accent);
    color: var(--surface);
  }

  b {
    font-weight: 600;
  }

  /* As in the rows, a long label loses its beginning. */
  .relations .clip {
    direction: rtl;
  }

  .chance {
    font-size: 11px;
  }

  [aria-pressed='false'] .chance {
    color: var(--muted);
  }
</style>
