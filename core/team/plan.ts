/** Dividing items into rounds and among people, after Fan et al. (2023), section 3.3.3. */
import { z } from 'zod';
import { annotatorFault, layerKey } from '../project/layer.ts';
import { assignedTaskSchema } from '../project/tasks.ts';
import { seededRandom, shuffled } from '../score/random.ts';
import { groupBy, pairsOf } from './group.ts';

const percentage = z.number().min(0).max(100);

export const designSchema = z.object({
  annotators: z.array(z.string().trim()).max(200),
  /** Each round's percentage of the items, and the percentage of those that two people annotate. */
  rounds: z.array(z.object({ share: percentage, double: percentage })).max(50),
  /** The percentage of the doubly annotated items that come without suggestions. */
  unaided: percentage,
  seed: z.int(),
  /** Plans only the items that it annotates. If absent, each item's default task. */
  task: assignedTaskSchema.optional(),
  /** A field whose values each round, and each person, is to have in the same proportions. */
  stratify: z.string().optional(),
});
export type Design = z.output<typeof designSchema>;

export const paperRounds: Design['rounds'] = [
  { share: 5, double: 10 },
  { share: 5, double: 10 },
  { share: 90, double: 16 },
];

/** One person's items in one round. */
export interface Share {
  readonly annotator: string;
  readonly items: string[];
  readonly unaided: string[];
}

/** Names parted by commas, semicolons or line ends, in English or Chinese punctuation. */
export function namesIn(text: string): string[] {
  return text
    .split(/[,;，；、\n]/)
    .map((name) => name.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
}

export function teamFault(annotators: readonly string[]): string | undefined {
  if (annotators.length === 0) return 'Name at least one annotator.';
  const keys = annotators.map(layerKey);
  const repeated = annotators.find((_, at) => keys.indexOf(keys[at]) < at);
  return repeated ? `“${repeated}” is named twice.` : annotators.map(annotatorFault).find(Boolean);
}

export function designFault({ annotators, rounds }: Design): string | undefined {
  const total = rounds.reduce((sum, { share }) => sum + share, 0);
  if (total > 100.001) return `The rounds add up to ${+total.toFixed(2)}% of the items.`;
  if (rounds.length === 0 || rounds.some(({ share }) => share === 0)) return 'Every round needs a share of the items.';
  if (annotators.length === 1 && rounds.some(({ double }) => double > 0))
    return 'Double annotation takes two annotators; name another, or make its share 0.';
  return teamFault(annotators);
}

/** The first candidate with the least cost, comparing costs by their first number, then their second. */
function cheapest<T>(candidates: readonly T[], costOf: (candidate: T) => readonly number[]): T {
  let [best, least] = [candidates[0], costOf(candidates[0])];
  for (const candidate of candidates) {
    const cost = costOf(candidate);
    const first = cost.findIndex((value, at) => value !== least[at]);
    if (first >= 0 && cost[first] < least[first]) [best, least] = [candidate, cost];
  }
  return best;
}

/** Spreads the items of each stratum evenly, so that any stretch of the order has them in proportion. */
function interleaved(drawn: readonly number[], strata: readonly string[], random: () => number): number[] {
  const places = [...groupBy(drawn, (item) => strata[item]).values()].flatMap((own) => {
    const offset = random();
    return own.map((item, at) => ({ item, place: (at + offset) / own.length }));
  });
  return places.sort((a, b) => a.place - b.place).map(({ item }) => item);
}

/**
 * Each round's shares. Pairs differ by at most one item over the whole plan. The single items then even
 * out each round, longest first, so that people get about as much text as well as as many items.
 * With `strata`, a value for each item, they are dealt one value after another. An item that one of the annotators
 * has `begun` is never unaided, since they may have seen a suggestion.
 */
export function planRounds(
  items: readonly { id: string; text: string; begun?: boolean }[],
  design: Design,
  strata?: readonly string[],
): Share[][] {
  const random = seededRandom(design.seed);
  const mixed = shuffled([...items.keys()], random);
  const drawn = strata ? interleaved(mixed, strata, random) : mixed;
  const byStratum = (a: number, b: number): number =>
    strata ? +(strata[a] > strata[b]) - +(strata[a] < strata[b]) : 0;
  const people = design.annotators.map((name) => ({ name, total: 0, characters: 0, given: [] as number[] }));
  const order = shuffled(people, random);
  const pairs = shuffled(pairsOf(order), random).map((members) => ({ members, total: 0, unaided: 0 }));
  let [reached, share] = [0, 0];
  return design.rounds.map((round) => {
    const own = drawn.slice(reached, (reached = Math.round((items.length * (share += round.share)) / 100)));
    const doubles = Math.round((own.length * round.double) / 100);
    const fresh = own.slice(0, doubles).filter((item) => !items[item].begun);
    const unaided = new Set(fresh.slice(0, Math.round((doubles * design.unaided) / 100)));
    const give = (person: (typeof people)[number], item: number): void => {
      person.given.push(item);
      person.total++;
      person.characters += items[item].text.length;
    };
    for (const person of people) person.given = [];
    for (const item of own.slice(0, doubles).sort(byStratum)) {
      const pair = cheapest(pairs, ({ members: [a, b], ...counts }) => [
        counts.total,
        a.given.length + b.given.length,
        unaided.has(item) ? counts.unaided : 0,
        a.total + b.total,
      ]);
      pair.total++;
      if (unaided.has(item)) pair.unaided++;
      for (const person of pair.members) give(person, item);
    }
    for (const item of own
      .slice(doubles)
      .sort((a, b) => byStratum(a, b) || items[b].text.length - items[a].text.length)) {
      give(
        cheapest(order, ({ given, total, characters }) => [given.length, total, characters]),
        item,
      );
    }
    return people.map(({ name, given }) => {
      const ids = (chosen: number[]): string[] => chosen.map((item) => items[item].id);
      given.sort((a, b) => a - b);
      return { annotator: name, items: ids(given), unaided: ids(given.filter((item) => unaided.has(item))) };
    });
  });
}

/** Deals items to the least loaded of those who may take them. An item that nobody may take is left out. */
export function deal<T>(
  work: readonly T[],
  loads: ReadonlyMap<string, number>,
  mayTake: (annotator: string, piece: T) => boolean,
): Map<string, T[]> {
  const hands = new Map([...loads.keys()].map((annotator) => [annotator, [] as T[]]));
  for (const piece of work) {
    const free = [...loads.keys()].filter((annotator) => mayTake(annotator, piece));
    if (free.length > 0) hands.get(cheapest(free, (name) => [loads.get(name)! + hands.get(name)!.length]))!.push(piece);
  }
  return hands;
}
