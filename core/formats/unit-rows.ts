/**
 * Both kinds of tree as rows, for tools that know no trees. A coordination has no row: its first member stands for it,
 * and the later ones depend on that.
 *
 *     unit  text            head  label      parent
 *     1     If it rains ,   2     Condition  And (C2, C3)
 *     2     we stay         0     ROOT
 *     3     and read        2     And        And (C2, C3)
 */
import { type DiscourseTree, rootLabel } from '../discourse/tree.ts';
import { labelName, type MarkerRole, ownNameOf } from '../hca/relations.ts';
import { type ClauseTree, clausesOf, headClause, labelOf, nameOf, pathToRoot, relationOf } from '../hca/tree.ts';
import { type Item, textOf } from '../text/item.ts';
import { covers, type Span } from '../text/span.ts';

export interface UnitRow {
  /** From 1, in text order. */
  readonly unit: number;
  readonly text: string;
  /** 0 is the root, and null is no head yet. */
  readonly head: number | null;
  readonly label: string;
  /** A clause's coordinator or subordinator; a unit's connective. */
  readonly marker: string;
  /** Of each piece, in code points, as Python and R count. */
  readonly spans: readonly Span[];
}

export interface ClauseRow extends UnitRow {
  /** The clause or coordination that it hangs from, as the editor names it. */
  readonly parent: string;
  /** The antecedents that stand in it. */
  readonly antecedent: string;
  /** The built-in relation, where the label is a project's own. */
  readonly refines: string;
}

export interface DiscourseRow extends UnitRow {
  readonly origin: string;
  readonly original: string;
}

/** Turns a span of UTF-16 units into one of code points. */
export function codePointsIn(text: string): (span: Span) => Span {
  if (!/[\udc00-\udfff]/.test(text)) return (span) => span;
  const counts = [0];
  for (let at = 0; at < text.length; at++) counts.push(counts[at] + Number(text.codePointAt(at)! <= 0xffff));
  return ([start, end]) => [counts[start], counts[end]];
}

export function clauseRows(item: Item, tree: ClauseTree): ClauseRow[] {
  const { nodes } = tree;
  const inCodePoints = codePointsIn(item.text);
  const hasOneRoot = nodes.filter(({ link }) => !link).length === 1;
  return clausesOf(tree).map(({ ranges }, clause) => {
    const node = pathToRoot(tree, clause).findLast((above) => headClause(tree, above) === clause)!;
    const { link } = nodes[node];
    const label = labelOf(tree, node);
    const marked = (...roles: MarkerRole[]): string =>
      textOf(
        item,
        tree.markers
          .filter(({ range, role }) => roles.includes(role) && covers(ranges, range[0]))
          .map(({ range }) => range),
      );
    return {
      unit: clause + 1,
      text: textOf(item, ranges),
      head: link ? headClause(tree, link.parent) + 1 : hasOneRoot ? 0 : null,
      label: label ? labelName(label) : hasOneRoot ? rootLabel : '',
      marker: marked('coordinator', 'subordinator'),
      spans: ranges.map(([first, end]) => inCodePoints([item.tokens[first][0], item.tokens[end - 1][1]])),
      parent: link ? nameOf(tree, link.parent) : '',
      antecedent: marked('antecedent'),
      refines: label && ownNameOf(label) ? relationOf(tree, node)! : '',
    };
  });
}

export function discourseRows({ text }: Item, { units }: DiscourseTree): DiscourseRow[] {
  const inCodePoints = codePointsIn(text);
  return units.map(({ span, head, relation, connective = '', origin, original = '' }, at) => ({
    unit: at + 1,
    text: text.slice(...span),
    head,
    label: relation,
    marker: connective,
    spans: [inCodePoints(span)],
    origin: head === null ? '' : origin,
    original,
  }));
}
