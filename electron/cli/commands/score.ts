import { resolve } from 'node:path';
import type { Command } from 'commander';
import { compareSystems, type Contest } from '../../../core/compare/systems.ts';
import type { RelationSet } from '../../../core/discourse/relations/relation-set.ts';
import { chosenSets } from '../../../core/formats/discourse/relation-sets.ts';
import type { Entry } from '../../../core/formats/format.ts';
import { withClauses } from '../../../core/formats/graph/with-clauses.ts';
import { defaultResampling, mostResamples, type Resampling } from '../../../core/score/bootstrap.ts';
import { groupingFault, scoresBy, statisticsBy } from '../../../core/score/by-field.ts';
import { withLoneClauses } from '../../../core/score/lone-clauses.ts';
import { statisticsOf } from '../../../core/score/statistics.ts';
import { countFields, fieldsOf } from '../../../core/text/metadata.ts';
import { UserError } from '../../files/faults.ts';
import { layerEntries } from '../../workspace/export.ts';
import { Project } from '../../workspace/project.ts';
import { withProjectSets } from '../../workspace/relation-sets.ts';
import { isProject } from '../../workspace/store/manifest.ts';
import { rulingsOf } from '../../workspace/study/rulings.ts';
import { checkFields, type FieldFlags, fieldOption, whereOption } from '../fields.ts';
import { contextOf, type InputFlags, readInput, report, wholeNumber, withInput } from '../io.ts';
import { nameUnscored, printComparison, reportNothingShared, systemNames, writeErrors } from './compare.ts';
import { addSilverCommand } from './silver.ts';
import { relationEdges } from './study.ts';
import { formatOf, print as printTables, type TableFlags, withTables } from './team/frame.ts';

interface PrintFlags extends InputFlags, FieldFlags, TableFlags {}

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

interface StatsFlags extends PrintFlags {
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
  readonly layer?: string[];
  readonly clauses?: string;
  readonly analyse?: boolean;
  readonly metric?: string;
  readonly errors?: string;
}

/** Each file is a system, and so is each of the layers in each project. */
function systemSources(paths: readonly string[], layers: readonly string[] = []): { path: string; layer?: string }[] {
  const takesLayers = (path: string): boolean => layers.length > 0 && (isProject(path) || !paths.some(isProject));
  return paths.flatMap((path) => (takesLayers(path) ? layers.map((layer) => ({ path, layer })) : { path }));
}

async function score(gold: string, predicted: string[], flags: ScoreFlags): Promise<void> {
  if (flags.resamples > mostResamples) throw new UserError(`--resamples may be ${mostResamples} at most`);
  if (flags.errors !== undefined && flags.output !== undefined && resolve(flags.errors) === resolve(flags.output)) {
    throw new UserError('--errors and -o name the same file');
  }
  // The layers of a project share its source graphs, which would be scored against themselves.
  const isGoldProject = (path: string): boolean => isProject(gold) && resolve(gold) === resolve(path);
  const side = (path: string, layer: string | undefined, flag: string, bare: boolean): Entry[] =>
    Array.from(recordsAt(path, layer, flag, flags), (entry) => (bare ? { ...entry, analyses: [] } : entry));
  const read = side(gold, flags.goldLayer, '--gold-layer', predicted.every(isGoldProject));
  const sources = systemSources(predicted, flags.layer);
  const systems = systemNames(sources).map((name, at) => {
    const { path, layer } = sources[at];
    return { name, entries: withLoneClauses(side(path, layer, '--layer', isGoldProject(path))) };
  });
  checkGrouping([...read, ...systems.flatMap(({ entries }) => entries)], flags);
  const own = flags.clauses ? [...withClauses(read, readInput([flags.clauses], { encoding: flags.encoding }))] : read;
  const resampling = { resamples: flags.resamples, seed: flags.seed };
  const sets = relationSetsFor([gold, ...predicted], flags);
  const compare = (): Contest[] => compareSystems(own, systems, { where: flags.where, sets });

  if (systems.length > 1 || flags.analyse || flags.metric !== undefined) {
    const contests = compare();
    const printed = await printComparison(
      gold,
      systems,
      contests,
      { resampling, metric: flags.metric, by: flags.by },
      flags,
    );
    if (printed && flags.errors !== undefined) await writeErrors(contests, flags.errors);
    return;
  }
  const scores = scoresBy(own, systems[0].entries, flags, resampling, sets);
  nameUnscored(scores.unscored, gold, predicted[0]);
  if (scores.items === 0) return reportNothingShared(gold, predicted[0]);
  await printTables(scores, flags);
  if (flags.errors !== undefined) await writeErrors(compare(), flags.errors);
}

export function addScoreCommands(program: Command): void {
  addSilverCommand(program);

  withTables(withInput(program.command('score')))
    .description('score trees or graphs against gold ones, by the metrics that fit the files')
    .argument('<gold>')
    .argument('<predicted...>', 'several are compared with each other too')
    .option('--gold-layer <name>', 'the layer to use, where <gold> is a project')
    .option(
      '--layer <name>',
      'the layer to score, where <predicted> is a project; may be repeated',
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .option('--analyse', 'count the errors by kind, length, distance and label, as for several systems')
    .option('--metric <key>', 'the score to test and to break down, such as boundary or uas')
    .option('--errors <file>', 'write a CSV with a row for each error')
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
