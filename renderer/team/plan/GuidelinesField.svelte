<script lang="ts">
  import { onMount } from 'svelte';
  import { app } from '../../app/app.svelte.ts';
  import { choosePaths } from '../../files/choose.svelte.ts';
  import { call } from '../../host/workspace.ts';
  import { ask } from '../../ui/question.svelte.ts';
  import Rivals from '../../ui/Rivals.svelte';
  import { team } from '../team.svelte.ts';
  import { GuidelinesDraft } from './guidelines.svelte.ts';

  const draft = new GuidelinesDraft(app.project!.id);
  const stored = $derived(team.role?.guidelines ?? '');
  const { heads, rivals } = $derived(team.role?.guidelineVersions ?? { heads: [], rivals: [] });
  const text = $derived(draft.current?.text ?? stored);
  const overtaken = $derived(!!draft.current && draft.current.base !== stored && draft.current.base !== text);

  onMount(() => {
    if (rivals.length === 0) void draft.resume(stored);
  });
  $effect(() => {
    if (draft.current?.text === stored) draft.discard();
  });

  function leave(): void {
    if (!overtaken && rivals.length === 0) void draft.save();
  }

  async function load(): Promise<void> {
    const [path] = await choosePaths({ kind: 'file', title: 'Guidelines, as Markdown or plain text' });
    if (!path) return;
    const question = { title: 'Replace the guidelines?', text: `They will be those in ${path}.`, action: 'Replace' };
    if (text.trim() && !(await ask(question))) return;
    await call('saveGuidelines', { path });
    draft.discard();
  }
</script>

<svelte:window onbeforeunload={leave} />

<section>
  <h2>Guidelines</h2>
  <p class="muted">Markdown or plain text. Shown beside the tree, and carried in every package.</p>
  <Rivals
    subject="the guidelines"
    {rivals}
    describe={(value: string) => value}
    onkeep={({ value = '' }) => call('saveGuidelines', { text: value, seen: heads })}
  />
  <textarea
    hidden={rivals.length > 0}
    aria-label="Guidelines"
    rows="7"
    placeholder="# Our decisions"
    value={text}
    oninput={({ currentTarget }) => draft.type(currentTarget.value, stored)}
    onblur={leave}></textarea>
  <div class="row">
    <button onclick={load}>Load a file…</button>
    {#if overtaken}
      <span class="danger" role="alert">The project's guidelines have changed since you began this text.</span>
      <button onclick={() => draft.save()}>Replace them with it</button>
      <button onclick={() => draft.discard()}>Discard it</button>
    {:else if draft.current}
      <span class="muted">Goes into the project when you leave the field.</span>
    {/if}
  </div>
</section>

<style>
  textarea {
    width: min(100%, 760px);
    padding: var(--space-2);
    resize: vertical;
  }
</style>
