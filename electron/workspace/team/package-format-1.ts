/** The items and trees of a package of format 1, as format 2 has them. */
import type { Entry } from '../../../core/formats/format.ts';
import { graphOfAnalysis } from '../../../core/formats/graph/graphs.ts';
import { byFramework } from '../../../core/project/frameworks.ts';
import { keyOf } from '../../../core/project/item-revision.ts';
import { layerKey } from '../../../core/project/layer.ts';
import { groupBy } from '../../../core/team/group.ts';
import { isParse } from '../../../core/text/item.ts';
import { graphRevision, graphTaskIn, layersOfFiles } from '../store/format-1.ts';
import { firstRevision } from '../store/ids.ts';
import type { WorkPackage } from './archive.ts';

/** A return has no items, so its trees get their versions only from the project that it is merged in. */
export function upgradePackage(
  entries: readonly Entry[],
  written: WorkPackage['trees'],
): Pick<WorkPackage, 'items' | 'keys' | 'analyses' | 'trees'> {
  const items = entries.map(({ item }) => firstRevision(item));
  const versions = new Map(items.map(({ name, version }) => [name, version]));
  const trees = [...groupBy(written, ({ name }) => layerKey(name)).values()].flatMap((own) => {
    const revisions = own.map(({ revision }) => ({ ...revision, textVersion: versions.get(revision.item) }));
    return byFramework(revisions, () => []).map((revision) => ({ ...own[0], revision }));
  });
  const graphs = entries.flatMap(({ item, analyses }) =>
    analyses.flatMap((analysis) => {
      const task = graphTaskIn(analysis, () => analysis.source);
      const graph = task && graphOfAnalysis(analysis, item);
      return graph ? { item: item.id, version: versions.get(item.id)!, task, name: analysis.name, graph } : [];
    }),
  );
  const people = new Set(written.filter(({ kind }) => kind === 'person').map(({ name }) => layerKey(name)));
  for (const [layer, file] of layersOfFiles(graphs, (name) => people.has(layerKey(name))))
    trees.push({ ...layer, revision: { ...graphRevision(file, layer, file.graph), item: file.item } });
  return {
    items,
    keys: items.map(({ name, version }) => [name, keyOf(version)]),
    analyses: entries.map(({ item, analyses }) => ({ item: item.id, analyses: analyses.filter(isParse) })),
    trees,
  };
}
