/** Trains a discourse parser, scores it and writes its folder, for the command line and the app alike. */
import { trainBoundaries } from '../../../core/parse/discourse/boundaries.ts';
import { type Calibration, fitCalibration } from '../../../core/parse/discourse/calibration.ts';
import type { TrainingReport } from '../../../core/parse/discourse/card.ts';
import {
  boundarySay,
  byCorpus,
  corpusAmong,
  knownCorpora,
  languageIn,
  nearestCorpus,
  trainCorpora,
} from '../../../core/parse/discourse/corpora.ts';
import { type Base, encoderTrainer, enoughUnits } from '../../../core/parse/discourse/encoder.ts';
import { holdOut, outcomesOf, scoreHeldOut } from '../../../core/parse/discourse/held-out.ts';
import {
  type Annotated,
  between,
  type Learnt,
  type Progress,
  relationsIn,
  unitsIn,
} from '../../../core/parse/discourse/lesson.ts';
import { scaled } from '../../../core/parse/discourse/linear.ts';
import type { Parsed } from '../../../core/parse/discourse/parsed.ts';
import { trainLinear } from '../../../core/parse/discourse/parsers.ts';
import type { ParserKind } from '../../../core/parse/discourse/stored.ts';
import { seededRandom } from '../../../core/score/random.ts';
import { UserError } from '../../files/faults.ts';
import { boundariesPart, type CorpusEntry, writeDiscourseModel } from '../discourse/model.ts';
import { networkOn } from '../discourse/network.ts';
import { parseAs } from '../discourse/parser.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { checkModelFolder } from '../trained-folder.ts';

export interface TrainingOrder {
  readonly parser: ParserKind;
  readonly documents: readonly Annotated[];
  readonly folder: string;
  readonly title: string;
  readonly seed: number;
  /** The share of the documents to score on; 0 for no scores. */
  readonly holdOut: number;
  /** Other texts to score and calibrate on, in place of that share. */
  readonly development?: readonly Annotated[];
}

export interface Trained {
  readonly learnt: Learnt<ParserKind>;
  readonly corpora: readonly (CorpusEntry & { readonly documents: readonly Annotated[] })[];
  parse(document: Annotated): Promise<Parsed>;
}

export type Trainer = (documents: readonly Annotated[], seed: number, progress?: Progress) => Promise<Trained>;

/** Each corpus builds on the network for the known corpus that is most like it. */
async function corporaIn(
  documents: readonly Annotated[],
  parser: ParserKind,
  runtime: Runtime,
): Promise<Trained['corpora']> {
  const groups = byCorpus(documents).map((group) => ({ ...group, segmenter: nearestCorpus(group.documents) }));
  const trustIn = (some: readonly Annotated[]): number => Math.min(1, Math.sqrt(unitsIn(some) / enoughUnits));
  const corpora = [];
  for (const group of groups) {
    const { encoder, head } = knownCorpora[group.segmenter];
    const fingerprint = parser === 'encoder' && (await networkOn(runtime, encoder)).fingerprint;
    const alike = groups.flatMap((other) => (other.segmenter === group.segmenter ? other.documents : []));
    const own = fingerprint && { network: { fingerprint, head }, trust: trustIn(alike) / trustIn(documents) };
    corpora.push({ ...group, encoder, ...own });
  }
  return corpora;
}

/** An `encoder` trainer remembers the documents that it has encoded. */
export function trainerOf(parser: ParserKind, runtime: Runtime): Trainer {
  const trainOnEncoder = encoderTrainer();
  return async (documents, seed, progress) => {
    const corpora = await corporaIn(documents, parser, runtime);
    const names = corpora.map(({ name }) => name);
    const tagged = corpora.flatMap((corpus) => corpus.documents);
    const baseOf = async ({ corpus }: Annotated): Promise<Base> => {
      const slot = names.indexOf(corpus);
      return { network: await networkOn(runtime, corpora[slot].encoder), head: corpora[slot].network!.head, slot };
    };
    const made = await (parser === 'encoder'
      ? trainOnEncoder(tagged, baseOf, seed, progress)
      : trainLinear(parser, tagged, seed, progress));
    const told =
      corpora.length > 1 &&
      trainCorpora(
        corpora.map((corpus) => corpus.documents),
        seededRandom(seed),
      );
    const learnt = told ? { ...made, parts: { ...made.parts, corpora: told } } : made;
    return {
      learnt,
      corpora,
      parse(document) {
        const slot = corpusAmong(names, learnt.parts.corpora, document);
        return parseAs(learnt, corpora[slot], slot, { ...document, units: document.tree.units }, runtime);
      },
    };
  };
}

