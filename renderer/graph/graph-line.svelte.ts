import { flushSync } from 'svelte';
import { type Completion, completionsOf } from '../../core/graph/edit/completion.ts';
import { runLine, wordFor, wordsFor } from '../../core/graph/edit/line.ts';
import { isSymbol } from '../../core/graph/edit/nodes.ts';
import { isUnfilled } from '../../core/graph/from-tree.ts';
import { isBilexical } from '../../core/graph/graph.ts';
import { wordsOf } from '../../core/text/item.ts';
import type { GraphView } from './graph-view.svelte.ts';
import { parseKey } from './partners.ts';
import { vocabularies } from './vocabulary.svelte.ts';

/** The line in which a graph's edits are typed. The pointer writes in it too, so each edit has one way in. */
export class GraphLine {
  readonly #view!: GraphView;
  field: HTMLInputElement | undefined;
  text = $state('');
  caret = $state(0);
  /** Why the line as it stands was not done. */
  refusal = $state<string>();

  constructor(view: GraphView) {
    this.#view = view;
  }

  readonly completions: readonly Completion[] = $derived.by(() => {
    if (!this.text || !this.#view.source) return [];
    const { graph, task } = this.#view.source;
    return completionsOf(graph, this.text.slice(0, this.caret), vocabularies.of(task), this.#view.selected);
  });

  clear(): void {
    this.text = '';
    this.caret = 0;
    this.refusal = undefined;
  }

  /** Puts a line in the field for the user to finish, with the caret between its two parts. */
  begin(before: string, after = ''): void {
    this.text = before + after;
    this.refusal = undefined;
    flushSync();
    this.field?.focus();
    this.field?.setSelectionRange(before.length, before.length);
    this.caret = before.length;
  }

  /** A line that is refused stays in the field. */
  async run(line = this.text): Promise<void> {
    const view = this.#view;
    if (!view.graph || !line.trim()) return;
    const edit = runLine(view.graph, line, view.selected);
    if (!edit.ok) return void (this.refusal = edit.reason);
    if (await view.edit(edit.tree, edit.focus, `Edit the ${view.name}: ${line.trim().slice(0, 60)}`)) this.clear();
  }

  /** With `finishing`, the line is done if the completion makes it whole. */
  complete({ text }: Completion, finishing: boolean): void {
    const before = this.text.slice(0, this.caret).replace(/\S*$/, () => `${text} `);
    this.begin(before, this.text.slice(this.caret).replace(/^\S*\s*/, ''));
    if (finishing && runLine(this.#view.graph!, this.text, this.#view.selected).ok) void this.run();
  }

  /** What a line calls a figure of the drawing, if it is a node or a word. */
  wordAt(key: string | undefined): string | undefined {
    const [what, index] = parseKey(key ?? '');
    if (what === 'token') return `${index + 1}`;
    return what === 'vertex' && this.#view.graph?.nodes[index] ? wordFor(this.#view.graph, index) : undefined;
  }

  /** A click on a word of the graph's text. It starts a node there, or fills the selected one; between words, it is an end of an arc. */
  pickWord(token: number): void {
    const graph = this.#view.graph!;
    if (isBilexical(graph)) return this.pick(`token:${token}`);
    const word = wordsOf(graph)[token].toLowerCase();
    const filling = graph.nodes[this.#view.selected ?? -1];
    const start = filling && isUnfilled(filling) ? `rename ${filling.id}` : '';
    const before = this.text.replace(/@\d+ \S*$/, '') || start;
    if (before.startsWith('align ')) return void this.run(`${before} ${token + 1}`);
    this.begin(`${before.replace(/\S$/, '$& ')}@${token + 1} ${isSymbol(word) ? word : ''}`);
  }

  /** A click on a figure finishes a line that waits for a node, and otherwise selects. */
  pick(key: string): void {
    const view = this.#view;
    const word = this.wordAt(key);
    if (word && /\S $/.test(this.text)) return void this.run(this.text + word);
    if (word && view.marked?.startsWith('token:') && view.marked !== key) return this.drag(view.marked, key);
    view.mark(key === view.marked ? undefined : key);
  }

  /** A node dragged to another starts an edge, and an edge dragged to a node hangs from it. */
  drag(from: string, to: string): void {
    const graph = this.#view.graph!;
    const [source, target] = [this.wordAt(from), this.wordAt(to)];
    const [what, index] = parseKey(from);
    if (!target) return;
    if (source) this.begin(isBilexical(graph) ? `${source} ` : `${source} :`, ` ${target}`);
    else if (what === 'edge' && graph.edges[index]) void this.run(`move ${wordsFor(graph, index)} to ${target}`);
  }
}
