import type { GraphLayer, LayerStudy, StudyChoices } from '../../core/api/study.ts';
import type { Cell } from '../../core/graph/study/matrix.ts';
import { graphLabel } from '../../core/project/graph-choice.ts';
import { taskOfGraph } from '../../core/project/tasks.ts';
import { pageColumns, studyTables } from '../../core/score/relation-edges.ts';
import type { TableFormat } from '../../core/team/table-formats.ts';
import type { Condition } from '../../core/text/metadata.ts';
import { session } from '../annotate/session.svelte.ts';
import { comparison, screenId, sentencesShown } from '../graph/comparison.svelte.ts';
import { kindOf } from '../../core/graph/graph.ts';
import { call } from '../host/workspace.ts';
import { Answer } from '../ui/answer.svelte.ts';
import { saveTables } from '../ui/table-files.ts';

export const labelOf = (graphs: GraphLayer): string => graphLabel(graphs.layer, taskOfGraph(graphs));

/** What the matrix shows. The choices outlast a visit to a cell's sentences. */
class StudyView {
  readonly choices = new Answer<StudyChoices>();
  readonly found = new Answer<LayerStudy>();
  #trees = $state<string>();
  #graphs = $state<string>();
  by = $state<string>();
  where = $state.raw<readonly Condition[]>([]);
  everyEdge = $state(false);

  get trees(): string | undefined {
    const { trees = [] } = this.choices.value ?? {};
    return trees.find((name) => name === this.#trees) ?? trees.at(0);
  }

  set trees(name: string | undefined) {
    this.#trees = name;
    this.found.clear();
  }

  readonly source: GraphLayer | undefined = $derived.by(() => {
    const { graphs = [] } = this.choices.value ?? {};
    return graphs.find((own) => labelOf(own) === this.#graphs) ?? graphs.at(0);
  });

  get graphs(): string | undefined {
    return this.source && labelOf(this.source);
  }

  set graphs(label: string | undefined) {
    this.#graphs = label;
    this.found.clear();
  }

  async load(): Promise<void> {
    const { trees, source, by } = this;
    if (trees === undefined || !source) return;
    const { layer: graphs, framework } = source;
    await this.found.take(call('relationEdges', { trees, graphs, framework, by, where: [...this.where] }));
  }

  /** Lists the sentences on the comparison screen, with the tree and the graph that were counted. */
  async open(title: string, cells: readonly Pick<Cell, 'items'>[]): Promise<void> {
    const source = this.source!;
    sentencesShown.value = true;
    await session.openItems(title, [...new Set(cells.flatMap(({ items }) => items))], screenId, this.trees);
    comparison.views[kindOf(source)].choose(labelOf(source));
  }

  /** A spreadsheet gets every edge; a page those that fit, unless all are on show. */
  edgesIn(format: TableFormat): number {
    return format === 'csv' || this.everyEdge ? Infinity : pageColumns;
  }

  save(format: TableFormat): void {
    saveTables(studyTables(this.found.value!, this.edgesIn(format)), format, 'relation-edges');
  }
}

export const study = new StudyView();
