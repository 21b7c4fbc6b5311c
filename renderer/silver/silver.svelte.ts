import { isParse } from '../../core/draw/syntax/parse.ts';
import { type Difference, differencesOf } from '../../core/hca/silver/differences.ts';
import { parseFor, procedures, silverLayer } from '../../core/hca/silver/index.ts';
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

  /** A silver tree is shown beside the parse that it came from. */
  readonly parse = $derived.by(() => {
    const layer = session.shown?.layer;
    const procedure = procedures.find((one) => silverLayer(one) === layer);
    const source = procedure && this.#chosen?.layer !== layer && parseFor(procedure, session.view!.analyses);
    const wanted = this.parses.find(({ title, analysis }) =>
      source ? analysis === source : title === this.#chosen?.title,
    );
    return wanted ?? this.parses.at(0);
  });

  readonly differences: readonly Difference[] = $derived.by(() => {
    const versions = session.versionsOf('clauses');
    const [first, second] = procedures.map(
      (one) => versions.find(({ layer }) => layer === silverLayer(one))?.revision.tree,
    );
    return first && second ? differencesOf(clauseEditor.words, [first, second]) : [];
  });

  choose(title: string): void {
    this.#chosen = { title, layer: session.shown?.layer };
  }
}

export const silver = new Silver();
