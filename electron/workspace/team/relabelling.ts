import type { Relabelling } from '../../../core/api/team.ts';
import { detailOnceStored } from '../../../core/project/carrying.ts';
import { segmentRulesOf } from '../../../core/project/tasks.ts';
import { groupBy } from '../../../core/team/group.ts';
import type { LabelledLink } from '../../../core/trees/links.ts';
import { linkTest, type Query } from '../../../core/team/query.ts';
import { counted } from '../../../core/text/count.ts';
import { UserError } from '../../files/faults.ts';
import { clauseLabelsOf } from '../clause-labels.ts';
import type { Project } from '../project.ts';
import { setsOf } from '../relation-sets.ts';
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

/** One tree as it would be, and all its links that would change. */
interface Change {
  readonly row: Row;
  readonly content: Content;
  readonly label: string;
  readonly links: readonly LabelledLink[];
  /** How many of `links` the query did not match. */
  readonly along: number;
}

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

/** What giving the matching links another label would do, with `most` examples, and the way to do it. */
export function relabelling(
  project: Project,
  { sees, name, mayChangeShared }: Relabeller,
  query: Query,
  typed: string,
  most = 50,
): { preview: Relabelling; apply(): Promise<void> } {
  if (!linkTest(query))
    throw new UserError('Search for a relation, a marker or a depth first, to say which links are meant');
  const own = name === undefined ? undefined : project.layers.get(name);
  const sets = setsOf(project);
  const clauseLabels = clauseLabelsOf(project);

  /** The change, or the reason why the tree stays as it is. */
  function changeOf({ row, links: matched }: Match['trees'][number]): Change | string {
    if (row.layer !== own && isPersonal(project, row.layer))
      return 'Another person’s trees are theirs alone to change.';
    if (row.layer !== own && !mayChangeShared) return `Only a lead changes ${row.layer.name}.`;
    if (row.heads.length > 1) return 'The tree has conflicting versions.';
    const { item, task, status, unflagged, base, comment, tree, ...rest } = row.read();
    const detail = detailOnceStored(rest);
    const nodes = matched.map(({ node }) => node);
    const result = segmentRulesOf(task).relabel(tree, nodes, typed, sets, clauseLabels);
    if (!result.ok) return result.reason;
    const links = row.links.filter(({ node }) => result.nodes.includes(node));
    if (links.length === 0) return 'The links have that label already.';
    const after = <S>(before: S): S | 'edited' => (before === 'accepted' && row.layer === own ? 'edited' : before);
    const statuses = { status: after(status), unflagged: after(unflagged) };
    const content = { item, task, ...statuses, base, comment, detail, author: name, tree: result.tree };
    return { row, content, label: result.label, links, along: links.filter((link) => !matched.includes(link)).length };
  }

  const outcomes = matchesOf(project, sees, query).flatMap(({ trees }) => trees.map(changeOf));
  const changes = outcomes.filter((outcome) => typeof outcome !== 'string');
  const reasons = outcomes.filter((outcome) => typeof outcome === 'string');
  const changed = [...groupBy(changes, ({ row }) => row.item)].map(([item, trees]) => ({ item, trees }));
  const { hits, total } = hitsOf(changed, query, most);
  const preview = {
    label: changes[0]?.label ?? typed,
    links: sum(changes.map(({ links }) => links.length)),
    along: sum(changes.map(({ along }) => along)),
    trees: changes.length,
    examples: hits,
    unshown: total - hits.length,
    skipped: [...groupBy(reasons, String)].map(([reason, { length }]) => [reason, length] as const),
  };
  return {
    preview,
    async apply() {
      const byLayer = [...groupBy(changes, ({ row }) => row.layer)];
      const contents = new Map(byLayer.map(([layer, some]) => [layer, some.map(({ content }) => content)]));
      const title = `Relabel ${counted(preview.links, 'link')} as ${preview.label}`;
      if (changes.length > 0) await makeChange(project, title, contents);
    },
  };
}
