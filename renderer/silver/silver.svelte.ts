import { isParse } from '../../core/draw/syntax/parse.ts';
import { parseBehind, procedures, silverLayer } from '../../core/silver/index.ts';
import { type WordedDifference, wordedDifferences } from '../../core/team/clause-differences.ts';
import type { Analysis } from '../../core/text/item.ts';
import { session } from '../annotate/session.svelte.ts';
import { clauseEditor } from '../clauses/editor.svelte.ts';

/** The parses of the open item, and the silver trees made of them. */
class Silver {
  /** The user's choice holds until another layer's tree is shown. */
  #chosen = $state.raw<{ title: string; layer?: string }>();

  readonly parses: readonly { title: string; analysis: Analysis }[] = $derived.by(() => {
    const all = session.view?.analyses.filter(isParse) ?? [];
    return all.map((analysis) => {
      const kind = analysis.kind === 'ud' ? 'Dependencies' : 'Constituents';
      const alone = all.every((other) => other === analysis || other.kind !== analysis.kind);
      return { title: alone ? kind : `${kind}: ${analysis.name}`, analysis };
    });
  });

  /** The silver trees of the open item, in the order of `procedures`. */
  readonly #trees = $derived.by(() => {
    const versions = session.versionsOf('clauses');
    return procedures.map((one) => versions.find(({ layer }) => layer === silverLayer(one))?.revision.tree);
  });

  /** The parse that each of them came from. */
  readonly #sources = $derived.by(() => {
    const { view } = session;
    return procedures.map((one, at) => view && parseBehind(view.item, one, view.analyses, this.#trees[at]));
  });

  /** A silver tree is shown beside the parse that it came from. */
  readonly parse = $derived.by(() => {
    const layer = session.shown?.layer;
    const behind = this.#sources[procedures.findIndex((one) => silverLayer(one) === layer)];
    const chosen = this.parses.find(({ title }) => title === this.#chosen?.title)?.analysis;
    const wanted = this.#chosen?.layer === layer ? (chosen ?? behind) : (behind ?? chosen);
    const shown = wanted ?? this.#sources.find(Boolean);
    return this.parses.find(({ analysis }) => analysis === shown) ?? this.parses.at(0);
  });

  readonly differences: readonly WordedDifference[] = $derived.by(() => {
    const [first, second] = this.#trees;
    return first && second ? wordedDifferences(clauseEditor.words, [first, second]) : [];
  });

  choose(title: string): void {
    this.#chosen = { title, layer: session.shown?.layer };
  }
}

export const silver = new Silver();
