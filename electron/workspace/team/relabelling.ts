import type { Relabelling } from '../../../core/api/team.ts';
import { linkTest, type Query } from '../../../core/team/query.ts';
import { relabelLinks } from '../../../core/team/relabel.ts';
import { counted } from '../../../core/text/count.ts';
import { UserError } from '../../files/faults.ts';
import type { Project } from '../project.ts';
import type { Layer } from '../store/layers.ts';
import type { Sight } from '../visibility.ts';
import { type Content, makeChange } from './changes.ts';
import { isPersonal } from './layer-roles.ts';
import { hitsOf, type Match, matchesOf } from './search.ts';
import type { Row } from './tree-index.ts';

export interface Relabeller {
  readonly sees: Sight;
  /** Of all people's layers, only theirs can change. */
  readonly name?: string;
  /** In a campaign, only a lead changes the layers that everybody shares. */
  readonly mayChangeShared: boolean;
}

const examples = 50;

/** What giving the matching links another label would do, and the way to do it. */
export function relabelling(
  project: Project,
  { sees, name, mayChangeShared }: Relabeller,
  query: Query,
  label: string,
): { preview: Relabelling; apply(): Promise<void> } {
  if (!linkTest(query))
    throw new UserError('Search for a relation, a marker or a depth first, to say which links are meant');
  const own = name === undefined ? undefined : project.layers.get(name);
  const [contents, skipped, changed] = [new Map<Layer, Content[]>(), new Map<string, number>(), [] as Match[]];
  let [linkCount, treeCount] = [0, 0];

  /** The reason why the tree stays as it is, if it does. */
  function change(row: Row, nodes: number[]): string | undefined {
    if (row.layer !== own && isPersonal(project, row.layer))
      return 'Another person’s trees are theirs alone to change.';
    if (row.layer !== own && !mayChangeShared) return `Only a lead changes ${row.layer.name}.`;
    if (row.heads.length > 1) return 'The tree has conflicting versions.';
    const { item, task, status, base, comment, detail, tree } = row.read();
    const result = relabelLinks(tree, nodes, label);
    if (!result.ok) return result.reason;
    if (!contents.has(row.layer)) contents.set(row.layer, []);
    const after = status === 'accepted' && row.layer === own ? 'edited' : status;
    contents
      .get(row.layer)!
      .push({ item, task, status: after, base, comment, detail, author: name, tree: result.tree });
    [linkCount, treeCount] = [linkCount + nodes.length, treeCount + 1];
    return undefined;
  }

  for (const { item, trees } of matchesOf(project, sees, query)) {
    const done = trees.flatMap(({ row, links: all }) => {
      const links = all.filter(({ relation }) => relation !== label);
      const reason =
        links.length === 0
          ? 'The links have that label already.'
          : change(
              row,
              links.map(({ node }) => node),
            );
      if (reason) skipped.set(reason, (skipped.get(reason) ?? 0) + 1);
      return reason ? [] : { row, links };
    });
    if (done.length > 0 && changed.length < examples) changed.push({ item, trees: done });
  }
  return {
    preview: {
      links: linkCount,
      trees: treeCount,
      examples: hitsOf(changed, query, examples).hits,
      skipped: [...skipped],
    },
    async apply() {
      if (treeCount > 0) await makeChange(project, `Relabel ${counted(linkCount, 'link')} as ${label}`, contents);
    },
  };
}
