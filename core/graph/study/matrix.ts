/** Counts each relation between clauses against the edge or connective by which a graph expresses it. */
import { type CheckedRelation, checkedRelations, noEdge } from '../repair/agreement.ts';
import type { Finding } from '../repair/finding.ts';

/** An edge may agree in some sentences and not in others: `cause-01` may point the wrong way, and `:time` at another clause. */
export interface RelationEdge {
  readonly relation: CheckedRelation;
  readonly edge: string;
  readonly count: number;
  readonly agrees: boolean;
}

export interface Cell extends RelationEdge {
  /** The sentences, each once. */
  readonly items: readonly string[];
}

export interface Matrix {
  /** Those with a tree and a graph of the same text. */
  readonly sentences: number;
  /** By relation, and then the commonest first. */
  readonly cells: readonly Cell[];
}

export interface Study {
  readonly framework: string;
  readonly whole: Matrix;
  /** The field that it is split by, and a matrix for each of its values. */
  readonly by?: string;
  readonly groups: readonly (Matrix & { readonly value: string })[];
}

/** One sentence's relations. */
export interface Observed {
  readonly item: string;
  readonly findings: readonly Pick<Finding, 'relation' | 'edge' | 'agrees'>[];
}

const alphabetically = new Intl.Collator('en').compare;

export function matrixOf(sentences: readonly Observed[]): Matrix {
  const cells = new Map<string, Omit<RelationEdge, 'count'> & { count: number; items: string[] }>();
  for (const { item, findings } of sentences) {
    for (const { relation, edge, agrees } of findings) {
      const key = `${relation} ${agrees} ${edge}`;
      const cell = cells.get(key) ?? cells.set(key, { relation, edge, count: 0, agrees, items: [] }).get(key)!;
      cell.count++;
      if (cell.items.at(-1) !== item) cell.items.push(item);
    }
  }
  const place = ({ relation }: Cell): number => checkedRelations.indexOf(relation);
  const order = (a: Cell, b: Cell): number =>
    place(a) - place(b) || b.count - a.count || alphabetically(a.edge, b.edge) || +b.agrees - +a.agrees;
  return { sentences: sentences.length, cells: [...cells.values()].sort(order) };
}

export const sumOf = (cells: readonly RelationEdge[]): number => cells.reduce((sum, { count }) => sum + count, 0);

export const agreeing = (cells: readonly RelationEdge[]): number => sumOf(cells.filter(({ agrees }) => agrees));

/** A percentage. Undefined of nothing. */
export function rateOf(cells: readonly RelationEdge[]): number | undefined {
  return cells.length > 0 ? (100 * agreeing(cells)) / sumOf(cells) : undefined;
}

export const rateText = (cells: readonly RelationEdge[]): string => rateOf(cells)?.toFixed(1) ?? '–';

export interface Column {
  readonly title: string;
  readonly edges: readonly string[];
}

/**
 * The `most` commonest edges, ordered by the relation that each serves most, so that agreement runs down the
 * diagonal; then the others together; then `none`.
 */
export function columnsOf(cells: readonly RelationEdge[], most = Infinity): Column[] {
  const edges = [...new Set(cells.map(({ edge }) => edge))];
  const ranked = edges
    .filter((edge) => edge !== noEdge)
    .map((edge) => {
      const own = cells.filter((cell) => cell.edge === edge).sort((a, b) => b.count - a.count);
      return { edge, count: sumOf(own), place: checkedRelations.indexOf(own[0].relation) };
    })
    .sort((a, b) => b.count - a.count || alphabetically(a.edge, b.edge));
  const rest = ranked.length > most + 1 ? ranked.splice(most) : [];
  return [
    ...ranked.sort((a, b) => a.place - b.place).map(({ edge }) => ({ title: edge, edges: [edge] })),
    ...(rest.length > 0 ? [{ title: `${rest.length} others`, edges: rest.map(({ edge }) => edge) }] : []),
    ...(edges.includes(noEdge) ? [{ title: noEdge, edges: [noEdge] }] : []),
  ];
}

/** The relations that occur, each with its cells. */
export function rowsOf<C extends RelationEdge>(cells: readonly C[]): { relation: CheckedRelation; cells: C[] }[] {
  return checkedRelations
    .map((relation) => ({ relation, cells: cells.filter((cell) => cell.relation === relation) }))
    .filter((row) => row.cells.length > 0);
}
