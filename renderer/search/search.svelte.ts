import type { Hit } from '../../core/api/team.ts';
import { depthRange, type Query } from '../../core/team/query.ts';
import type { Condition } from '../../core/text/metadata.ts';
import { call } from '../host/workspace.ts';
import { visit } from './visit.ts';

const blank = {
  text: '',
  relation: '',
  marker: '',
  parent: '',
  child: '',
  depth: '',
  concept: '',
  role: '',
  edge: '',
  disagreement: false,
};
type Fields = typeof blank & Pick<Query, 'layer' | 'status' | 'graphs' | 'framework'>;

/** The search form, which outlasts a visit to its results. */
class Search {
  fields = $state<Fields>({ ...blank });
  where = $state.raw<readonly Condition[]>([]);
  view = $state<'Results' | 'Consistency'>('Results');
  #project: string | undefined;

  /** Undefined while the depth cannot be read. */
  readonly query: Query | undefined = $derived.by(() => {
    const { depth, ...fields } = this.fields;
    const range = depthRange(depth);
    return range && { ...fields, ...range, where: [...this.where] };
  });

  clear(): void {
    this.fields = { ...blank };
    this.where = [];
  }

  /** One project's layers and labels mean nothing in another. */
  enter(project: string | undefined): void {
    if (project !== this.#project) this.clear();
    this.#project = project;
  }

  async open(query: Query, hit?: Hit): Promise<void> {
    await visit('Search results', await call('searchItems', query), hit);
  }
}

export const search = new Search();
