/** The part of a search that is about graphs. */
import type { Graph } from '../../../core/graph/graph.ts';
import { placeGraph } from '../../../core/graph/placement.ts';
import { ownClauses } from '../../../core/graph/repair/finding.ts';
import { findingsOf } from '../../../core/graph/repair/repair.ts';
import { graphQueryFault, graphTest, type Scope } from '../../../core/graph/study/pattern.ts';
import type { ClauseTree } from '../../../core/hca/tree.ts';
import type { LayerKind } from '../../../core/project/layer.ts';
import type { Query } from '../../../core/team/query.ts';
import type { LabelledLink } from '../../../core/trees/links.ts';
import { UserError } from '../../files/faults.ts';
import type { Project } from '../project.ts';
import type { Row } from '../team/tree-index.ts';
import type { Sight } from '../visibility.ts';
import { rulingsOf } from './rulings.ts';
import { graphsHeld } from './shown.ts';

const preferred: readonly LayerKind[] = ['gold', 'person', 'imported', 'model', 'silver'];

export interface GraphSearch {
  holdsOf(id: string): boolean;
  /** Those of a tree's links of whose lower clause it holds. */
  among(row: Row, links: readonly LabelledLink[]): LabelledLink[];
}

/** Undefined if the query says nothing about graphs. */
export function graphSearch(project: Project, sees: Sight, query: Query): GraphSearch | undefined {
  const fault = graphQueryFault(query);
  if (fault) throw new UserError(fault);
  const test = graphTest(query);
  if (!test) return undefined;
  const rulings = rulingsOf(project);
  const layers = (query.graphs ? [project.layer(query.graphs)] : project.layers.all).toSorted(
    (a, b) => preferred.indexOf(a.kind) - preferred.indexOf(b.kind),
  );

  /** In each framework, that of the first layer that has one. */
  function graphsOf(id: string): Graph[] {
    return graphsHeld(layers, undefined, id)
      .filter(({ layer }) => sees(layer, id))
      .filter(({ task }, at, all) => all.findIndex((other) => other.task === task) === at)
      .map((held) => held.read())
      .filter(({ framework }) => framework === (query.framework?.toLowerCase() || framework));
  }

  return {
    holdsOf: (id) => test.holds(graphsOf(id).map((graph) => ({ graph, has: () => true, joinedBy: [] }))),

    among(row, links) {
      const graphs = row.task === 'clauses' && links.length > 0 ? graphsOf(row.item.id) : [];
      if (graphs.length === 0) return [];
      const tree = row.read().tree as ClauseTree;
      const clauses = { item: project.items.get(row.item.id)!, tree };
      const placed = graphs.flatMap((graph) => {
        const placement = placeGraph(graph, clauses);
        return placement ? { graph, placement, findings: findingsOf(graph, clauses, placement, rulings) } : [];
      });
      return links.filter(({ node }) => {
        const { relation, parent } = tree.nodes[node].link!;
        const member = relation === 'member';
        const own = ownClauses(tree, node);
        const scopes = placed.map(({ graph, placement, findings }): Scope => {
          const finding = findings.find(
            (other) => other.coordinates === member && other.node === (member ? parent : node),
          );
          return {
            graph,
            has: (at) => own.includes(placement.clauses[at]) || !!finding?.nodes.includes(at),
            joinedBy: finding ? [finding.edge] : [],
          };
        });
        return test.holds(scopes);
      });
    },
  };
}
