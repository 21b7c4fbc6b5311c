/** A discourse model's folder: manifest.json, weights.json.gz, and a card. */
import { join } from 'node:path';
import { z } from 'zod';
import { cardOf, reportSchema } from '../../../core/parse/discourse/card.ts';
import type { Learnt } from '../../../core/parse/discourse/parsers.ts';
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

export const discourseManifest = z.object({
  ...manifestSchema.shape,
  kind: z.enum(parserKinds),
  features: z.literal(featuresVersion, 'it was trained on other features; train it again'),
  /** Which of the shared network's segmenters finds the units of raw text. */
  segmenter: z.string(),
  /** For an `encoder` model, the network and the head that it was trained on. */
  network: z.object({ fingerprint: z.string(), head: z.string() }).optional(),
  training: reportSchema,
  /** Of the weights as JSON, so that another model's are noticed. */
  sha256: z.string(),
});

export type DiscourseManifest = z.infer<typeof discourseManifest>;

export function readDiscourseModel(folder: string): { manifest: DiscourseManifest; learnt: Learnt<ParserKind> } {
  const manifest = readModelFile(join(folder, 'manifest.json'), discourseManifest);
  const learnt = readWeights(folder, manifest.sha256, 'a discourse parser', (data) => {
    const stored = storedSchema.safeParse(data).data;
    return stored && fromStored(stored);
  });
  if (learnt.parser !== manifest.kind) throw foreignWeights(folder);
  return { manifest, learnt };
}

export async function writeDiscourseModel(
  folder: string,
  learnt: Learnt<ParserKind>,
  about: Pick<DiscourseManifest, 'language' | 'title' | 'segmenter' | 'network' | 'training'>,
): Promise<void> {
  const kind = { formatVersion: 1, kind: learnt.parser, task: 'discourse', features: featuresVersion } as const;
  await writeTrainedModel(folder, { ...kind, ...about }, toStored(learnt), { 'README.md': cardOf(about.training) });
}
