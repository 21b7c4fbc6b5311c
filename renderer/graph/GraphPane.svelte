<!-- One graph of the open sentence, with the choice of graph above it. -->
<script lang="ts">
  import { drawDependencies } from '../../core/draw/graph/dependencies.ts';
  import { drawLayered } from '../../core/draw/graph/layered.ts';
  import { drawOutline } from '../../core/draw/graph/outline.ts';
  import type { Scene } from '../../core/draw/scene.ts';
  import { type GraphKind, isBilexical } from '../../core/graph/graph.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { clauseEditor } from '../clauses/editor.svelte.ts';
  import Drawing from '../drawing/Drawing.svelte';
  import { Answer } from '../ui/answer.svelte.ts';
  import { lagging } from '../ui/lagging.svelte.ts';
  import { comparison, penmanShown, reentranciesShown } from './comparison.svelte.ts';
  import EditBar from './EditBar.svelte';
  import FlagBar from './FlagBar.svelte';
  import GraphBar from './GraphBar.svelte';
  import { workerLayout } from './layout.ts';
  import MoveBar from './MoveBar.svelte';
  import { parseKey } from './partners.ts';
  import PenmanPane from './PenmanPane.svelte';

  const { kind, title }: { kind: GraphKind; title?: string } = $props();
  const view = $derived(comparison.views[kind]);
  const editing = $derived(comparison.editing === kind);
  const layout = workerLayout();
  const label = $derived(kind === 'amr' ? 'AMR' : 'Semantic dependencies');
  const name = $derived(`${session.view?.item.id}-${kind}`);
  // Beside the editor, the tree is the answer to a key, and the graph is placed on it a frame later.
  const placed = lagging(
    () => comparison.onScreen || comparison.clauses,
    () => ({ subject: name, picture: view.picture, folded: view.folded, shown: view.shown, lit: comparison.lit[kind] }),
  );
  const { subject, picture, folded, shown, lit } = $derived(placed());
  const drawing = new Answer<{ scene: Scene; name: string; steady?: 'top' | 'bottom' }>();
  const { value: drawn, fault } = $derived(drawing);

  $effect(() => {
    if (!picture) return;
    const named = { name: subject, steady: editing ? (isBilexical(picture) ? 'bottom' : 'top') : undefined } as const;
    const scene = isBilexical(picture)
      ? Promise.resolve(drawDependencies(picture, { numbered: editing }))
      : editing
        ? Promise.resolve(drawOutline(picture))
        : drawLayered(picture, layout, { folded, hideReentrancies: !reentranciesShown.value });
    void drawing.take(scene.then((scene) => ({ ...named, scene })));
  });

  function clauseAt(key: string): number | undefined {
    const [what, index] = parseKey(key);
    if (what === 'token') return view.placement?.owners[index];
    return what === 'clause' ? index : what === 'vertex' ? view.picture?.nodes[index]?.clause : undefined;
  }

  function onpick(key: string): void {
    if (editing) return key.startsWith('clause:') ? view.mark(undefined) : view.line.pick(key);
    const [[what, index], clause] = [parseKey(key), clauseAt(key)];
    if (what === 'clause' && !isBilexical(view.graph!)) view.toggleFold(index);
    else if (what === 'vertex' && kind === 'amr') view.select(index === view.selected ? undefined : index);
    if (clause !== undefined && !comparison.onScreen) clauseEditor.select(clause);
  }

  function draggable(key: string): boolean {
    if (!editing) return kind === 'amr' && key.startsWith('vertex:');
    return (isBilexical(view.graph!) ? /^token:/ : /^(?:vertex|edge):/).test(key);
  }

  function ondrag(from: string, to: string): void {
    if (editing && !(from.startsWith('vertex:') && to.startsWith('clause:'))) return view.line.drag(from, to);
    const clause = clauseAt(to);
    if (clause !== undefined && clause !== clauseAt(from)) view.move(parseKey(from)[1], clause);
  }
</script>

<section
  aria-label={label}
  aria-busy={!fault && drawn?.name !== name}
  data-graph={drawn?.name}
  class={{ stale: drawn?.name !== subject }}
>
  <GraphBar {view} {title} {picture} {shown} />
  {#if comparison.onScreen}<FlagBar {view} />{/if}
  <div class="body">
    {#if fault}
      <p class="empty">There is no drawing: {fault}.</p>
    {:else if picture?.nodes.length === 0 && !isBilexical(picture)}
      <p class="empty">This graph has no nodes yet.</p>
    {:else if drawn}
      <Drawing
        {...drawn}
        {label}
        {onpick}
        {ondrag}
        least={0.62}
        {lit}
        selected={view.marked}
        {draggable}
        onpoint={(key) => comparison.point(kind, key)}
      />
    {:else}
      <p class="empty">Drawing…</p>
    {/if}
    {#if editing && kind === 'amr' && penmanShown.value}<PenmanPane {view} />{/if}
  </div>
  {#if editing}<EditBar {view} />{:else}<MoveBar {view} />{/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .body {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .body :global(.selected > rect) {
    stroke: var(--accent);
    stroke-width: 2.6;
  }

  /* The last sentence's graph stays until the next is laid out, under a veil. Restyling it would delay the frame. */
  .stale :global(.drawing::after) {
    position: absolute;
    inset: 0;
    background: var(--surface);
    content: '';
    opacity: 0;
    animation: veil 100ms 150ms forwards;
  }

  @keyframes veil {
    to {
      opacity: 0.75;
    }
  }
</style>
