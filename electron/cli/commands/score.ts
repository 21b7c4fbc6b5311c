import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { RelationSet } from '../../../core/discourse/relations/relation-set.ts';
import { chosenSets } from '../../../core/formats/discourse/relation-sets.ts';
import type { Entry } from '../../../core/formats/format.ts';
import { withClauses } from '../../../core/formats/graph/with-clauses.ts';
import { defaultResampling, type Resampling } from '../../../core/score/bootstrap.ts';
import { groupingFault, scoresBy, statisticsBy } from '../../../core/score/by-field.ts';
import { withLoneClauses } from '../../../core/score/lone-clauses.ts';
import type { Unscored } from '../../../core/score/scores.ts';
import { statisticsOf } from '../../../core/score/statistics.ts';
import { type Findings, findingsText } from '../../../core/score/table.ts';
import { counted } from '../../../core/text/count.ts';
import { countFields, fieldsOf } from '../../../core/text/metadata.ts';
import { UserError } from '../../files/faults.ts';
import { layerEntries } from '../../workspace/export.ts';
import { Project } from '../../workspace/project.ts';
import { withProjectSets } from '../../workspace/relation-sets.ts';
import { isProject } from '../../workspace/store/manifest.ts';
import { rulingsOf } from '../../workspace/study/rulings.ts';
import { checkFields, type FieldFlags, fieldOption, whereOption } from '../fields.ts';
import { contextOf, type InputFlags, readInput, report, wholeNumber, withInput } from '../io.ts';
import { addSilverCommand } from './silver.ts';
import { relationEdges } from './study.ts';
import { formatOf, print as printTables, type TableFlags, withTables } from './team/frame.ts';

interface PrintFlags extends InputFlags, FieldFlags {
  readonly json?: boolean;
}

const mostNamed = 10;
const mostResamples = 100_000;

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

/** The records of a file or a folder of files, or the trees of one layer of a project. */
function* recordsAt(path: string, layer: string | undefined, flag: string, flags: InputFlags): Generator<Entry> {
  if (!isProject(path)) {
    if (layer !== undefined) throw new UserError(`${flag} names a layer of a project, and ${path} is no project`);
    return yield* readInput([path], flags);
  }
  const project = new Project(path);
  project.damage.forEach(report);
  const names = project.layers.all.map(({ name }) => name);
  if (layer === undefined && names.length !== 1) {
    throw new UserError(`Choose a layer with ${flag}; ${path} has ${names.join(', ') || 'none'}`);
  }
  yield* layerEntries(project, { layer: layer ?? names[0] }, report);
  void project.close();
}

/** Those that `--relations` names, or else those of a project among the inputs. */
function relationSetsFor(paths: readonly string[], flags: InputFlags): RelationSet[] {
  const [context, path] = [contextOf(flags), paths.find(isProject)];
  return chosenSets(path ? { ...context, choices: withProjectSets(new Project(path), context.choices) } : context);
}

function checkGrouping(entries: readonly Entry[], flags: FieldFlags): void {
  if (flags.by === undefined && !flags.where) return;
  const fields = entries.map(({ item }) => fieldsOf(item));
  checkFields(() => countFields(fields), flags);
  const fault = groupingFault(fields, flags);
  if (fault) throw new UserError(fault);
}

interface StatsFlags extends PrintFlags, TableFlags {
  readonly layer?: string;
  readonly clauses?: string;
  readonly clausesLayer?: string;
  readonly framework?: string;
  readonly project?: string;
}

function stats(paths: string[], flags: StatsFlags): Promise<void> {
  function* records(): Generator<Entry> {
    for (const path of paths) yield* recordsAt(path, flags.layer, '--layer', flags);
  }
  if (flags.clauses !== undefined) {
    const trees = recordsAt(flags.clauses, flags.clausesLayer, '--clauses-layer', { encoding: flags.encoding });
    const project = flags.project ?? [...paths, flags.clauses].find(isProject);
    const rulings = project === undefined ? [] : rulingsOf(new Project(project));
    return printTables(relationEdges(records(), trees, { ...flags, rulings, wide: formatOf(flags) === 'csv' }), flags);
  }
  if (flags.clausesLayer ?? flags.project) throw new UserError('--clauses-layer and --project go with --clauses');
  const sets = relationSetsFor(paths, flags);
  if (flags.by === undefined && !flags.where) return printTables(statisticsOf(records(), sets), flags);
  const entries = [...records()];
  checkGrouping(entries, flags);
  return printTables(statisticsBy(entries, flags, sets), flags);
}

interface ScoreFlags extends PrintFlags, Resampling {
  readonly goldLayer?: string;
  readonly layer?: string;
  readonly clauses?: string;
}

function score(gold: string, predicted: string, flags: ScoreFlags): void {
  if (flags.resamples > mostResamples) throw new UserError(`--resamples may be ${mostResamples} at most`);
  // The layers of a project share its source graphs, which would be scored against themselves.
  const shared = isProject(gold) && resolve(gold) === resolve(predicted);
  const side = (...where: [path: string, layer: string | undefined, flag: string]): Entry[] =>
    Array.from(recordsAt(...where, flags), (entry) => (shared ? { ...entry, analyses: [] } : entry));
  const own = side(gold, flags.goldLayer, '--gold-layer');
  const theirs = withLoneClauses(side(predicted, flags.layer, '--layer'));
  checkGrouping([...own, ...theirs], flags);
  const scores = scoresBy(
    [...(flags.clauses ? withClauses(own, readInput([flags.clauses], { encoding: flags.encoding })) : own)],
    theirs,
    flags,
    { resamples: flags.resamples, seed: flags.seed },
    relationSetsFor([gold, predicted], flags),
  );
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
    .option('--gold-layer <name>', 'the layer to use, where <gold> is a project')
    .option('--layer <name>', 'the layer to score, where <predicted> is a project')
    .option('--clauses <in>', 'clause trees of the gold sentences, for scores of graphs by clause')
    .option('--resamples <count>', 'for the bootstrap intervals; 0 for none', wholeNumber, defaultResampling.resamples)
    .option('--seed <number>', 'of the bootstrap', wholeNumber, defaultResampling.seed)
    .addOption(whereOption())
    .addOption(fieldOption('--by', 'also score the items of each of its values'))
    .action(score);

  withTables(withInput(program.command('stats')))
    .description('count the sentences, clauses, units and relations of a corpus')
    .argument('<in...>')
    .option('--layer <name>', 'the layer to count, where <in> is a project')
    .option('--clauses <in>', 'clause trees, whose relations to count against the edges of the graphs')
    .option('--clauses-layer <name>', 'the layer to use, where --clauses is a project')
    .option('--project <folder>', 'obey its rulings on which edges agree (default: a project among the inputs)')
    .addOption(whereOption())
    .addOption(fieldOption('--by', 'also count the items of each of its values'))
    .action(stats);
}
