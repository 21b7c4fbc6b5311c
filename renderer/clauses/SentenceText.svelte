<!-- The sentence, tinted by clause. Words are clicked and dragged over; the gaps between them split and merge. -->
<script lang="ts">
  import { clausePaint, tintPaint } from '../../core/draw/palette.ts';
  import { clausesOf, clausesUnder, isClause } from '../../core/hca/tree.ts';
  import { type Item, languageOf } from '../../core/text/item.ts';
  import { indicesOf } from '../../core/text/span.ts';
  import { countOnce } from '../commands/clicks.ts';
  import { isDrag, type Point } from '../commands/drag.ts';
  import { against } from '../compare/against.svelte.ts';
  import { clauseEditor as editor } from './editor.svelte.ts';

  const { item }: { item: Item } = $props();
  const pieces = $derived(
    clausesOf(editor.tree)
      .flatMap(({ ranges }, clause) => ranges.map((range) => ({ clause, start: range[0], tokens: indicesOf([range]) })))
      .sort((a, b) => a.start - b.start),
  );
  const roles = $derived(
    new Map(editor.tree.markers.flatMap(({ range, role }) => indicesOf([range]).map((at) => [at, role]))),
  );
  const clausesAt = (node: number | undefined): number[] =>
    node === undefined || !editor.tree.nodes[node]
      ? []
      : isClause(editor.tree.nodes[node])
        ? [node]
        : clausesUnder(editor.tree, node);
  const selected = $derived(clausesAt(editor.picking?.target ?? editor.node));
  const pointed = $derived(clausesAt(editor.pointed));
  const chosen = $derived(editor.range[1] - editor.range[0] > 1 ? indicesOf([editor.range]) : []);
  const hints = $derived(new Map(editor.picking ? [] : editor.hints.map((gap, at) => [gap, at + 1])));
  let text: HTMLElement;
  /** What the pointer went down on. */
  let held: { readonly from: Point; readonly boundary?: number; readonly word?: number } | undefined;

  function targetOf(event: Event): { word?: number; gap?: number } {
    const target = (event.target as HTMLElement).closest<HTMLElement>('[data-word], [data-gap], [data-start]');
    const { start, word = start, gap } = target?.dataset ?? {};
    return { word: word === undefined ? undefined : +word, gap: gap === undefined ? undefined : +gap };
  }

  /** The offset in the text that is about under the pointer, within a word. */
  function offsetAt({ clientX }: MouseEvent, word: number): number {
    const { left, width } = text.querySelector(`[data-word="${word}"]`)!.getBoundingClientRect();
    const [start, end] = item.tokens[word];
    return start + ((end - start) * (clientX - left)) / width;
  }

  function onpointerdown(event: PointerEvent): void {
    const { word, gap } = targetOf(event);
    const token = word ?? gap;
    if (event.button || token === undefined) return;
    const clause = editor.owners[token];
    if (picks(event, token)) return;
    if (event.altKey && word !== undefined) return editor.moveInside(word, offsetAt(event, word));
    editor.moveTo(token, event.shiftKey);
    const atBoundary = word === undefined && token > 0 && clause !== editor.owners[token - 1];
    held = { from: event, word, boundary: atBoundary ? token : undefined };
  }

  function picks({ shiftKey }: MouseEvent, token: number): boolean {
    return !!editor.picking || (shiftKey && editor.owners[token] !== editor.node);
  }

  function onclick(event: MouseEvent): void {
    const { word, gap } = targetOf(event);
    const token = word ?? gap;
    if (token === undefined || !picks(event, token)) return;
    countOnce(event);
    editor.pick(editor.owners[token], editor.picking?.purpose ?? 'merge');
  }

  function onpointermove(event: PointerEvent): void {
    const { word, gap } = targetOf(event);
    editor.pointed = editor.owners[word ?? gap ?? -1];
    if (held?.word === undefined || word === undefined || word === editor.cursor) return;
    if (isDrag(held.from, event)) editor.moveTo(word, true);
  }

  function onpointerup(event: PointerEvent): void {
    const from = held && isDrag(held.from, event) ? held.boundary : undefined;
    held = undefined;
    if (from === undefined) return;
    const { word, gap } = targetOf(event);
    const to = gap ?? (word === undefined ? from : word < from ? word : word + 1);
    if (to !== from) editor.moveBoundary(from, to);
  }

  function ondblclick(event: MouseEvent): void {
    const { word, gap } = targetOf(event);
    if (gap) return editor.toggleGap(gap);
    // In Chinese there is a gap between any two characters.
    if (word === undefined || editor.picking || !/^\p{Script=Han}{2,}$/u.test(editor.words[word])) return;
    const offset = offsetAt(event, word);
    const nearest = Math.round(offset);
    if (Math.abs(offset - nearest) > 0.25 || item.tokens[word].includes(nearest)) return;
    editor.moveInside(word, nearest);
    void editor.toggleAtCursor();
  }

  $effect(() => {
    void [editor.cursor, item];
    // In the frame, whose layout it then shares.
    const frame = requestAnimationFrame(() => {
      if (text.scrollHeight > text.clientHeight) text.querySelector('.cursor')?.scrollIntoView({ block: 'nearest' });
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

{#snippet gapBefore(at: number)}
  <span
    class={['gap', editor.doubts.gaps.includes(at) && 'doubtful']}
    data-gap={at}
    data-hint={hints.get(at)}
    data-mark={against.clauses?.boundaries.get(item.tokens[at][0])}
  >
    {item.tokens[at - 1][1] === item.tokens[at][0] ? '' : ' '}
  </span>
{/snippet}

<svelte:window {onpointerup} onpointercancel={() => (held = undefined)} />

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the command table gives the same choices as keys) -->
<div
  bind:this={text}
  class={['text', { long: item.tokens.length > 60 }]}
  role="application"
  aria-label="Sentence"
  lang={languageOf(item.text)}
  {onpointerdown}
  {onpointermove}
  {onclick}
  onpointerleave={() => (editor.pointed = undefined)}
  {ondblclick}
>
  <!-- Keyed by place, so that the next tree or sentence takes over these elements. -->
  {#each pieces as { clause, start, tokens }, piece (piece)}{#if start > 0}<span class="boundary">
        {@render gapBefore(start)}
      </span>{/if}<span
      class={['piece', { selected: selected.includes(clause), pointed: pointed.includes(clause) }]}
      data-clause={clause}
      style:--hue="var(--{clausePaint(clause)})"
      style:--tint="var(--{tintPaint(clause)})"
    >
      <span class="number" data-start={start} data-number={clause + 1}
      ></span>{#each tokens as at, place (place)}{#if place > 0}{@render gapBefore(at)}{/if}<span
          class={[
            'word',
            roles.get(at),
            {
              cursor: at === editor.cursor && !editor.inside,
              chosen: chosen.includes(at),
              unsure: editor.doubts.words.includes(at),
            },
          ]}
          data-word={at}
          data-mark={against.clauses?.words.get(at)}
          title={roles.get(at)}
        >
          {#if editor.inside && at === editor.cursor}{item.text.slice(item.tokens[at][0], editor.inside)}<span
              class="cursor"
            >
              {item.text.slice(editor.inside, item.tokens[at][1])}
            </span>{:else}{editor.words[at]}{/if}
        </span>{/each}
    </span>{/each}
</div>

<style>
  .text {
    flex: none;
    min-height: 112px;
    max-height: 36%;
    padding: var(--space-4) var(--space-4) var(--space-2);
    overflow-y: auto;
    contain: content;
    border-bottom: 1px solid var(--border);
    font-size: var(--text-reading);
    line-height: 43px;
    cursor: default;
    user-select: none;
  }

  .long {
    font-size: var(--text-large);
    line-height: 38px;
  }

  /* A low window keeps room for the tree. */
  @media (height < 680px) {
    .text {
      min-height: 88px;
      max-height: 29%;
      padding-block: var(--space-3) var(--space-1);
      font-size: var(--text-large);
      line-height: 35px;
    }
  }

  .piece {
    padding: 3px 5px;
    border-radius: 5px;
    background: var(--tint);
  }

  .pointed {
    box-shadow: 0 0 0 1px var(--hue);
  }

  .selected {
    box-shadow: 0 0 0 2px var(--hue);
  }

  .word {
    overflow-wrap: anywhere;
    scroll-margin: 20px;
  }

  /* The word joiner keeps it on the line of its first word. */
  .number::before {
    content: 'C' attr(data-number) '\2060';
    margin-right: 6px;
    color: var(--hue);
    font-size: 11px;
    font-weight: 700;
    vertical-align: 2px;
  }

  .cursor {
    box-shadow: -2px 0 var(--accent);
  }

  .chosen {
    background: color-mix(in srgb, var(--accent) 30%, transparent);
  }

  /* The paper's underlines: single, double and wavy. */
  .coordinator,
  .subordinator,
  .antecedent {
    text-decoration: underline var(--hue) 1px;
    text-underline-offset: 3px;
  }

  .coordinator,
  .subordinator {
    font-weight: 650;
  }

  .subordinator {
    text-decoration-style: double;
  }

  .antecedent {
    text-decoration-style: wavy;
  }

  /* A target wider than the gap itself. Plain inline boxes are the quickest to lay out and paint. */
  .gap {
    margin: 0 -3px;
    padding: 4px;
    cursor: col-resize;
  }

  .boundary .gap {
    padding-inline: 7px;
  }

  /* Above the next word, where the pointer can reach it. */
  .text:hover .gap,
  .gap[data-hint] {
    position: relative;
  }

  .doubtful {
    background: repeating-linear-gradient(var(--caution) 0 3px, transparent 3px 5px) center / 2px 24px no-repeat;
  }

  .unsure {
    border-radius: 3px;
    outline: 1px dashed var(--caution);
  }

  /* Against another layer: what is wrong is solid red, and what is missed is dotted. */
  .gap[data-mark] {
    padding-inline: 7px;
    background: linear-gradient(var(--danger), var(--danger)) center / 3px 28px no-repeat;
  }

  .gap[data-mark='missed'] {
    background-image: repeating-linear-gradient(var(--danger) 0 4px, transparent 4px 6px);
  }

  .word[data-mark] {
    border-radius: 3px;
    outline: 1.5px solid var(--danger);
  }

  .word[data-mark='missed'] {
    outline-style: dotted;
  }

  .gap:hover {
    background: linear-gradient(var(--accent), var(--accent)) center / 2px 24px no-repeat;
  }

  .gap[data-hint]::after {
    content: attr(data-hint);
    position: absolute;
    top: -12px;
    left: calc(50% - 7px);
    width: 14px;
    border-radius: 4px;
    background: var(--ink);
    color: var(--surface);
    font: 600 10px / 14px var(--font);
    text-align: center;
    cursor: pointer;
  }

  .boundary .gap[data-hint]::after {
    background: none;
    color: var(--muted);
  }
</style>
