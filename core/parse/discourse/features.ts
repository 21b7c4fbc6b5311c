/** The features of an arc, and of the tree around it. Units count from 1, and 0 is the root. */
import { both, Features } from './linear.ts';
import { bucket, type Cues, type Passage } from './passage.ts';

/** Numbers a list of facts, so that equal values of different facts stay apart. */
export function facts(...values: (number | boolean)[]): number[] {
  return values.map((value, kind) => both(kind, Number(value)));
}

function shared(a: Cues, b: Cues): number {
  let count = 0;
  for (const topic of a.topics) if (b.topics.has(topic)) count++;
  return count;
}

/** Whether two units share a sentence, or else whether each opens its own; and which comes first. */
export function settingOf(passage: Passage, from: number, to: number): number {
  const [a, b] = [passage[from - 1], passage[to - 1]];
  const apart = a.sentence === b.sentence ? 0 : 1 + Number(a.opensSentence) + 2 * Number(b.opensSentence);
  return 2 * apart + Number(from < to);
}

/** How two units stand to each other. */
export function pairFacts(passage: Passage, from: number, to: number): number[] {
  const [a, b] = [passage[from - 1], passage[to - 1]];
  const distance = bucket(Math.abs(from - to));
  const sentences = bucket(Math.abs(a.sentence - b.sentence));
  const common = shared(a, b);
  let prefix = 0;
  while (prefix < 3 && prefix < a.words.length && a.words[prefix] === b.words[prefix]) prefix++;
  return facts(
    0,
    distance,
    sentences,
    both(distance, sentences),
    bucket(common),
    Math.ceil((6 * common) / (1 + Math.min(a.topics.size, b.topics.size))),
    prefix,
    a.words.at(-1) === b.words.at(-1),
    Math.round(1.5 * Math.log2((a.words.length + 1) / (b.words.length + 1))),
    both(a.opening, b.opening),
    both(a.mark, b.mark),
    both(a.mark, b.opening),
    both(a.opening, distance),
    both(b.opening, distance),
    both(a.shape, b.shape),
    both(both(a.mark, b.mark), distance),
    both(bucket(a.sentence), bucket(passage.at(-1)!.sentence - b.sentence)),
  );
}

/** The punctuation and connectives next to a unit. */
export function neighbourFacts(passage: Passage, unit: number): number[] {
  const [before, own, after] = [passage[unit - 2], passage[unit - 1], passage[unit]];
  const near = after?.sentence === own.sentence;
  return facts(before?.mark ?? 0, before?.opening ?? 0, after?.mark ?? 0, both(after?.opening ?? 0, Number(near)));
}

/** How two units stand to the paragraphs. */
function paragraphFacts(passage: Passage, from: number, to: number): number[] {
  const [a, b] = [passage[from - 1], passage[to - 1]];
  const sentences = bucket(Math.abs(a.sentence - b.sentence));
  if (passage.at(-1)!.paragraph === 0) return [sentences];
  const apart = both(bucket(Math.abs(a.paragraph - b.paragraph)), 2 * Number(a.leads) + Number(b.leads));
  return [apart, both(apart, Math.min(3, sentences))];
}

function reachOf(passage: Passage, head: number, dependent: number): number {
  return both(settingOf(passage, head, dependent), Math.min(2, Math.abs(head - dependent)));
}

/** The features of an arc that are of both its units. */
export function pairFeatures(passage: Passage, head: number, dependent: number): Features {
  const setting = settingOf(passage, head, dependent);
  return new Features()
    .add(both(4, setting), pairFacts(passage, head, dependent))
    .add(both(12, setting), paragraphFacts(passage, head, dependent), 1.5)
    .within(passage[0].corpus);
}

/** Those of its head. Like those of its dependent, they rest only on the setting and on whether the two are neighbours. */
export function headFeatures(passage: Passage, head: number, dependent: number): Features {
  const [own, setting, reach] = [
    passage[head - 1],
    settingOf(passage, head, dependent),
    reachOf(passage, head, dependent),
  ];
  return new Features()
    .add(both(6, reach), own.edges)
    .add(both(7, setting), own.edges)
    .add(both(9, reach), neighbourFacts(passage, head))
    .addBag(both(10, setting), own.bag, 2)
    .within(own.corpus);
}