/** The documents under the one relation set that their labels belong to. */
export function inOneSet(documents: readonly Annotated[]): Annotated[] {
  const labelled = documents.filter((document) => relationsIn([document]).length > 0);
  if (labelled.length === 0) throw new UserError('there is no discourse tree with a labelled arc to train on');
  const sets = [...new Set(labelled.map(({ tree }) => tree.relationSet))];
  if (sets.length > 1) {
    throw new UserError(`the trees use several relation sets (${sets.join(', ')}); train under the unified labels`);
  }
  return documents.map((each) => ({ ...each, tree: { ...each.tree, relationSet: sets[0] } }));
}

interface Judged {
  readonly scores: TrainingReport['heldOut'];
  readonly calibration: Calibration;
}

/** The model's scores on documents that it has not seen, and the calibration of its doubts there. */
async function judge(model: Trained, documents: readonly Annotated[], progress: Progress): Promise<Judged> {
  const parsed: Parsed[] = [];
  for (const document of documents) {
    progress(parsed.length / documents.length);
    parsed.push(await model.parse(document));
  }
  const trees = parsed.map(({ tree }) => tree);
  const outcomes = documents.flatMap(({ tree }, at) => outcomesOf(tree, parsed[at]));
  return { scores: scoreHeldOut(documents, trees), calibration: fitCalibration(outcomes) };
}

/** `progress` hears what is being done, and roughly the share of the work behind. */
export async function trainModel(
  order: TrainingOrder,
  runtime: Runtime,
  progress: (stage: string, share: number) => void,
): Promise<TrainingReport> {
  const { parser, folder, title, seed, development } = order;
  checkModelFolder(folder);
  const documents = inOneSet(order.documents);
  const { training, heldOut } = holdOut(documents, development ? 0 : order.holdOut, seed);
  const scored = heldOut.length > 0 && relationsIn(training).length > 0;
  const train = trainerOf(parser, runtime);
  const stage = (name: string, from: number, to: number): Progress => {
    let told = -1;
    return between((share) => share >= told + 0.005 && progress(name, (told = share)), from, to);
  };

  let judged: Judged | undefined;
  if (scored) {
    const trial = await train(training, seed, stage('Training without the held-out documents', 0, 0.42));
    judged = await judge(trial, heldOut, stage('Scoring', 0.42, 0.47));
  }
  const final = await train(documents, seed, stage('Training on all the documents', scored ? 0.47 : 0, 0.85));
  if (development) judged = await judge(final, development, stage('Scoring', 0.85, 0.9));
  const { learnt, corpora } = final;

  const parts = { ...learnt.parts };
  const segmenting = stage('Learning where units begin', 0.9, 1);
  const entries = corpora.map(({ documents: own, ...entry }, slot) => {
    const done = between(segmenting, slot / corpora.length, (slot + 1) / corpora.length);
    parts[boundariesPart(slot)] = scaled(trainBoundaries(own, seededRandom(seed), done), boundarySay(own));
    return entry;
  });

  const sizes = { relations: learnt.relations.length, documents: documents.length, units: unitsIn(documents) };
  const scores = { heldOut: judged?.scores, development: development && true };
  const report = { parser, relationSet: learnt.relationSet, ...sizes, seed, ...scores };
  const [{ encoder, segmenter, network }] = entries;
  const base = { encoder, segmenter, network, corpora: entries.length > 1 ? entries : undefined };
  const about = { language: languageIn(documents), title, ...base, calibration: judged?.calibration, training: report };
  await writeDiscourseModel(folder, { ...learnt, parts }, about);
  return report;
}
