import { SingleBar } from 'cli-progress';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { convertEntries, readSources } from '../../../core/formats/pipeline.ts';
import { strategies, type Strategy } from '../../../core/parse/clauses/parsers.ts';
import { asDocuments, asSentences, shardOf } from '../../../core/parse/inputs.ts';
import { textRulesIn } from '../../../core/text/abbreviations.ts';
import { type Device, devices, type Model } from '../../../core/parse/model.ts';
import { type TreeTask, treeTasks } from '../../../core/project/tasks.ts';
import { counted } from '../../../core/text/count.ts';
import { UserError } from '../../files/faults.ts';
import { cautionAbout } from '../../inference/clauses/learnt.ts';
import { findModel, shippedModels } from '../../inference/models.ts';
import {
  contextOf,
  type InputFlags,
  type OutputFlags,
  report,
  wholeNumber,
  withInput,
  withOutput,
  writeOutput,
} from '../io.ts';
import { parseInChunks, pulled } from '../parsing.ts';

interface Flags extends InputFlags, OutputFlags {
  readonly keepUnits?: boolean;
  readonly syntax?: boolean;
  readonly model?: string;
  readonly device: Device;
  readonly threads?: number;
  readonly strategy?: Strategy;
  readonly shard?: [index: number, count: number];
}

function shard(text: string): [number, number] {
  const [index, count] = (/^(\d+)\/(\d+)$/.exec(text.trim()) ?? []).slice(1).map(Number);
  if (!(count >= 1 && index <= count)) throw new InvalidArgumentError('Give I/N, with I at most N, such as 2/8.');
  return [index, count];
}

/** Undefined if the format holds both kinds of tree and no model settles it. */
function taskAsked({ to, syntax }: Flags, model: Model | undefined): TreeTask | undefined {
  if (syntax) {
    if (model && !model.manifest.syntax) throw new UserError(`${model.name} parses no syntax`);
    if (!to.holds.includes('sdg')) throw new UserError(`${to.name} holds no parse; choose conllu or hca`);
    return 'clauses';
  }
  const held = treeTasks.filter((task) => to.holds.includes(task));
  if (held.length === 0) throw new UserError(`${to.name} holds no clause or discourse trees; choose another --to`);
  if (model && !held.includes(model.manifest.task)) {
    throw new UserError(`${model.name} is a model for ${model.manifest.task}, which ${to.name} cannot hold`);
  }
  return model?.manifest.task ?? (held.length === 1 ? held[0] : undefined);
}

async function parse(paths: string[], flags: Flags): Promise<void> {
  const { to, output, strategy } = flags;
  const model = flags.model === undefined ? undefined : findModel(flags.model);
  const task = taskAsked(flags, model);
  const caution = model && cautionAbout(model);
  if (caution) report({ severity: 'warning', message: caution });
  const context = contextOf(flags);
  const read = readSources(
    paths.flatMap((path) => context.open(path)),
    context,
    flags.from,
  );
  const shaped =
    task === 'clauses'
      ? asSentences(read, textRulesIn(context.choices))
      : task === 'discourse'
        ? asDocuments(read)
        : read;

  // Imported here, so that other commands start without the tokeniser.
  const { ParserPool } = await import('../../inference/pool.ts');
  const parsers = new ParserPool(flags.device, strategy ? { strategy } : {}, flags.threads);
  const bar = new SingleBar({ format: '{value} parsed in {duration_formatted}', clearOnComplete: true });
  const used = new Set<string>();
  let count = 0;
  const chunks = parseInChunks(flags.shard ? shardOf(shaped, ...flags.shard) : shaped, {
    task,
    model,
    keepUnits: flags.keepUnits ?? false,
    syntax: flags.syntax,
    parsers,
    report,
    progress(records, { name }, device) {
      bar.update((count += records));
      used.add(`${name} on the ${device}`);
    },
  });
  if (output !== undefined) bar.start(0, 0);
  try {
    await writeOutput((use) => pulled(chunks, (entries) => use(convertEntries(entries, context, to))), flags);
  } finally {
    bar.stop();
    await parsers.close();
  }
  if (parsers.caution) console.error(parsers.caution);
  const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(2)} s`;
  const inside = parsers.spent > 0 ? `, ${seconds(parsers.spent)} of it in ONNX Runtime` : '';
  if (count > 0) {
    console.error(
      `${counted(count, 'record')} parsed by ${[...used].join(' and ')} in ${seconds(performance.now())}${inside}`,
    );
  }
}

function listModels(): void {
  for (const { name, manifest } of shippedModels()) {
    console.log([name.padEnd(12), manifest.task.padEnd(10), manifest.language, manifest.title].join('  '));
  }
}

export function addSuggestCommands(program: Command): void {
  withOutput(withInput(program.command('parse')))
    .description('segment and parse with a model; the output format picks clause or discourse trees')
    .argument('<in...>')
    .option('--keep-units', "keep the input's clauses or discourse units")
    .option('--syntax', 'add tags, lemmas, a UD tree and its enhanced graph to each English sentence')
    .option('--model <name|path>', "a shipped model or a model's folder (default: by the text's script)")
    .addOption(new Option('--device <device>', 'what to run on').choices(devices).default('auto'))
    .option('--threads <n>', 'CPU threads (default: one a core, up to 8)', wholeNumber)
    .addOption(new Option('--strategy <strategy>', 'of the clause parser').choices(Object.keys(strategies)))
    .option('--shard <i/n>', 'parse every nth record, from the ith', shard)
    .action(parse);

  program.command('models').description('list the shipped models').action(listModels);
}
