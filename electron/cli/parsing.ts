/** The work of `clauseworks parse`: records in, a chunk at a time, and the same records out with their trees. */
import type { Entry, Report } from '../../core/formats/format.ts';
import { limits } from '../../core/limits.ts';
import { chunksOf } from '../../core/parse/inputs.ts';
import { defaultModel, missingModel, type Model } from '../../core/parse/model.ts';
import { defaultTask, type TreeTask } from '../../core/project/tasks.ts';
import { languageOf } from '../../core/text/item.ts';
import { shippedModels } from '../inference/models.ts';
import type { ParserPool } from '../inference/pool.ts';

export interface Job {
  /** Without one, sentences get clause trees and documents get discourse trees. */
  readonly task?: TreeTask;
  readonly model?: Model;
  readonly keepUnits: boolean;
  readonly parsers: ParserPool;
  readonly report: Report;
  /** Called after each call to a model. */
  progress(records: number, model: Model, device: string): void;
}

const chunkCharacters = 60_000;

export async function* parseInChunks(entries: Iterable<Entry>, job: Job): AsyncGenerator<Entry[]> {
  const shipped = job.model ? [] : shippedModels();
  const said = new Set<string>();

  function modelFor({ item, trees, file, line }: Entry): Model | undefined {
    const task = job.task ?? defaultTask(item);
    const language = languageOf(item.text);
    const model = job.model ?? defaultModel(shipped, task, language);
    const say = (severity: 'error' | 'warning', what: string): undefined =>
      void job.report({ severity, file, line, message: `${item.id}: ${what}` });
    const sayOnce: typeof say = (severity, what) => {
      if (!said.has(what)) say(severity, `${what}; the same goes for any others like it`);
      said.add(what);
    };
    if (item.tokens.length > limits.sentenceTokens && task === 'clauses') {
      return say('error', `a sentence may have at most ${limits.sentenceTokens} tokens`);
    }
    if (!model) return sayOnce('error', `left without a tree, since there is ${missingModel(task, language)}`);
    if (job.keepUnits && !trees[task]) sayOnce('warning', 'has no units to keep, so the model segments it');
    return model;
  }

  for (const chunk of chunksOf(entries, ({ item }) => item.text.length + 20, chunkCharacters)) {
    const models = chunk.map(modelFor);
    // The input's own tree must never pass for a model's.
    chunk.forEach((entry, at) => {
      if (!models[at])
        chunk[at] = { ...entry, trees: { ...entry.trees, [job.task ?? defaultTask(entry.item)]: undefined } };
    });
    for (const model of new Set(models.filter((model) => !!model))) {
      const { task } = model.manifest;
      const places = [...chunk.keys()].filter((at) => models[at] === model);
      const { suggestions, device } = await job.parsers.parse(
        model,
        places.map((at) => ({ item: chunk[at].item, units: job.keepUnits ? chunk[at].trees[task] : undefined })),
      );
      places.forEach((at, order) => {
        const trees = { ...chunk[at].trees, [task]: suggestions[order].tree };
        chunk[at] = { ...chunk[at], trees, status: 'suggested', comment: undefined };
      });
      job.progress(places.length, model, device);
    }
    yield chunk;
  }
}

/** Feeds chunks to a writer that pulls its records without waiting, by keeping some always in hand. */
export async function* pulled<T, Piece>(
  chunks: AsyncIterator<T[], unknown>,
  write: (records: Iterable<T>) => Iterable<Piece>,
): AsyncGenerator<Piece> {
  const inHand = 64;
  const queue: T[] = [];
  let ended = false;
  const refill = async (): Promise<void> => {
    while (!ended && queue.length < inHand) {
      const next = await chunks.next();
      if (next.done) ended = true;
      else queue.push(...next.value);
    }
  };
  function* drain(): Generator<T> {
    while (queue.length > 0) yield queue.shift()!;
  }
  // A writer that passes over more records than are in hand comes to its end, and is started again.
  do {
    await refill();
    for (const piece of write(drain())) {
      yield piece;
      await refill();
    }
  } while (!ended || queue.length > 0);
}
