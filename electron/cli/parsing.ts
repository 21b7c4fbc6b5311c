/** The work of `clauseworks parse`: records in, a chunk at a time, and the same records out with their trees. */
import { openingMarker } from '../../core/formats/conllu/write.ts';
import type { Entry, Report } from '../../core/formats/format.ts';
import type { Word } from '../../core/formats/conllu/sentence.ts';
import { limits } from '../../core/limits.ts';
import { chunksOf } from '../../core/parse/inputs.ts';
import { defaultModel, missingModel, type Model } from '../../core/parse/model.ts';
import { analysisOf, lastingComments, sentenceId } from '../../core/parse/syntax/analysis.ts';
import { defaultTask, type TreeTask } from '../../core/project/tasks.ts';
import { languageOf } from '../../core/text/item.ts';
import { shippedModels } from '../inference/models.ts';
import type { ParserPool } from '../inference/pool.ts';

export interface Job {
  /** Without one, sentences get clause trees and documents get discourse trees. */
  readonly task?: TreeTask;
  readonly model?: Model;
  readonly keepUnits: boolean;
  /** Sentences get a UD parse too, in place of any that they came with. */
  readonly syntax?: boolean;
  readonly parsers: ParserPool;
  readonly report: Report;
  /** Called after each call to a model. */
  progress(records: number, model: Model, device: string): void;
}

const chunkCharacters = 60_000;

export async function* parseInChunks(entries: Iterable<Entry>, job: Job): AsyncGenerator<Entry[]> {
  const shipped = job.model ? [] : shippedModels();
  const said = new Set<string>();
  const openingsOf = openingMarker();

  function say({ item, file, line }: Entry, severity: 'error' | 'warning', what: string): undefined {
    job.report({ severity, file, line, message: `${item.id}: ${what}` });
  }

  const sayOnce: typeof say = (entry, severity, what) => {
    if (!said.has(what)) say(entry, severity, `${what}; the same goes for any others like it`);
    said.add(what);
  };

  function withSyntax(entry: Entry, words: readonly Word[] | undefined, model: string): Entry {
    const { item, analyses } = entry;
    const openings = openingsOf(item);
    const old = analyses.find(({ kind }) => kind === 'ud');
    if (!words) sayOnce(entry, 'error', `left without a parse, since ${model} parses no syntax`);
    else if (old) sayOnce(entry, 'warning', 'the model’s parse takes the place of its own');
    if (words && sentenceId(item) !== item.id)
      sayOnce(entry, 'warning', `its sent_id has _ where UD allows no space or slash`);
    const parse = words ? [analysisOf(item, words, model, old ? lastingComments(old) : openings)] : [];
    return { ...entry, analyses: [...parse, ...analyses.filter(({ kind }) => kind !== 'ud')] };
  }

  function modelFor(entry: Entry): Model | undefined {
    const { item, trees } = entry;
    const task = job.task ?? defaultTask(item);
    const language = languageOf(item.text);
    const model = job.model ?? defaultModel(shipped, task, language);
    if (item.tokens.length > limits.sentenceTokens && task === 'clauses') {
      return say(entry, 'error', `a sentence may have at most ${limits.sentenceTokens} tokens`);
    }
    if (!model) return sayOnce(entry, 'error', `left without a tree, since there is ${missingModel(task, language)}`);
    if (job.keepUnits && !trees[task]) sayOnce(entry, 'warning', 'has no units to keep, so the model segments it');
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
        places.map((at) => ({
          item: chunk[at].item,
          units: job.keepUnits ? chunk[at].trees[task] : undefined,
          syntax: job.syntax,
        })),
      );
      places.forEach((at, order) => {
        const trees = { ...chunk[at].trees, [task]: suggestions[order].tree };
        chunk[at] = { ...chunk[at], trees, status: 'suggested', comment: undefined };
        if (job.syntax) chunk[at] = withSyntax(chunk[at], suggestions[order].syntax, model.name);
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
