<!-- The search form's fields about graphs. They count on Enter or on leaving, since a search reads every graph. -->
<script lang="ts">
  import type { StudyChoices } from '../../core/api/study.ts';
  import { call } from '../host/workspace.ts';
  import { search } from '../search/search.svelte.ts';
  import { Answer } from '../ui/answer.svelte.ts';
  import { labelOf } from './study.svelte.ts';

  const choices = new Answer<StudyChoices>();
  const sources = $derived(choices.value?.graphs ?? []);
  const fields = [
    { name: 'concept', title: 'Concept', example: 'want-01', wide: false },
    { name: 'role', title: 'Role', example: 'no :condition', wide: false },
    { name: 'edge', title: 'Edge', example: 'Between clauses, as :time; or want-01 :ARG0 *', wide: true },
  ] as const;

  function choose(label: string): void {
    const source = sources.find((own) => labelOf(own) === label);
    search.fields.graphs = source?.layer;
    search.fields.framework = source?.framework;
  }

  function chosen(): string {
    const { graphs: layer, framework } = search.fields;
    return layer && framework ? labelOf({ layer, framework }) : '';
  }

  void choices.take(call('studyChoices'));
</script>

{#if sources.length > 0}
  {#each fields as { name, title, example, wide } (name)}
    <label class={['field', { wide, first: name === 'concept' }]}>
      {title}
      <input
        maxlength="1000"
        placeholder={example}
        value={search.fields[name]}
        onchange={(event) => (search.fields[name] = event.currentTarget.value)}
      />
    </label>
  {/each}
  <label class="field wide">
    Graphs
    <select bind:value={chosen, choose}>
      <option value="">Gold, else people’s, else imported</option>
      {#each sources.map(labelOf) as label (label)}<option>{label}</option>{/each}
    </select>
  </label>
{/if}

<style>
  .first {
    grid-column: 1;
  }

  .wide {
    grid-column: span 2;
  }
</style>
