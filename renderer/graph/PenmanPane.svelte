<!-- The AMR as text. What is typed is checked at once, and becomes an edit on leaving the pane or with Ctrl+Enter. -->
<script lang="ts" module>
  import { SvelteMap } from 'svelte/reactivity';

  /** Text that has not become an edit, with the text that it started from. It outlasts a visit to another sentence. */
  const drafts = new SvelteMap<string, { text: string; from: string }>();
</script>

<script lang="ts">
  import { parseDraft, printDraft } from '../../core/formats/graph/penman/draft.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { app } from '../app/app.svelte.ts';
  import type { GraphView } from './graph-view.svelte.ts';

  const { view }: { view: GraphView } = $props();
  const lineHeight = 18;
  let field: HTMLTextAreaElement;
  let scrolled = $state(0);
  const key = $derived(JSON.stringify([app.project?.id, session.view?.item.id, view.source?.task]));
  const printed = $derived(view.graph ? printDraft(view.graph) : '');
  const draft = $derived(drafts.get(key));
  const read = $derived(draft && view.graph && parseDraft(view.graph, draft.text));
  const error = $derived(read?.ok === false ? read : undefined);
  const outdated = $derived(!!draft && draft.from !== printed);

  function oninput(): void {
    if (field.value === printed) drafts.delete(key);
    else drafts.set(key, { text: field.value, from: draft?.from ?? printed });
  }

  async function apply(): Promise<void> {
    const applied = key;
    if (!read?.ok) return;
    const same = printDraft(read.tree) === printed;
    if (same || (await view.edit(read.tree, -1, `Edit the ${view.name} as text`))) drafts.delete(applied);
  }

  function showError(): void {
    const start = field.value.split('\n', (error?.line ?? 1) - 1).reduce((sum, line) => sum + line.length + 1, 0);
    field.focus();
    field.setSelectionRange(start, start);
    field.scrollTop = ((error?.line ?? 1) - 4) * lineHeight;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (error) showError();
    else void apply();
  }

  /** Going to another window is not leaving the pane. */
  function onblur(): void {
    if (document.activeElement !== field && !outdated) queueMicrotask(() => void apply());
  }
</script>

<div class="penman">
  <div class="text" style:--line-height="{lineHeight}px">
    {#if error?.line}<div class="faulty" style:top="{8 + (error.line - 1) * lineHeight - scrolled}px"></div>{/if}
    <textarea
      aria-label="PENMAN"
      aria-invalid={!!error}
      spellcheck="false"
      autocapitalize="off"
      wrap="off"
      placeholder="(w / want-01 :ARG0 (b / boy))"
      value={draft?.text ?? printed}
      bind:this={field}
      onscroll={() => (scrolled = field.scrollTop)}
      {oninput}
      {onkeydown}
      {onblur}></textarea>
  </div>
  {#if draft}
    <!-- A click here must not count as leaving the pane. -->
    <div
      class="row state"
      role="status"
      onmousedowncapture={(event) => {
        event.preventDefault();
        event.stopPropagation();
      }}
    >
      {#if error}
        <button class="quiet danger spacer" onclick={showError}>
          {error.line ? `Line ${error.line}: ` : ''}{error.reason}
        </button>
      {:else}
        <span class="muted spacer">
          {outdated ? 'The graph has changed since; this would replace it.' : 'Not applied yet.'}
        </span>
        <button class="quiet" title="Ctrl+Enter" onclick={apply}>Apply</button>
      {/if}
      <button class="quiet" onclick={() => drafts.delete(key)}>Discard</button>
    </div>
  {/if}
</div>

<style>
  .penman {
    display: flex;
    flex: 0 0 42%;
    flex-direction: column;
    min-width: 0;
    border-left: 1px solid var(--border);
  }

  .text {
    position: relative;
    flex: 1;
    contain: strict;
  }

  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    padding: 8px;
    border: 0;
    border-radius: 0;
    outline-offset: -2px;
    background: none;
    font:
      12px / var(--line-height) ui-monospace,
      Menlo,
      Consolas,
      'DejaVu Sans Mono',
      'Noto Sans SC Variable',
      monospace;
    resize: none;
  }

  .faulty {
    position: absolute;
    width: 100%;
    height: var(--line-height);
    border-left: 3px solid var(--danger);
    background: color-mix(in srgb, var(--danger) 14%, transparent);
  }

  .state {
    gap: 0;
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--border);
    font-size: var(--text-small);
  }

  .danger {
    justify-content: start;
    height: auto;
    text-align: left;
    white-space: normal;
  }
</style>
