/** Trains a discourse parser, scores it and writes its folder, for the command line and the app alike. */
import { guessRelationSet } from '../../../core/discourse/relations/sets.ts';
import type { DiscourseTree } from '../../../core/discourse/tree.ts';
import { trainBoundaries } from '../../../core/parse/discourse/boundaries.ts';
import type { TrainingReport } from '../../../core/parse/discourse/card.ts';
import { encoderTrainer, parseOnEncoder } from '../../../core/parse/discourse/encoder.ts';
import { holdOut, scoreHeldOut } from '../../../core/parse/discourse/held-out.ts';
import { type Annotated, relationsIn, unitsIn } from '../../../core/parse/discourse/lesson.ts';
import { type Learnt, parseLinear, trainLinear } from '../../../core/parse/discourse/parsers.ts';
import type { ParserKind } from '../../../core/parse/discourse/stored.ts';
import { seededRandom } from '../../../core/score/random.ts';
import { languageOf } from '../../../core/text/item.ts';
import { UserError } from '../../files/faults.ts';
import { type DiscourseManifest, writeDiscourseModel } from '../discourse/model.ts';
import { networkOn } from '../discourse/network.ts';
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
}

export interface Trained {
  readonly learnt: Learnt<ParserKind>;
  readonly network?: DiscourseManifest['network'];
  parse(document: Annotated): Promise<DiscourseTree>;
}

export type Trainer = (
  documents: readonly Annotated[],
  seed: number,
  progress?: (share: number) => void,
) => Promise<Trained>;

function languageIn(documents: readonly Annotated[]): 'zh' | 'en' {
  return 2 * documents.filter(({ text }) => languageOf(text) === 'zh').length > documents.length ? 'zh' : 'en';
}

/** The shipped corpus that is most like the documents: its segmenter finds their units. */
export function nearestCorpus(documents: readonly Annotated[]): 'cdtb' | 'scidtb' | 'scicdtb' {
  if (languageIn(documents) === 'en') return 'scidtb';
  const labels = documents.flatMap(({ tree }) => tree.units.map((unit) => unit.original ?? unit.relation));
  return guessRelationSet(labels) === 'scidtb' ? 'scicdtb' : 'cdtb';
}

/** An `encoder` parser builds on the head for `corpus`; SciCDTB has SciDTB's relations, and shares its head. */
export async function trainerOf(
  parser: ParserKind,
  corpus: ReturnType<typeof nearestCorpus>,
  runtime: Runtime,
): Promise<Trainer> {
  if (parser !== 'encoder') {
    return async (documents, seed, progress) => {
      progress?.(0);
      const learnt = trainLinear(parser, documents, seed);
      return { learnt, parse: async ({ text, tree }) => parseLinear(learnt, text, tree.units).tree };
    };
  }
  const network = await networkOn(runtime);
  const head = corpus === 'cdtb' ? 'cdtb' : 'scidtb';
  const train = encoderTrainer(network, head);
  return async (documents, seed, progress) => {
    const learnt = await train(documents, seed, progress);
    return {
      learnt,
      network: { fingerprint: network.fingerprint, head },
      parse: async ({ text, tree }) => (await parseOnEncoder(network, learnt, text, tree.units)).tree,
    };
  };
}

/** The documents under the one relation set that their labels belong to. */
function inOneSet(documents: readonly Annotated[]): Annotated[] {
  const labelled = documents.filter((document) => relationsIn([document]).length > 0);
  if (labelled.length === 0) throw new UserError('there is no discourse tree with a labelled arc to train on');
  const sets = [...new Set(labelled.map(({ tree }) => tree.relationSet))];
  if (sets.length > 1) {
    throw new UserError(`the trees use several relation sets (${sets.join(', ')}); train under the unified labels`);
  }
  return documents.map(({ text, tree }) => ({ text, tree: { ...tree, relationSet: sets[0] } }));
}

/** `progress` hears what is being done, and roughly the share of the work behind. */
export async function trainModel(
  order: TrainingOrder,
  runtime: Runtime,
  progress: (stage: string, share: number) => void,
): Promise<TrainingReport> {
  const { parser, folder, title, seed } = order;
  checkModelFolder(folder);
  const documents = inOneSet(order.documents);
  const segmenter = nearestCorpus(documents);
  const { training, heldOut } = holdOut(documents, order.holdOut, seed);
  const scored = heldOut.length > 0 && relationsIn(training).length > 0;
  const train = await trainerOf(parser, segmenter, runtime);

  let scores: TrainingReport['heldOut'];
  if (scored) {
    const trial = await train(training, seed, (share) =>
      progress('Training without the held-out documents', share / 2),
    );
    progress('Scoring', 0.5);
    const predicted = [];
    for (const document of heldOut) predicted.push(await trial.parse(document));
    scores = scoreHeldOut(heldOut, predicted);
  }
  const { learnt, network } = await train(documents, seed, (share) =>
    progress('Training on all the documents', scored ? 0.6 + 0.4 * share : share),
  );
  const parts = { ...learnt.parts, boundaries: trainBoundaries(documents, seededRandom(seed)) };

  const sizes = { relations: learnt.relations.length, documents: documents.length, units: unitsIn(documents) };
  const report = { parser, relationSet: learnt.relationSet, ...sizes, seed, heldOut: scores };
  const language = languageIn(documents);
  await writeDiscourseModel(folder, { ...learnt, parts }, { language, title, segmenter, network, training: report });
  return report;
}
