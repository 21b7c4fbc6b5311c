/** `train --folds`, `--seeds` and `--test`. */
import { type Command, Option } from 'commander';
import { foldsOf, type Learner, type Run, type Split, trialFindings } from '../../../core/compare/trials.ts';
import { holdOut } from '../../../core/parse/discourse/held-out.ts';
import { type Table, tableText } from '../../../core/score/table.ts';
import { tableFormats, writeTables } from '../../../core/team/table-formats.ts';
import { counted } from '../../../core/text/count.ts';
import { skeleton } from '../../../core/text/skeleton.ts';
import { UserError } from '../../files/faults.ts';
import { report, wholeNumber } from '../io.ts';
import { print, type TableFlags } from './team/frame.ts';

export interface TrialFlags extends Pick<TableFlags, 'json' | 'format'> {
  /** The model's folder. */
  readonly output?: string;
  readonly folds?: number;
  readonly seeds?: number;
  readonly test?: string;
  readonly keepUnits?: boolean;
  readonly seed: number;
  readonly holdOut?: number;
}

const mostTrainings = 1000;

export function withTrials(command: Command): Command {
  return command
    .option('--folds <count>', 'cross-validate', wholeNumber)
    .option('--seeds <count>', 'give the mean and deviation over so many seeds, from --seed up', wholeNumber)
    .option('--test <in>', 'score on these trees, and learn from none of their texts')
    .option('--keep-units', 'score a clause model on gold clauses')
    .addOption(new Option('--format <name>', 'of the tables').choices(tableFormats));
}

function asksForTrial({ folds, seeds, test, keepUnits }: TrialFlags): boolean {
  return [folds, seeds, test, keepUnits].some((flag) => flag !== undefined);
}

/** Refuses flags that cannot go together. */
export function checkTrial(flags: TrialFlags): void {
  const { folds, seeds, test, holdOut } = flags;
  if (flags.output === undefined && !asksForTrial(flags)) {
    throw new UserError("give the model's folder with -o, or only score the method with --folds, --seeds or --test");
  }
  if ([folds, test, holdOut].filter((flag) => flag !== undefined).length > 1) {
    throw new UserError('--folds, --test and --hold-out each choose the trees to score on; give one');
  }
  if (folds !== undefined && folds < 2) throw new UserError('--folds must be 2 or more');
  if (seeds === 0) throw new UserError('--seeds must be 1 or more');
  if ((folds ?? 1) * (seeds ?? 1) > mostTrainings) {
    throw new UserError(`--folds times --seeds may be ${mostTrainings} at most`);
  }
}

interface Trial<T> {
  readonly examples: readonly T[];
  /** Reads `--test`. */
  read(path: string): readonly T[];
  textOf(example: T): string;
  learnerFor(all: readonly T[]): Learner<T> | Promise<Learner<T>>;
}

function withoutTexts<T>({ examples, textOf }: Trial<T>, test: readonly T[]): T[] {
  const tested = new Set(test.map((example) => skeleton(textOf(example))));
  const kept = examples.filter((example) => !tested.has(skeleton(textOf(example))));
  if (kept.length < examples.length) {
    const which = counted(examples.length - kept.length, 'record');
    report({ severity: 'warning', message: `left out of the training for having a text of --test: ${which}` });
  }
  return kept;
}

function splitsOf<T>(trial: Trial<T>, { folds, seed, test, holdOut: share = 0 }: TrialFlags): Split<T>[] {
  const { examples, textOf } = trial;
  if (test !== undefined) {
    const heldOut = trial.read(test);
    return [{ training: withoutTexts(trial, heldOut), heldOut }];
  }
  const texts = examples.map((example) => ({ example, text: textOf(example) }));
  const splits = folds === undefined ? [holdOut(texts, share, seed)] : foldsOf(texts, folds, seed);
  if (!splits) throw new UserError(`there are fewer different texts than the ${folds} folds`);
  return splits.map(({ training, heldOut }) => ({
    training: training.map(({ example }) => example),
    heldOut: heldOut.map(({ example }) => example),
  }));
}

/** Prints the scores, if any were asked for, and gives the examples that a model may learn from. */
export async function runTrial<T>(flags: TrialFlags, trial: Trial<T>): Promise<readonly T[]> {
  if (!asksForTrial(flags)) return trial.examples;
  const splits = splitsOf(trial, flags);
  const [{ training, heldOut }] = splits;
  if (training.length === 0) throw new UserError('there is no tree to learn from');
  if (heldOut.length === 0) {
    throw new UserError(`there is no tree to score on${flags.test === undefined ? '' : ` in ${flags.test}`}`);
  }
  const learner = await trial.learnerFor([...training, ...heldOut]);
  const runs: Run[] = [];
  for (let seed = flags.seed; runs.length < (flags.seeds ?? 1); seed++) {
    const folds = [];
    for (const [at, split] of splits.entries()) {
      console.error(`Seed ${seed}${splits.length > 1 ? `, fold ${at + 1} of ${splits.length}` : ''}…`);
      folds.push(await learner.trial(split, seed));
    }
    runs.push({ seed, folds });
  }
  await print(trialFindings(runs, learner), { json: flags.json, format: flags.format });
  return flags.test === undefined ? trial.examples : training;
}

/** Standard output holds one result: after a trial, that is the trial's. */
export function printTrained(summary: string, table: Table | undefined, json: object, flags: TrialFlags): void {
  const { format = 'text' } = flags;
  if (asksForTrial(flags)) return console.error(summary);
  if (flags.json) return console.log(JSON.stringify(json, null, 2));
  if (format === 'text') return console.log(table ? `${summary}\n\n${tableText(table)}` : summary);
  console.error(summary);
  if (table) process.stdout.write(writeTables([table], format));
}
