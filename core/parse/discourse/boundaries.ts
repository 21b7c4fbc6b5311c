/** A linear SVM that tells where units start from the words around. It errs elsewhere than the network does. */
import { facts } from './features.ts';
import { type Annotated, type Progress, unitsIn } from './lesson.ts';
import { both, Features, hash, hedged, type Linear, scoresOf } from './linear.ts';
import { bucket } from './passage.ts';
import { type Chunk, chunksOf } from './pieces.ts';
import { type Example, trainSvm } from './svm.ts';

const isMark = (word: string): boolean => !/^[\p{L}\p{N}\-'/]/u.test(word);
/** How many words of the stretch ahead are read. */
const reach = 6;

/** A chunk of Chinese is a whole run of characters, whose ends matter as an English word's do. */
function cuesOf({ spelling }: Chunk): { word: number; start: number; end: number; shape: number; mark: boolean } {
  const written = spelling.replace('▁', '');
  const word = written.toLowerCase().replace(/\d+/g, '0');
  const chinese = /^\p{Script=Han}/u.test(word);
  const shape = chinese ? `${bucket(word.length >> 1)}` : written.replace(/\p{Lu}+/gu, 'A').replace(/\p{Ll}+/gu, 'a');
  const short = !chinese && word.length < 5;
  return {
    word: hash(chinese ? word.slice(0, 2) : word),
    start: hash(word.slice(0, chinese ? 1 : 5)),
    end: hash(short ? word : word.slice(-2)),
    shape: hash(shape.replace(/\d+/g, '0')),
    mark: isMark(word),
  };
}

/** The features of the gap before each chunk, in order. */
function* gapFeatures(chunks: readonly Chunk[]): Generator<Features> {
  const cues = chunks.map(cuesOf);
  const none = { word: 0, start: 0, end: 0, shape: 0, mark: true };
  // Where the present sentence began, and the stretch between marks that ends at the gap.
  let [sentence, stretch] = [0, 0];
  for (let at = 0; at < cues.length; at++) {
    const [far, before, last, own, next, after] = [-3, -2, -1, 0, 1, 2].map((step) => cues[at + step] ?? none);
    if (before.mark && !last.mark) stretch = at - 1;
    let ahead = 1;
    while (ahead <= reach && !(cues[at + ahead] ?? none).mark) ahead++;
    const lead = last.mark ? last.word : own.end;
    const around = facts(
      0,
      ...[far, before, last, own, next, after].flatMap(({ word, end }) => [word, end]),
      ...[before, last, own, next].flatMap(({ start, shape }) => [start, shape]),
      both(last.word, own.word),
      both(own.word, next.word),
      both(before.word, last.word),
      both(last.word, own.end),
      both(last.end, own.end),
      both(last.start, own.word),
      both(own.word, next.end),
      both(own.end, next.word),
      both(own.end, next.end),
      both(own.word, after.end),
      both(own.word, before.end),
      both(last.word, next.end),
      both(last.word, before.end),
      both(last.word, own.shape),
      both(both(before.shape, last.word), own.shape),
      both(both(last.end, own.end), next.end),
      both(both(own.word, next.end), after.end),
      both(lead, cues[stretch].word),
      both(lead, cues[sentence].word),
      both(lead, bucket(at - sentence)),
      both(lead, bucket(at - stretch)),
      both(lead, ahead),
      both(both(last.mark ? last.word : 0, cues[stretch].end), Number(stretch === sentence)),
    );
    const ends = (from: number, to: number): number[] => cues.slice(from, to).map(({ end }) => end);
    yield new Features()
      .add(1, around)
      .addBag(both(2, lead), ends(at + 1, at + ahead), 1.5)
      .addBag(both(3, lead), ends(Math.max(stretch, at - reach), at), 1.5);
    if (/^[.!?。]$/.test(chunks[at - 1]?.spelling)) sentence = at;
  }
}

export function trainBoundaries(documents: readonly Annotated[], random: () => number, progress?: Progress): Linear {
  const distinct = [...new Map(documents.map((each) => [each.text, each])).values()];
  const examples: Example[] = [];
  for (const { text, tree } of distinct) {
    const chunks = chunksOf(text);
    let [at, unit] = [0, 0];
    for (const features of gapFeatures(chunks)) {
      const known = unit;
      while (tree.units[unit]?.span[0] <= chunks[at].start) unit++;
      if (at++ > 0) examples.push({ features, label: unit > known ? 0 : 1 });
    }
  }
  return hedged(trainSvm(examples, 1, 0.05, random, progress), unitsIn(distinct), 6000);
}

/** For each chunk, what to add to the network's logit that a unit starts there. */
export function boundaryLogits(boundaries: Linear, chunks: readonly Chunk[]): number[] {
  return Array.from(gapFeatures(chunks), (features) => 6 * scoresOf(boundaries, features)[0]);
}
