/** A discourse model's folder: manifest.json, weights.json.gz, and a card. */
import { join } from 'node:path';
import { z } from 'zod';
import { calibrationSchema } from '../../../core/parse/discourse/calibration.ts';
import { cardOf, reportSchema } from '../../../core/parse/discourse/card.ts';
import { encoders } from '../../../core/parse/discourse/corpora.ts';
import type { Learnt } from '../../../core/parse/discourse/lesson.ts';
import {
  featuresVersion,
  fromStored,
  type ParserKind,
  parserKinds,
  storedSchema,
  toStored,
} from '../../../core/parse/discourse/stored.ts';
import { manifestSchema } from '../../../core/parse/model.ts';
import { readModelFile } from '../models.ts';
import { foreignWeights, readWeights, writeTrainedModel } from '../trained-folder.ts';

const baseSchema = z.object({
  /** The shipped network that it builds on. */
  encoder: z.enum(encoders).default('discourse-encoder'),
  /** Which of that network's segmenters finds the units of raw text. */
  segmenter: z.string(),
  /** For an `encoder` model, the version of the network and the head that it was trained on. */
  network: z.object({ fingerprint: z.string(), head: z.string() }).optional(),
});

const corpusSchema = baseSchema.extend({ name: z.string().optional(), trust: z.number().min(0).max(1).optional() });
export type CorpusEntry = Readonly<z.infer<typeof corpusSchema>>;

export const discourseManifest = z.object({
  ...manifestSchema.shape,
  kind: z.enum(parserKinds),
  features: z.literal(featuresVersion, 'it was trained on other features; train it again'),
  ...baseSchema.shape,
  /** If it learnt from several, each with what it builds on. The fields above are the first one's. */
  corpora: z.array(corpusSchema).min(2).optional(),
  /** Of its doubts about arcs, from held-out documents. */
  calibration: calibrationSchema.optional(),
  training: reportSchema,
  /** Of the weights as JSON, so that another model's are noticed. */
  sha256: z.string(),
});

export type DiscourseManifest = z.infer<typeof discourseManifest>;

export function corporaOf({ corpora, encoder, segmenter, network }: DiscourseManifest): readonly CorpusEntry[] {
  return corpora ?? [{ encoder, segmenter, network }];
}

/** The name of the classifier that finds the units of the model's corpus at `slot`. */
export const boundariesPart = (slot: number): string => (slot === 0 ? 'boundaries' : `boundaries ${slot}`);

export function readDiscourseModel(folder: string): { manifest: DiscourseManifest; learnt: Learnt<ParserKind> } {
  const manifest = readModelFile(join(folder, 'manifest.json'), discourseManifest);
  const learnt = readWeights(folder, manifest.sha256, 'a discourse parser', (data) => {
    const stored = storedSchema.safeParse(data).data;
    return stored && fromStored(stored);
  });
  if (learnt.parser !== manifest.kind || (learnt.parts.corpora?.classes ?? 1) !== corporaOf(manifest).length)
    throw foreignWeights(folder);
  return { manifest, learnt };
}

export async function writeDiscourseModel(
  folder: string,
  learnt: Learnt<ParserKind>,
  about: Omit<DiscourseManifest, 'formatVersion' | 'kind' | 'task' | 'features' | 'sha256'>,
): Promise<void> {
  const kind = { formatVersion: 1, kind: learnt.parser, task: 'discourse', features: featuresVersion } as const;
  await writeTrainedModel(folder, { ...kind, ...about }, toStored(learnt), { 'README.md': cardOf(about.training) });
}