export function dependentFeatures(passage: Passage, head: number, dependent: number): Features {
  const [own, reach] = [passage[dependent - 1], reachOf(passage, head, dependent)];
  return new Features()
    .add(both(5, reach), own.edges)
    .add(both(8, reach), neighbourFacts(passage, dependent))
    .addBag(both(11, reach), own.bag, 2)
    .within(own.corpus);
}

/** For scoring one arc among all that could be. */
export function arcFeatures(passage: Passage, head: number, dependent: number): Features {
  const { edges, bag, corpus } = passage[dependent - 1];
  const all = new Features();
  if (head === 0) return all.add(1, edges).add(2, neighbourFacts(passage, dependent)).addBag(3, bag, 2).within(corpus);
  for (const featuresOf of [pairFeatures, headFeatures, dependentFeatures]) {
    const { keys, values } = featuresOf(passage, head, dependent);
    keys.forEach((key, at) => all.keys.push(key) && all.values.push(values[at]));
  }
  return all;
}

function namingFeatures(passage: Passage, head: number, dependent: number): Features {
  const [own, other] = [passage[dependent - 1], passage[head - 1]];
  const setting = settingOf(passage, head, dependent);
  const side = Number(head < dependent);
  const pair = pairFacts(passage, head, dependent);
  const repeated = own.bag.length * other.bag.length < 1e5 ? own.bag.filter((key) => other.bag.includes(key)) : [];
  return new Features()
    .add(1, pair, 0.7)
    .add(both(2, setting), pair, 0.7)
    .add(13, paragraphFacts(passage, head, dependent), 0.7)
    .add(3, own.edges)
    .add(both(4, setting), own.edges, 0.7)
    .add(both(5, side), other.edges, 0.7)
    .add(6, neighbourFacts(passage, dependent), 0.5)
    .addBag(7, own.bag, 3)
    .addBag(both(8, side), other.bag, 2)
    .addBag(9, repeated, 1.5);
}

/** For naming the relation of an arc, from its two units alone. */
export function relationFeatures(passage: Passage, head: number, dependent: number): Features {
  return namingFeatures(passage, head, dependent).within(passage[0].corpus);
}

/** For naming the relation of an arc in a finished tree, or of one in its place: the second stage of Wang et al. (2017). */
export function treeFeatures(
  passage: Passage,
  heads: readonly number[],
): (head: number, dependent: number) => Features {
  const below = Array.from({ length: heads.length + 1 }, (): number[] => []);
  const ranks = heads.map((head, at) => below[head].push(at + 1) - 1);
  const depths = new Int32Array(heads.length + 1);
  const downward = [0];
  for (const unit of downward) {
    for (const child of below[unit]) {
      depths[child] = depths[unit] + 1;
      downward.push(child);
    }
  }
  const sizes = new Int32Array(heads.length + 1).fill(1);
  for (const unit of downward.slice(1).reverse()) sizes[heads[unit - 1]] += sizes[unit];

  return (head, dependent) => {
    const moved = head !== heads[dependent - 1];
    const siblings = moved ? [...below[head], dependent].sort((a, b) => a - b) : below[head];
    const rank = moved ? siblings.indexOf(dependent) : ranks[dependent - 1];
    const above = heads[head - 1];
    const opening = (unit: number | undefined): number => (unit ? passage[unit - 1].opening : 0);
    const around = facts(
      bucket(depths[head] + 1),
      bucket(sizes[dependent]),
      bucket(below[dependent].length),
      both(bucket(rank), bucket(siblings.length)),
      above ? settingOf(passage, above, head) : -1,
      opening(below[dependent][0]),
      opening(siblings[rank - 1]),
      opening(siblings[rank + 1]),
    );
    const features = namingFeatures(passage, head, dependent);
    features.add(both(10, settingOf(passage, head, dependent)), around, 0.7).add(11, around, 0.7);
    const children = below[dependent].slice(0, 3).flatMap((child) => passage[child - 1].bag);
    return features.addBag(12, [...new Set(children)], 1.5).within(passage[0].corpus);
  };
}
