<!-- The field for a graph's typed edits, with its completions above it. -->
<script lang="ts">
  import { isBilexical } from '../../core/graph/graph.ts';
  import { session } from '../annotate/session.svelte.ts';
  import type { GraphView } from './graph-view.svelte.ts';

  const { view }: { view: GraphView } = $props();
  const id = $props.id();
  const { line, graph } = $derived(view);
  let focused = $state(false);
  const offered = $derived(focused && !line.refusal ? line.completions : []);
  /** The completion that the arrows have reached. Until they do, Enter takes the line as typed. */
  let reached: number | undefined = $derived(void offered);
  const example = $derived.by(() => {
    if (isBilexical(graph!)) return 'Head, label, dependent: 3 ARG1 2 · del 3 2 · top 3';
    return graph!.nodes.length === 0
      ? 'Type the top concept, or click a word'
      : 'w :ARG0 boy · rename b girl · move b to g · del b';
  });

  function step(by: 1 | -1): void {
    if (offered.length > 0) reached = ((reached ?? (by > 0 ? -1 : 0)) + by + offered.length) % offered.length;
    else if (!line.text) view.step(by);
  }

  /** With nothing typed, the field passes on the keys of the screen. */
  function actionOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): (() => unknown) | undefined {
    const [mod, letter] = [ctrlKey || metaKey, key.toLowerCase()];
    if (key === 'Enter' && reached !== undefined) return () => line.complete(offered[reached!], true);
    if (key === 'Enter') return () => (mod && !line.text.trim() ? view.accept() : line.run());
    if (key === 'Tab' && !shiftKey && offered.length > 0) return () => line.complete(offered[reached ?? 0], false);
    if (key === 'ArrowDown' || key === 'ArrowUp') return () => step(key === 'ArrowDown' ? 1 : -1);
    if (line.text) return key === 'Escape' ? () => line.clear() : undefined;
    if (key === 'PageDown' || key === 'PageUp') return () => session.step(key === 'PageDown' ? 1 : -1);
    if (mod && /^[yz]$/.test(letter)) return () => session.restore(letter === 'y' || shiftKey ? 'redo' : 'undo');
    return undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    void action();
  }

  function follow({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    line.caret = currentTarget.selectionStart ?? 0;
  }
</script>

<div class="row line">
  <input
    class="spacer"
    role="combobox"
    aria-label="Edit the {view.name}"
    aria-expanded={offered.length > 0}
    aria-controls={id}
    aria-activedescendant={reached === undefined ? undefined : `${id}-${reached}`}
    aria-invalid={!!line.refusal}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    maxlength="2000"
    placeholder={example}
    bind:this={line.field}
    bind:value={line.text}
    oninput={(event) => {
      line.refusal = undefined;
      follow(event);
    }}
    onkeyup={follow}
    onclick={follow}
    onfocus={() => (focused = true)}
    onblur={() => (focused = false)}
    {onkeydown}
  />
  <button disabled={!line.text.trim()} onclick={() => line.run()}>Do<kbd>Enter</kbd></button>
  <div
    {id}
    class={['offered', { labels: isBilexical(graph!) }]}
    role="listbox"
    aria-label="Completions"
    hidden={offered.length === 0}
  >
    {#each offered as completion, at (completion.text)}
      <!-- svelte-ignore a11y_click_events_have_key_events (the field has the keys) -->
      <div
        id="{id}-{at}"
        role="option"
        tabindex="-1"
        aria-selected={at === reached}
        onmousedown={(event) => event.preventDefault()}
        onclick={({ detail }) => detail < 2 && line.complete(completion, true)}
        {@attach (option) => void (at === reached && option.scrollIntoView({ block: 'nearest' }))}
      >
        <b>{completion.text}</b>
        {completion.meaning ?? ''}
        {#if at === (reached ?? 0)}<kbd>Tab</kbd>{/if}
        {#if completion.roles}
          <div class="muted">
            {Object.entries(completion.roles)
              .map(([role, meaning]) => `:${role} ${meaning}`)
              .join(' · ')}
          </div>
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .line {
    position: relative;
    gap: var(--space-1);
  }

  input {
    min-width: 0;
  }

  .offered {
    position: absolute;
    left: 0;
    bottom: calc(100% + 2px);
    z-index: 2;
    width: min(100%, 520px);
    max-height: min(32vh, 250px);
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  /* In one row, so that the words and their numbers stay in sight. */
  .labels:not([hidden]) {
    display: flex;
    width: 100%;
    overflow-x: auto;
    white-space: nowrap;
  }

  .labels kbd {
    display: none;
  }

  [role='option'] {
    padding: 3px var(--space-2);
    cursor: pointer;
  }

  [role='option']:hover {
    background: var(--hover);
  }

  [role='option'][aria-selected='true'] {
    background: var(--chosen);
  }

  [role='option'] kbd {
    float: right;
  }
</style>
