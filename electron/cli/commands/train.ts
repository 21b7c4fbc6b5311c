import { basename, resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { heldOutTable, trainedOn } from '../../../core/parse/discourse/card.ts';
import { type Annotated, annotatedOf, isWorthLearning } from '../../../core/parse/discourse/lesson.ts';
import { type ParserKind, parserKinds } from '../../../core/parse/discourse/stored.ts';
import { type Device, devices } from '../../../core/parse/model.ts';
import { counted } from '../../../core/text/count.ts';
import { UserError } from '../../files/faults.ts';
import { checkModelFolder } from '../../inference/trained-folder.ts';
import { type InputFlags, readInput, report, wholeNumber, withInput } from '../io.ts';
import { learn } from './learn.ts';
import { checkTrial, printTrained, runTrial, type TrialFlags, withTrials } from './trials.ts';

interface TrainFlags extends InputFlags, TrialFlags {
  readonly parser: ParserKind | 'clauses';
  readonly base?: string;
  readonly device: Device;
  readonly title?: string;
}

function share(text: string): number {
  const value = text.trim().endsWith('%') ? Number(text.trim().slice(0, -1)) / 100 : Number(text);
  if (!(value >= 0 && value < 1)) throw new InvalidArgumentError('Give a share below 1, such as 0.1 or 10%.');
  return value;
}

function readTrees(paths: string[], flags: InputFlags): Annotated[] {
  const documents: Annotated[] = [];
  const unfit: string[] = [];
  for (const { item, trees, file } of readInput(paths, flags)) {
    if (trees.discourse && isWorthLearning(trees.discourse)) documents.push(annotatedOf(item, trees.discourse, file));
    else unfit.push(item.id);
  }
  if (unfit.length > 0) {
    const which = `${counted(unfit.length, 'record')}, first ${unfit[0]}`;
    report({ severity: 'warning', message: `left out for having no discourse tree, or under half of one: ${which}` });
  }
  return documents;
}

async function train(paths: string[], given: TrainFlags): Promise<void> {
  checkTrial(given);
  const { parser, seed, output: folder, title = basename(resolve(folder ?? '')) } = given;
  const { holdOut = parser === 'clauses' ? 0.2 : 0.1 } = given;
  const flags = { ...given, title, holdOut };
  if (folder !== undefined) checkModelFolder(folder);
  if (parser === 'clauses') return learn(paths, flags);
  if (flags.base !== undefined) throw new UserError('--base goes with --parser clauses');
  const [{ trainModel }, { discourseLearner }, { Runtime }] = await Promise.all([
    import('../../inference/training/training.ts'),
    import('../../inference/training/learners.ts'),
    import('../../inference/runtime/runtime.ts'),
  ]);
  const runtime = new Runtime(flags.device);
  const development = flags.test === undefined ? undefined : readTrees([flags.test], flags);
  const documents = await runTrial(flags, {
    examples: readTrees(paths, flags),
    read: () => development!,
    textOf: ({ text }) => text,
    learnerFor: (all) => discourseLearner(parser, all, runtime),
  });
  if (folder === undefined) return;
  let said = '';
  const order = { parser, seed, holdOut, folder, title, documents, development };
  const trained = await trainModel(order, runtime, (stage, done) => {
    const line = `${stage}… ${10 * Math.floor(10 * done)}%`;
    if (line !== said) console.error(line);
    said = line;
  });
  if (runtime.caution) console.error(runtime.caution);
  printTrained(`${folder}: trained on ${trainedOn(trained)}`, heldOutTable(trained), trained, flags);
}

export function addTrainCommands(program: Command): void {
  const command = withInput(program.command('train'))
    .description('train a discourse parser, or learn a clause model from corrections; use it with parse --model')
    .argument('<in...>', 'clause or discourse trees; with --labels unified, discourse trees from several schemes')
    .addOption(new Option('--parser <kind>', 'the method').choices([...parserKinds, 'clauses']).makeOptionMandatory())
    .option('-o, --output <model>', "the model's folder; not needed with --folds, --seeds or --test")
    .option('--base <name|path>', "the clause model to correct (default: the shipped one for the trees' language)")
    .option(
      '--hold-out <share>',
      'score on this share first; 0 skips the scores (default: 0.1; for clauses 0.2)',
      share,
    )
    .option('--seed <number>', 'the same trees and seed give the same model', wholeNumber, 1)
    .option('--title <text>', "shown in the app (default: the folder's name)")
    .addOption(new Option('--device <device>', 'where the encoder runs').choices(devices).default('auto'))
    .option('--json', 'print the sizes and scores as JSON');
  withTrials(command).action(train);
}
