/** Learnt clause models in a work package. They go without the trees that they were learnt from, since a package is blind. */
import { join } from 'node:path';
import { z } from 'zod';
import { learntFrom } from '../../../core/parse/clauses/learn/report.ts';
import { restoreCorrections } from '../../../core/parse/clauses/learn/stored.ts';
import { languageNames, type Model } from '../../../core/parse/model.ts';
import { skeleton } from '../../../core/text/skeleton.ts';
import { UserError } from '../../files/faults.ts';
import {
  cautionAbout,
  examplesOf,
  isLearnt,
  isOutdated,
  learntManifest,
  manifestOf,
} from '../../inference/clauses/learnt.ts';
import { modelAt } from '../../inference/models.ts';
import { readWeights, writeTrainedModel } from '../../inference/trained-folder.ts';
import type { Project } from '../project.ts';
import { ProjectModels } from '../suggest/choices.ts';

const packedSchema = z
  .array(z.object({ manifest: learntManifest, weights: z.unknown().refine(restoreCorrections) }))
  .max(2);

/** The learnt models that make the project's suggestions. */
export function learntInUse(project: Project): Model[] {
  const models = new ProjectModels(project);
  return models.all.filter((model) => isLearnt(model) && models.chosen(model.manifest) === model);
}

/** The file's text, and a test of whether the models have learnt from a tree of some sentence. */
export function modelsToPack(project: Project): { text: string; hasLearnt: (sentence: string) => boolean } {
  const models = learntInUse(project);
  if (models.length === 0) throw new UserError('No learnt model makes the suggestions here, so there is none to send');
  const outdated = models.find(isOutdated);
  if (outdated)
    throw new UserError(`${outdated.name} was learnt over an earlier model; learn it again before you send it`);
  const packed = models.map((model) => {
    const manifest = manifestOf(model);
    return { manifest, weights: readWeights(model.folder, manifest.sha256, 'a clause model', (data) => data) };
  });
  const texts = new Set(models.flatMap(examplesOf).map(({ item }) => skeleton(item.text)));
  return { text: JSON.stringify(packed), hasLearnt: (sentence) => texts.has(skeleton(sentence)) };
}

function readPacked(text: string): z.infer<typeof packedSchema> | undefined {
  try {
    return packedSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Each model that is new here takes the place of the lead's last, and makes the suggestions. Gives what to tell the annotator. */
export async function takeInModels(project: Project, text: string | undefined): Promise<string[]> {
  const packed = text === undefined ? [] : readPacked(text);
  if (!packed) return ['The lead has sent a model that this version of Clauseworks cannot read; it was left out.'];
  const notes: string[] = [];
  for (const { manifest, weights } of packed) {
    const { language, training, sha256 } = manifest;
    const folder = join(project.path, 'models', `lead-${language}`);
    const models = new ProjectModels(project);
    if (models.all.some((model) => model.folder === folder && model.manifest.sha256 === sha256)) continue;
    const card = `# Clause model\n\nIt came in a work package, and was learnt from ${learntFrom(training)}.\n`;
    await writeTrainedModel(folder, { ...manifest, default: undefined, blind: true }, weights, { 'README.md': card });
    const model = modelAt(folder);
    models.choose(model);
    const caution = cautionAbout(model);
    notes.push(
      `The lead's model now makes the suggestions for ${languageNames[language]}.${caution ? ` ${caution}.` : ''}`,
    );
  }
  return notes;
}
