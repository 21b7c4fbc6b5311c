import type { DiscourseTree } from '../../../core/discourse/tree.ts';
import { type EncoderModel, parseOnEncoder } from '../../../core/parse/discourse/encoder.ts';
import { type Parsed, parseLinear, type Segment } from '../../../core/parse/discourse/parsers.ts';
import { findUnits } from '../../../core/parse/discourse/segmenter.ts';
import { parserKinds } from '../../../core/parse/discourse/stored.ts';
import type { Model } from '../../../core/parse/model.ts';
import { type Doubt, notable, type Suggestion } from '../../../core/parse/suggestion.ts';
import { UserError } from '../../files/faults.ts';
import { readDiscourseModel } from './model.ts';
import { type LoadedNetwork, networkOn } from './network.ts';
import type { Parser, ParserKinds, Request } from '../parser.ts';
import type { Runtime } from '../runtime/runtime.ts';

function doubtsAbout(about: Doubt['about'], chances: readonly number[]): Doubt[] {
  return notable(chances.map((chance, at) => ({ about, at, chance })));
}

async function loadDiscourseParser({ name, folder }: Model, runtime: Runtime): Promise<Parser<DiscourseTree>> {
  const { manifest, learnt } = readDiscourseModel(folder);
  let parseUnits: (text: string, units: readonly Segment[]) => Parsed | Promise<Parsed>;
  // A linear parser opens the network only if it has to find units.
  let network: LoadedNetwork | undefined;
  if (learnt.parser === 'encoder') {
    const shared = (network = await networkOn(runtime));
    if (manifest.network?.fingerprint !== shared.fingerprint || !Object.hasOwn(shared.heads, manifest.network.head)) {
      throw new UserError(`${name} was trained on another version of the encoder; train it again`);
    }
    const model: EncoderModel = { ...learnt, parser: 'encoder', head: manifest.network.head };
    parseUnits = (text, units) => parseOnEncoder(shared, model, text, units);
  } else {
    const model = { ...learnt, parser: learnt.parser };
    parseUnits = (text, units) => parseLinear(model, text, units);
  }

  async function segment(text: string): ReturnType<typeof findUnits> {
    const shared = (network = await networkOn(runtime));
    const { segmenter } = manifest;
    if (shared.segmenters.includes(segmenter)) return findUnits(shared, segmenter, text, learnt.parts.boundaries);
    throw new UserError(`${name} names the segmenter ${segmenter}; there are ${shared.segmenters.join(', ')}`);
  }

  async function suggest({ item, units }: Request<DiscourseTree>): Promise<Suggestion<DiscourseTree>> {
    const found = units ? undefined : await segment(item.text);
    const { tree, doubts } = await parseUnits(item.text, units?.units ?? found!.spans.map((span) => ({ span })));
    return { tree, doubts: [...doubtsAbout('boundary', found?.doubts ?? []), ...doubtsAbout('attachment', doubts)] };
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
