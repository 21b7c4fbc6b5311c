<script lang="ts">
  import { counted } from '../../../core/text/count.ts';
  import { session } from '../../annotate/session.svelte.ts';
  import { Preference } from '../../store/preference.svelte.ts';
  import { team } from '../team.svelte.ts';

  const seen = new Preference<readonly string[]>('seen-answers', []);
  const unseen = $derived(team.role?.answers.filter(({ id }) => !seen.value.includes(id)) ?? []);

  async function openAnswered(): Promise<void> {
    const answers = unseen;
    await session.openItems('Answered', [...new Set(answers.map(({ item }) => item))]);
    seen.value = [...seen.value, ...answers.map(({ id }) => id)];
  }
</script>

{#if unseen.length > 0}
  <button class="quiet" title="Open the items that the lead has written about" onclick={openAnswered}>
    {counted(unseen.length, 'new answer')}
  </button>
{/if}
{#if team.role?.package}
  <button class="quiet" title="Save your work as a package for the lead" onclick={() => team.sendBack()}>
    Send back…
  </button>
{/if}

<style>
  button {
    min-height: 22px;
    color: var(--accent);
  }
</style>
