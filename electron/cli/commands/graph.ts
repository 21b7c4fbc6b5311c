import type { Command } from 'commander';
import type { Entry } from '../../../core/formats/format.ts';
import { graphsOf } from '../../../core/formats/graph/graphs.ts';
import { formatNamed } from '../../../core/formats/table.ts';
import { type Graph, type GraphKind, graphKinds } from '../../../core/graph/graph.ts';
import type { Clauses } from '../../../core/graph/placement.ts';
import type { Ruling } from '../../../core/graph/repair/agreement.ts';
import { type Decisions, rankOf } from '../../../core/graph/repair/chance.ts';
import { findingsOf, repairGraph } from '../../../core/graph/repair/repair.ts';
import { withClauses } from '../../../core/formats/graph/with-clauses.ts';
import { counted } from '../../../core/text/count.ts';
import { explainFault, UserError } from '../../files/faults.ts';
import { writeText } from '../../files/output.ts';
import { Project } from '../../workspace/project.ts';
import { decisionsOf } from '../../workspace/study/decisions.ts';
import { rulingsOf } from '../../workspace/study/rulings.ts';
import { guard, type InputFlags, readInput, report, withInput, writeOutput } from '../io.ts';

interface RepairFlags extends InputFlags {
  readonly clauses: string;
  readonly output?: string;
  readonly all?: boolean;
  readonly list?: boolean;
  readonly project?: string;
}

/** A record's first graph of each kind. */
function* graphsToRepair(entry: Entry): Generator<{ kind: GraphKind; graph: Graph; clauses: Clauses }> {
  for (const kind of graphKinds) {
    const graph = graphsOf(entry, kind).at(0)?.graph;
    if (graph && entry.trees.clauses) yield { kind, graph, clauses: { item: entry.item, tree: entry.trees.clauses } };
  }
}

/** A fault in the rules costs one graph its repairs, and the rest of the batch goes on. */
function trying<T>({ item, file, line }: Entry, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    const message = `${item.id}: left as it is, since the repair failed: ${explainFault(error) ?? String(error)}`;
    return void report({ severity: 'error', file, line, message });
  }
}

/** The safe ones in the file's order, and then the others by their chance of being right. */
function proposalRows(entries: readonly Entry[], rulings: readonly Ruling[], decisions?: Decisions): string[] {
  const rows: { rank: number; cells: string[] }[] = [];
  for (const entry of entries) {
    for (const { graph, clauses } of graphsToRepair(entry)) {
      for (const finding of trying(entry, () => findingsOf(graph, clauses, undefined, rulings)) ?? []) {
        const { claim, proposal } = finding;
        if (!proposal) continue;
        const cells = [entry.item.id, graph.framework, claim, proposal.change, proposal.safe ? 'yes' : 'no'];
        rows.push({ rank: rankOf(finding, decisions), cells });
      }
    }
  }
  const lines = rows
    .sort((a, b) => b.rank - a.rank)
    .map(({ cells }) => cells.map((cell) => cell.replace(/\s+/g, ' ')).join('\t'));
  return ['id\tgraph\tthe tree says\tproposal\tsafe', ...lines].map((line) => `${line}\n`);
}

async function repair(path: string, flags: RepairFlags): Promise<void> {
  const entries = [...readInput([path], flags)];
  const analysis = entries.flatMap((entry) => graphKinds.flatMap((kind) => graphsOf(entry, kind).slice(0, 1))).at(0);
  if (!analysis) throw new UserError(`${path} has no graphs`);
  const joined = [...withClauses(entries, readInput([flags.clauses], { ...flags, from: undefined }))];
  const without = joined.filter(({ trees }) => !trees.clauses);
  if (without.length > 0) {
    const message = `${flags.clauses} has no clause tree of the same text for ${counted(without.length, 'graph')} (first ${without[0].item.id})`;
    report({ severity: 'warning', message });
  }
  const project = flags.project === undefined ? undefined : new Project(flags.project);
  const rulings = project ? rulingsOf(project) : [];
  if (flags.list)
    return writeText(flags.output, proposalRows(joined, rulings, project && (await decisionsOf(project))), guard);
  const changed = new Set<Entry>();
  let changes = 0;
  const repaired = entries.map((entry, at): Entry => {
    const trees = { ...entry.trees };
    for (const { kind, graph, clauses } of graphsToRepair(joined[at])) {
      const result = trying(entry, () => repairGraph(graph, clauses, flags.all, rulings));
      if (!result?.applied.length) continue;
      for (const { claim, proposal } of result.applied)
        console.error(`${entry.item.id}: ${claim}: ${proposal!.change}`);
      trees[kind] = result.graph;
      changes += result.applied.length;
      changed.add(entry);
    }
    return { ...entry, trees };
  });
  const format = /\.(?:hca|jsonl)$/i.test(entries[0].file ?? '') ? 'hca' : (analysis.analysis?.format ?? 'hca');
  const { ids } = await writeOutput(repaired, { ...flags, to: formatNamed(format)! });
  if (ids.length > 0)
    console.error(`${counted(changes, 'repair')} in ${changed.size} of ${counted(ids.length, 'record')}`);
}

export function addGraphCommands(program: Command): void {
  withInput(program.command('repair'))
    .description('make AMR or semantic dependency graphs agree with clause trees, where that is safe')
    .argument('<graphs>')
    .requiredOption('--clauses <in>', 'the clause trees of the same sentences')
    .option('-o, --output <file>', 'in the format of the input (default: standard output)')
    .option('--all', 'also apply the proposals that are not safe unattended')
    .option('--list', 'write a table of all proposals, the likeliest first, and change nothing')
    .option('--project <folder>', 'obey its rulings on which edges agree, and order --list by its decisions')
    .action(repair);
}
