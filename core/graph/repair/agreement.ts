/**
 * A project's own rulings on which edges agree with which relation. They lie over the table of `rules.ts`.
 *
 *     amr   Condition   :time   yes      `:time` agrees with a Condition, and is no longer repaired
 *     amr   But         and     no
 *
 * A ruling on a connective holds whichever way round its arguments are.
 */
import { z } from 'zod';
import type { Relation } from '../../hca/relations.ts';
import { kindOf } from '../graph.ts';
import { isConnective } from '../placement.ts';
import { rules } from './rules.ts';

export type CheckedRelation = Exclude<Relation, 'Adverbial'>;
export const checkedRelations = Object.keys(rules) as CheckedRelation[];

/** Names the lack of any edge between two clauses. */
export const noEdge = 'none';

const word = z.string().trim().regex(/^\S+$/, 'Give one word, such as :time or contrast-01').max(100);

export const rulingSchema = z.object({
  framework: word,
  relation: z.enum(checkedRelations),
  edge: word,
  agrees: z.boolean(),
});
export type Ruling = z.output<typeof rulingSchema>;

/** By edge, whether it agrees with one relation. */
export type Ruled = ReadonlyMap<string, boolean>;

export function ruledOn(rulings: readonly Ruling[], framework: string, relation: CheckedRelation): Ruled {
  const own = rulings.filter((ruling) => ruling.framework === framework && ruling.relation === relation);
  return new Map(own.map(({ edge, agrees }) => [edge, agrees]));
}

/** What a repair writes where the usual edge has been ruled out: the first ruled in that it `can` write. */
export function substituteIn(ruled: Ruled, can: (edge: string) => boolean): string | undefined {
  return [...ruled].find(([edge, agrees]) => agrees && edge !== noEdge && can(edge))?.[0];
}

/** In an AMR, what is not a connective is a role, whether or not its colon was typed. */
export function withColon<R extends Pick<Ruling, 'framework' | 'edge'>>(ruling: R): R {
  const { framework, edge } = ruling;
  const asItIs =
    kindOf({ framework }) !== 'amr' ||
    edge.startsWith(':') ||
    edge === noEdge ||
    isConnective(edge) ||
    /-\d+$/.test(edge);
  return asItIs ? ruling : { ...ruling, edge: `:${edge}` };
}
