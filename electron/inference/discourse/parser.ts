import { sourceCorpus } from '../../../core/discourse/corpus.ts';
import type { DiscourseTree } from '../../../core/discourse/tree.ts';
import { paragraphStarts } from '../../../core/formats/discourse/paragraphs.ts';
import { calibrated } from '../../../core/parse/discourse/calibration.ts';
import { corpusAmong } from '../../../core/parse/discourse/corpora.ts';
import { parseOnEncoder } from '../../../core/parse/discourse/encoder.ts';
import type { Learnt } from '../../../core/parse/discourse/lesson.ts';
import type { Parsed, Query } from '../../../core/parse/discourse/parsed.ts';
import { parseLinear } from '../../../core/parse/discourse/parsers.ts';
import { findUnits } from '../../../core/parse/discourse/segmenter.ts';
import { type ParserKind, parserKinds } from '../../../core/parse/discourse/stored.ts';
import type { Model } from '../../../core/parse/model.ts';
import { type Doubt, notable, type Suggestion } from '../../../core/parse/suggestion.ts';
import { UserError } from '../../files/faults.ts';
import { boundariesPart, type CorpusEntry, corporaOf, readDiscourseModel } from './model.ts';
import { type LoadedNetwork, networkOn } from './network.ts';
import type { Parser, ParserKinds, Request } from '../parser.ts';
import type { Runtime } from '../runtime/runtime.ts';

function doubtsAbout(about: Doubt['about'], chances: readonly number[]): Doubt[] {
  return notable(chances.map((chance, at) => ({ about, at, chance })));
}

/** Parses a document as one of the model's corpus at `slot`, whose entry is `corpus`. */
export async function parseAs(
  learnt: Learnt<ParserKind>,
  corpus: CorpusEntry,
  slot: number,
  document: Query,
  runtime: Runtime,
): Promise<Parsed> {
  const query = { ...document, corpus: corpus.name };
  if (learnt.parser !== 'encoder') return parseLinear({ ...learnt, parser: learnt.parser }, query);
  const base = {
    network: await networkOn(runtime, corpus.encoder),
    head: corpus.network!.head,
    slot,
    trust: corpus.trust,
  };
  return parseOnEncoder(base, { ...learnt, parser: 'encoder' }, query);
}

function settledIn({ units, settled = [] }: Request<DiscourseTree>): Query['settled'] {
  return new Map(
    settled.flatMap((at) => {
      const unit = units?.units[at];
      return !unit || unit.head === null ? [] : [[at + 1, { ...unit, head: unit.head }] as const];
    }),
  );
}

async function loadDiscourseParser({ name, folder }: Model, runtime: Runtime): Promise<Parser<DiscourseTree>> {
  const { manifest, learnt } = readDiscourseModel(folder);
  const corpora = corporaOf(manifest);
  const names = corpora.map((corpus) => corpus.name);
  // A linear parser opens a network only if it has to find units.
  let network: LoadedNetwork | undefined;
  for (const { encoder, network: wanted } of learnt.parser === 'encoder' ? corpora : []) {
    network = await networkOn(runtime, encoder);
    if (wanted?.fingerprint !== network.fingerprint || !Object.hasOwn(network.heads, wanted.head)) {
      throw new UserError(`${name} was trained on another version of the encoder; train it again`);
    }
  }

  async function segment(text: string, slot: number): ReturnType<typeof findUnits> {
    const { encoder, segmenter } = corpora[slot];
    const shared = (network = await networkOn(runtime, encoder));
    if (shared.segmenters.includes(segmenter)) {
      return findUnits(shared, segmenter, text, learnt.parts[boundariesPart(slot)]);
    }
    throw new UserError(`${name} names the segmenter ${segmenter}; there are ${shared.segmenters.join(', ')}`);
  }

  async function suggest(request: Request<DiscourseTree>): Promise<Suggestion<DiscourseTree>> {
    const { item, units } = request;
    const slot = corpusAmong(names, learnt.parts.corpora, { text: item.text, corpus: sourceCorpus(item) });
    const found = units ? undefined : await segment(item.text, slot);
    const query = {
      text: item.text,
      units: units?.units ?? found!.spans.map((span) => ({ span })),
      paragraphs: paragraphStarts(item),
      settled: settledIn(request),
      alternatives: request.alternatives,
    };
    const { doubts, ...parsed } = await parseAs(learnt, corpora[slot], slot, query, runtime);
    const attachments = doubts.map((doubt) => calibrated(doubt, manifest.calibration));
    return {
      ...parsed,
      doubts: [...doubtsAbout('boundary', found?.doubts ?? []), ...doubtsAbout('attachment', attachments)],
    };
  }

  return {
    get device() {
      return network?.device ?? 'CPU';
    },
    async parse(requests) {
      const suggestions = [];
      for (const request of requests) suggestions.push(await suggest(request));
      return suggestions;
    },
  };
}

export const discourseKinds: ParserKinds<DiscourseTree> = Object.fromEntries(
  parserKinds.map((kind) => [kind, loadDiscourseParser]),
);
