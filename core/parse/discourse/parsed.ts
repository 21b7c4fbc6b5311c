/** A parser's heads and relation scores as a tree, with its doubts and what else each arc might have been. */
import { rootLabel, type Unit, withArc, type DiscourseTree } from '../../discourse/tree.ts';
import { argmax } from '../softmax.ts';
import type { Alternative } from '../suggestion.ts';
import type { Learnt } from './lesson.ts';
import { chancesOf } from './linear.ts';
import type { Attachment, SettledHeads } from './settled.ts';

export type Segment = Pick<Unit, 'span' | 'endsSentence'>;

/** A document to parse. */
export interface Query {
  readonly text: string;
  readonly units: readonly Segment[];
  /** The offsets at which paragraphs begin, if that is known. */
  readonly paragraphs?: readonly number[];
  /** Which of the model's corpora it is taken to be from, if the model has several. */
  readonly corpus?: string;
  /** Units, by their numbers from 1, whose arcs stay. One with no relation is given one. */
  readonly settled?: ReadonlyMap<number, Unit & { readonly head: number }>;
  readonly alternatives?: boolean;
}

export interface Parsed {
  readonly tree: DiscourseTree;
  /** For each unit, from 0 to 1: how likely the model thinks it that its head or relation is wrong. */
  readonly doubts: readonly number[];
  readonly alternatives?: readonly (readonly Alternative[])[];
}

/** Takes rows of head and dependent, end to end, and gives for each the logits of the model's relations. */
export type RelationScorer = (pairs: readonly number[]) => Promise<Float64Array[]> | Float64Array[];

const most = { heads: 9, relations: 8 };

export const settledHeads = ({ settled = new Map() }: Query): SettledHeads =>
  new Map([...settled].map(([unit, { head }]) => [unit, head]));

export const headsOf = (arcs: readonly Pick<Attachment, 'head'>[]): number[] => arcs.map(({ head }) => head);

const bounded = (chance: number): number => Math.min(1, Math.max(0, chance));

/** Its own head, and then the likeliest others. */
function likeliestHeads({ head, chances }: Attachment, count: number): number[] {
  const others = count > 1 ? [...chances].filter(([other]) => other !== head).sort((a, b) => b[1] - a[1]) : [];
  return [head, ...others.slice(0, count - 1).map(([other]) => other)];
}

function likeliestRelations(names: readonly string[], chances: readonly number[], own = ''): Alternative['relations'] {
  const ranked = names.map((relation, k) => ({ relation, chance: chances[k] })).sort((a, b) => b.chance - a.chance);
  const first = own ? [{ relation: own, chance: chances[names.indexOf(own)] ?? 0 }] : [];
  return [...first, ...ranked.filter(({ relation }) => relation !== own)].slice(0, most.relations);
}

export async function parsedOf(
  { relationSet, relations }: Learnt<string>,
  query: Query,
  arcs: readonly Attachment[],
  score: RelationScorer,
): Promise<Parsed> {
  const heads = arcs.map((arc) => likeliestHeads(arc, query.alternatives ? most.heads : 1));
  const scores = await score(heads.flatMap((own, at) => own.flatMap((head) => (head > 0 ? [head, at + 1] : []))));
  let next = 0;
  const labels = heads.map((own) => own.map((head) => (head > 0 ? chancesOf(scores[next++], 1) : undefined)));

  const doubts: number[] = [];
  const units = arcs.map(({ head, chances }, at) => {
    const [settled, [own]] = [query.settled?.get(at + 1), labels[at]];
    const relation = own ? relations[argmax(own)] : rootLabel;
    const attached = settled ? 1 : (chances.get(head) ?? 0);
    doubts.push(settled?.relation ? 0 : bounded(1 - attached * (own ? Math.max(...own) : 1)));
    if (settled) return settled.relation ? settled : withArc(settled, { ...settled, relation });
    return withArc(query.units[at], { head, relation, origin: 'model' });
  });
  const tree = { relationSet, units };
  if (!query.alternatives) return { tree, doubts };

  const alternatives = heads.map((own, at) =>
    own.map((head, rank) => {
      const chances = labels[at][rank];
      return {
        head,
        chance: bounded(arcs[at].chances.get(head) ?? 0),
        relations: chances
          ? likeliestRelations(relations, chances, rank === 0 ? units[at].relation : '')
          : [{ relation: rootLabel, chance: 1 }],
      };
    }),
  );
  return { tree, doubts, alternatives };
}

/** Calls `each` on rows of head and dependent that lie end to end. */
export function mapPairs<T>(pairs: readonly number[], each: (head: number, dependent: number, at: number) => T): T[] {
  return Array.from({ length: pairs.length / 2 }, (_, at) => each(pairs[2 * at], pairs[2 * at + 1], at));
}
