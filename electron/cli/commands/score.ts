import type { Command } from 'commander';
import { defaultResampling, type Resampling } from '../../../core/score/bootstrap.ts';
import { scoreEntries, type Unscored } from '../../../core/score/scores.ts';
import { statisticsOf } from '../../../core/score/statistics.ts';
import { type Findings, findingsText } from '../../../core/score/table.ts';
import { counted } from '../../../core/text/count.ts';
import { type InputFlags, readInput, report, wholeNumber, withInput } from '../io.ts';
import { addSilverCommand } from './silver.ts';

interface PrintFlags extends InputFlags {
  readonly json?: boolean;
}

const mostNamed = 10;

function print(findings: Findings, { json }: PrintFlags): void {
  console.log(json ? JSON.stringify(findings.json, null, 2) : findingsText(findings));
}

function nameUnscored(unscored: Unscored, gold: string, predicted: string): void {
  const causes = [
    [unscored.onlyGold, `only in ${gold}`],
    [unscored.onlyPredicted, `only in ${predicted}`],
    [unscored.differentText, 'with different or reordered text on the two sides'],
  ] as const;
  for (const [ids, cause] of causes) {
    if (ids.length === 0) continue;
    const rest = ids.length > mostNamed ? ', … (--json names them all)' : '';
    const message = `left out ${counted(ids.length, 'item')} ${cause}: ${ids.slice(0, mostNamed).join(', ')}${rest}`;
    report({ severity: 'warning', message });
  }
}

function score(gold: string, predicted: string, flags: PrintFlags & Resampling): void {
  const [own, theirs] = [gold, predicted].map((path) => [...readInput([path], flags)]);
  const scores = scoreEntries(own, theirs, { resamples: flags.resamples, seed: flags.seed });
  nameUnscored(scores.unscored, gold, predicted);
  if (scores.items > 0) return print(scores, flags);
  report({ severity: 'error', message: `no item has the same kind of annotation in both ${gold} and ${predicted}` });
}

export function addScoreCommands(program: Command): void {
  addSilverCommand(program);

  withInput(program.command('score'))
    .description('score trees or graphs against gold ones, by the metrics that fit the files')
    .argument('<gold>')
    .argument('<predicted>')
    .option('--json', 'print JSON instead of tables')
    .option('--resamples <count>', 'for the bootstrap intervals; 0 for none', wholeNumber, defaultResampling.resamples)
    .option('--seed <number>', 'of the bootstrap', wholeNumber, defaultResampling.seed)
    .action(score);

  withInput(program.command('stats'))
    .description('count the sentences, clauses, units and relations of a corpus')
    .argument('<in...>')
    .option('--json', 'print JSON instead of tables')
    .action((paths: string[], flags: PrintFlags) => print(statisticsOf(readInput(paths, flags)), flags));
}
