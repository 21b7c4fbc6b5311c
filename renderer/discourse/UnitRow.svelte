<script lang="ts">
  import type { Snippet } from 'svelte';
  import { awaitsReview, isSettled } from '../../core/discourse/tree.ts';
  import type { Span } from '../../core/text/span.ts';
  import { against } from '../compare/against.svelte.ts';
  import UnitMark from '../compare/UnitMark.svelte';
  import { choiceKeys, choices } from './choices.svelte.ts';
  import { discourseEditor as editor } from './editor.svelte.ts';
  import { finder, piecesOf } from './find.svelte.ts';
  import { paragraphAt } from './paragraphs.ts';
  import { shortLabel } from './sets/labels.ts';
  import { wordStarts } from './words.ts';

  /** `children` is drawn before the number: the arcs, or the indentation. */
  const { unit, proposed, children }: { unit: number; proposed: boolean; children: Snippet } = $props();
  const arc = $derived(editor.tree.units[unit - 1]);
  const starts = $derived(wordStarts(editor.text, arc.span));
  const wordAt = (at: number): Span => [starts[at], starts[at + 1] ?? arc.span[1]];
  const matches = $derived(finder.within(arc.span));
  const selected = $derived(unit === editor.unit);
  const foreign = $derived(editor.foreign.has(unit));
  const paragraph = $derived(editor.paragraphs.length > 1 ? paragraphAt(editor.paragraphs, unit) : undefined);
  const opens = $derived(!editor.nested && paragraph?.first === unit);
  /** Its paragraph is named where that begins, or in the outline where it hangs from another. */
  const named = $derived(
    editor.view === 'outline' ? !arc.head || paragraphAt(editor.paragraphs, arc.head) !== paragraph : opens,
  );
  const key = $derived(
    editor.picking ? undefined : choiceKeys.heads[choices.heads.findIndex(({ head }) => head === unit)],
  );
  const missing = $derived(arc.head === null ? 'no head' : arc.relation === '' ? 'no relation' : undefined);
</script>

<div
  class={[
    'unit',
    { opens: opens && unit > 1, settled: choices.offered && isSettled(arc) },
    { selected, proposed, head: unit === editor.arc.head, barred: !selected && editor.barred?.has(unit) },
  ]}
  role="listitem"
  aria-current={selected}
  data-unit={unit}
>
  {@render children()}
  <span class={['number', { doubtful: editor.doubtful.has(unit - 1) }]} data-grip={unit} title="Drag onto its head">
    {unit}
  </span>
  <span
    class={['arc', { review: awaitsReview(arc), danger: missing, foreign, wrong: against.units?.wrong.has(unit) }]}
    title={foreign ? `${arc.relation} is not in this relation set` : arc.relation}
    data-testid="arc"
  >
    <span class="label clip"><bdi>{missing ?? shortLabel(arc.relation)}</bdi></span>
    {#if arc.head}<span class="muted">{arc.head < unit ? '↑' : '↓'}{arc.head}</span>{/if}
    {#if key !== undefined}<kbd title="{key} takes this unit as the head">{key}</kbd>{/if}
  </span>
  <p>
    {#each starts as start, at (start)}{#if against.units}<UnitMark {unit} from={start} to={wordAt(at)[1]} />{/if}<span
        data-word={start}
        class={{ cursor: selected && start === editor.cursor }}
      >
        {#if matches.length === 0}
          {editor.text.slice(...wordAt(at))}
        {:else}
          {#each piecesOf(wordAt(at), matches) as { span, match } (span[0])}
            {#if match}
              <mark class={{ current: match === finder.matches[finder.current] }}>{editor.text.slice(...span)}</mark>
            {:else}{editor.text.slice(...span)}{/if}
          {/each}
        {/if}
      </span>{/each}
  </p>
  {#if editor.paragraphs.length > 1}<span class="paragraph muted">{named ? `¶${paragraph!.number}` : ''}</span>{/if}
</div>

<style>
  .unit {
    display: flex;
    min-height: 32px;
    padding-right: var(--space-3);
  }

  .unit:hover {
    background: var(--hover);
  }

  .unit.selected {
    background: var(--chosen);
  }

  .opens {
    box-shadow: inset 0 1px var(--border);
  }

  .paragraph {
    flex: none;
    width: 28px;
    font-size: 11px;
    line-height: 32px;
    text-align: right;
  }

  kbd {
    align-self: start;
    margin: 7px 0 0 auto;
    background: var(--accent);
    color: var(--surface);
  }

  .proposed {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }

  .barred > :is(span, p) {
    opacity: 0.35;
  }

  .number {
    flex: none;
    min-width: 30px;
    height: 20px;
    margin-top: 6px;
    border: 1px solid var(--border);
    border-radius: 4px;
    background: var(--raised);
    font: 600 11px / 18px var(--font);
    text-align: center;
    cursor: grab;
  }

  .settled .number {
    border-color: color-mix(in srgb, var(--good) 55%, var(--surface));
    background: color-mix(in srgb, var(--good) 16%, var(--surface));
  }

  .doubtful {
    outline: 1.5px dashed var(--caution);
    outline-offset: 1px;
  }

  .unit:is(.selected, .head) .number {
    border-color: var(--accent);
    color: var(--accent);
  }

  .unit.selected .number {
    background: var(--accent);
    color: var(--surface);
  }

  .arc {
    display: flex;
    flex: none;
    gap: var(--space-1);
    width: var(--label-width);
    padding: 0 var(--space-2);
    font-size: 11.5px;
    line-height: 32px;
  }

  /* A long label loses its beginning, which is the part that labels share. */
  .label {
    direction: rtl;
    font-weight: 500;
  }

  .review .label {
    color: var(--caution);
    text-decoration: underline dotted;
    text-underline-offset: 3px;
  }

  .wrong > span {
    color: var(--danger);
  }

  .foreign .label {
    color: var(--danger);
    text-decoration: underline wavy;
    text-underline-offset: 3px;
  }

  p {
    flex: 1;
    min-width: 0;
    padding: 5px 0;
    font-size: var(--text-large);
    line-height: 22px;
    overflow-wrap: anywhere;
  }

  /* Where a column of labels would leave the text no room, each stands above its unit. */
  @container units (width < 560px) {
    .unit {
      display: grid;
      grid-template: 26px 1fr / auto auto minmax(0, 1fr) auto;
    }

    .unit > :global(:first-child),
    .number {
      grid-row: span 2;
    }

    .arc {
      width: auto;
    }

    .paragraph {
      grid-area: 1 / 4;
    }

    kbd {
      margin-left: 0;
    }

    p {
      grid-area: 2 / 3 / 3 / 5;
      padding: 0 0 5px var(--space-2);
    }
  }

  mark {
    background: var(--tint-1);
    color: inherit;
  }

  mark.current {
    background: var(--caution);
    color: var(--surface);
  }

  p span:hover {
    box-shadow: -2px 0 var(--line);
  }

  p span.cursor {
    box-shadow: -2px 0 var(--accent);
  }
</style>
