/**
 * The folder of a clause model that was learnt from a team's trees. It holds corrections to a base model, and the trees
 * themselves, from which it is learnt again when that base or the learner has changed.
 */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { readText, writeText } from '../../../core/formats/in-memory.ts';
import { correctedReader, type Corrections } from '../../../core/parse/clauses/learn/corrected.ts';
import { evidenceVersion } from '../../../core/parse/clauses/learn/evidence.ts';
import { learnClauses, type Learning } from '../../../core/parse/clauses/learn/learn.ts';
import type { Example } from '../../../core/parse/clauses/learn/lessons.ts';
import { cardOf, type LearningReport, learningReportSchema } from '../../../core/parse/clauses/learn/report.ts';
import { restoreCorrections, storeCorrections, withoutVectors } from '../../../core/parse/clauses/learn/stored.ts';
import type { ClauseReader } from '../../../core/parse/clauses/reader.ts';
import { defaultModel, type Manifest, manifestSchema, missingModel, type Model } from '../../../core/parse/model.ts';
import { UserError } from '../../files/faults.ts';
import { resourcePath } from '../../files/resources.ts';
import { modelsIn, readModelFile, shippedModels } from '../models.ts';
import { readWeights, writeTrainedModel } from '../trained-folder.ts';

export const learntKind = 'clause-corrections';
export const treesFile = 'trees.hca';
/** Where a learnt model keeps a copy of a base that is not shipped. */
export const baseFolder = 'base';

export const learntManifest = z.object({
  ...manifestSchema.shape,
  kind: z.literal(learntKind),
  task: z.literal('clauses'),
  evidence: z.int(),
  /** The `fingerprintOf` its base, whose name is in `training`. */
  base: z.string(),
  /** It came in a work package, without its trees. */
  blind: z.boolean().optional(),
  training: learningReportSchema,
  sha256: z.string(),
});

export type LearntManifest = z.infer<typeof learntManifest>;

export const isLearnt = ({ manifest }: Model): boolean => manifest.kind === learntKind;

export function manifestOf({ folder }: Model): LearntManifest {
  return readModelFile(join(folder, 'manifest.json'), learntManifest);
}

/** Tells one version of a base from another, whatever it is called and whichever of its parsers is asked for. */
function fingerprintOf({ manifest }: Model): string {
  const own = { ...manifest, title: undefined, default: undefined, strategy: undefined };
  return createHash('sha256').update(JSON.stringify(own)).digest('hex').slice(0, 16);
}

/**
 * The model that a learnt one corrects: the very one that it was learnt on, if that is inside it, beside it or shipped;
 * or else the shipped one of that name, or for its language. Any other model is its own base.
 */
export function baseOf(model: Model): Model {
  if (!isLearnt(model)) return model;
  const { base, language, training } = manifestOf(model);
  const fitting = (models: Model[]): Model[] =>
    models.filter(
      (other) => !isLearnt(other) && other.manifest.task === 'clauses' && other.manifest.language === language,
    );
  const shipped = fitting([...shippedModels(), ...modelsIn(resourcePath('models'))]);
  const near = (folder: string): Model | undefined =>
    fitting(modelsIn(folder, () => {})).find((other) => fingerprintOf(other) === base);
  const found =
    shipped.find((other) => fingerprintOf(other) === base) ??
    near(join(model.folder, baseFolder)) ??
    near(dirname(model.folder)) ??
    shipped.find(({ name }) => name === training.base) ??
    defaultModel(shipped, 'clauses', language);
  if (!found)
    throw new UserError(`${model.name} corrects another model, and there is ${missingModel('clauses', language)}`);
  return found;
}

/** Whether a learnt model's weights were fitted to another base, or by another learner, than there is now. */
export function isOutdated(model: Model): boolean {
  const { base, evidence } = manifestOf(model);
  return evidence !== evidenceVersion || base !== fingerprintOf(baseOf(model));
}

/** What a user should know before trusting a model, if anything. */
export function cautionAbout(model: Model): string | undefined {
  if (!isLearnt(model)) return undefined;
  const { blind, evidence, training } = manifestOf(model);
  const { name } = baseOf(model);
  if (training.heldOut?.better === false)
    return `${model.name} was not clearly better than ${name} when it was tested, so it parses as that does`;
  if (!isOutdated(model)) return undefined;
  const cause = `${model.name} was learnt with a version of ${training.base} that is not here`;
  if (!blind)
    return `${cause}, so each time it is loaded it learns its trees again over ${name}. Train it again to save that time`;
  const kept =
    evidence === evidenceVersion ? `a part of what it learnt is used, over ${name}` : `${name} suggests alone`;
  return `${cause}, and has come without its trees, so ${kept}. Ask for a package made with this version of Clauseworks`;
}

/** The trees that a model was learnt from; none if it came without them. */
export function examplesOf(model: Model): Example[] {
  const { blind, training } = manifestOf(model);
  if (blind) return [];
  const path = join(model.folder, treesFile);
  const { entries } = readText(existsSync(path) ? readFileSync(path, 'utf8') : '', { format: 'hca' });
  const examples = entries.flatMap(({ item, trees }) => (trees.clauses ? { item, tree: trees.clauses } : []));
  if (examples.length !== training.trees) throw new UserError(`${path} is missing or damaged`);
  return examples;
}

function storedCorrections(model: Model): Corrections {
  return readWeights(model.folder, manifestOf(model).sha256, 'a clause model', restoreCorrections);
}

/** The corrections to use over `base`, which reads as the model's base does now. None, if they failed their test. */
export async function correctionsOf(model: Model, base: ClauseReader): Promise<Corrections | undefined> {
  const { blind, evidence, training } = manifestOf(model);
  if (training.heldOut?.better === false) return undefined;
  if (!isOutdated(model)) return storedCorrections(model);
  if (blind) return evidence === evidenceVersion ? withoutVectors(storedCorrections(model)) : undefined;
  const options = { seed: training.seed, holdOut: 0, bareAdverbial: training.added.includes('Adverbial') };
  return (await learnClauses(base, examplesOf(model), options)).corrections;
}

export async function loadLearnt(model: Model, load: (base: Model) => Promise<ClauseReader>): Promise<ClauseReader> {
  const { manifest, ...place } = baseOf(model);
  const base = await load({
    ...place,
    manifest: { ...manifest, strategy: model.manifest.strategy ?? manifest.strategy },
  });
  const corrections = await correctionsOf(model, base);
  return corrections ? correctedReader(base, corrections) : base;
}

export async function writeLearnt(
  folder: string,
  { corrections, examples }: Learning,
  { base, title, training }: { base: Model; title: string; training: LearningReport },
): Promise<void> {
  const manifest: Manifest = {
    formatVersion: 1,
    kind: learntKind,
    task: 'clauses',
    language: base.manifest.language,
    title,
    syntax: base.manifest.syntax,
    evidence: evidenceVersion,
    base: fingerprintOf(base),
    training,
  };
  const entries = examples.map(({ item: { id, kind, text, tokens }, tree }) => ({
    item: { id, kind, text, tokens },
    analyses: [],
    trees: { clauses: tree },
  }));
  const texts = { [treesFile]: writeText(entries, { format: 'hca' }).text, 'README.md': cardOf(training) };
  await writeTrainedModel(folder, manifest, storeCorrections(corrections), texts);
}
