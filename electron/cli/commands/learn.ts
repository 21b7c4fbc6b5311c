/** `train --parser clauses`. */
import { cp, rm } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { type Example, isWorthLearning } from '../../../core/parse/clauses/learn/lessons.ts';
import { curveTable, learntFrom } from '../../../core/parse/clauses/learn/report.ts';
import { defaultModel, type Device, languageNames, missingModel, type Model } from '../../../core/parse/model.ts';
import { counted } from '../../../core/text/count.ts';
import { languageOf } from '../../../core/text/item.ts';
import { UserError } from '../../files/faults.ts';
import { baseFolder, baseOf } from '../../inference/clauses/learnt.ts';
import { findModel, shippedModels } from '../../inference/models.ts';
import { type InputFlags, readInput, report } from '../io.ts';
import { printTrained, runTrial, type TrialFlags } from './trials.ts';

interface LearnFlags extends InputFlags, TrialFlags {
  readonly title: string;
  readonly base?: string;
  readonly holdOut: number;
  readonly device: Device;
}

function leaveOut(why: string, ids: readonly string[]): void {
  if (ids.length === 0) return;
  report({ severity: 'warning', message: `left out for ${why}: ${counted(ids.length, 'record')}, first ${ids[0]}` });
}

function baseFor(examples: readonly Example[], named: string | undefined): Model {
  const chinese = 2 * examples.filter(({ item }) => languageOf(item.text) === 'zh').length > examples.length;
  const language = chinese ? 'zh' : 'en';
  const model = named === undefined ? defaultModel(shippedModels(), 'clauses', language) : findModel(named);
  if (!model) throw new UserError(`there is ${missingModel('clauses', language)} to correct`);
  if (model.manifest.task !== 'clauses') throw new UserError(`${model.name} is no model for clause trees`);
  return baseOf(model);
}

/** The trees in the base's language. By default the base is the shipped model for most of them. */
export function readExamples(
  paths: string[],
  flags: InputFlags & { base?: string },
): { base: Model; examples: Example[] } {
  const found: Example[] = [];
  const unfit: string[] = [];
  for (const { item, trees } of readInput(paths, flags)) {
    if (trees.clauses && isWorthLearning(trees.clauses)) found.push({ item, tree: trees.clauses });
    else unfit.push(item.id);
  }
  leaveOut('having no clause tree, or an unfinished one', unfit);
  const base = baseFor(found, flags.base);
  const { language } = base.manifest;
  const fits = ({ item }: Example): boolean => languageOf(item.text) === language;
  const foreign = found.filter((example) => !fits(example)).map(({ item }) => item.id);
  leaveOut(`not being in ${languageNames[language]}`, foreign);
  return { base, examples: found.filter(fits) };
}

/** A base that is not shipped goes inside the model, which then works wherever it is taken. */
async function keepBase(base: Model, folder: string): Promise<void> {
  const kept = resolve(folder, baseFolder);
  if (base.folder.startsWith(kept + sep)) return;
  await rm(kept, { recursive: true, force: true });
  if (shippedModels().some((model) => model.folder === base.folder)) return;
  await cp(base.folder, join(kept, base.name), { recursive: true, dereference: true });
}

export async function learn(paths: string[], flags: LearnFlags): Promise<void> {
  const [{ trainClauseModel }, { clauseLearner }, { Runtime }] = await Promise.all([
    import('../../inference/training/clauses.ts'),
    import('../../inference/training/learners.ts'),
    import('../../inference/runtime/runtime.ts'),
  ]);
  const { output: folder, title, seed, holdOut } = flags;
  const { base, examples: read } = readExamples(paths, flags);
  if (folder !== undefined && (resolve(folder) + sep).startsWith(base.folder + sep)) {
    throw new UserError(
      `${folder} is in the folder of ${base.name}, which it corrects; a model needs a folder of its own`,
    );
  }
  const runtime = new Runtime(flags.device);
  const examples = await runTrial(flags, {
    examples: read,
    read: (path) => readExamples([path], { ...flags, base: base.folder }).examples,
    textOf: ({ item }) => item.text,
    learnerFor: (all) => clauseLearner(base, all, !!flags.keepUnits, runtime),
  });
  if (folder === undefined) return;
  const order = { parser: 'clauses', base, examples, folder, title, seed, holdOut, bareAdverbial: true } as const;
  let said = '';
  const learnt = await trainClauseModel(order, runtime, (stage) => {
    if (stage !== said) console.error(`${(said = stage)}…`);
  });
  await keepBase(base, folder);
  if (runtime.caution) console.error(runtime.caution);
  printTrained(`${folder}: learnt from ${learntFrom(learnt)}`, curveTable(learnt), learnt, flags);
  if (learnt.heldOut?.better === false) {
    const message = `it is not clearly better than ${base.name} on trees that it has not seen, so it parses as that does`;
    report({ severity: 'warning', file: folder, message: `${message}; --hold-out 0 uses what it learnt untested` });
  }
}
