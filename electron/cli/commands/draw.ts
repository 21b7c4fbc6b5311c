import { type Command, Option } from 'commander';
import { toSvg } from '../../../core/draw/svg.ts';
import { views } from '../../../core/draw/views.ts';
import type { Entry } from '../../../core/formats/format.ts';
import { UserError } from '../../files/faults.ts';
import { writeText } from '../../files/output.ts';
import { type InputFlags, readInput, withInput } from '../io.ts';

interface DrawFlags extends InputFlags {
  readonly id?: string;
  readonly view?: string;
  readonly output?: string;
}

async function draw(path: string, flags: DrawFlags): Promise<void> {
  let entry: Entry | undefined;
  for (const found of readInput([path], flags)) {
    if (flags.id !== undefined && found.item.id !== flags.id) continue;
    entry = found;
    break;
  }
  if (!entry) throw new UserError(`${path} has no item ${flags.id ?? ''}`);
  for (const view of views.filter(({ name }) => name === (flags.view ?? name))) {
    const scene = await view.draw(entry);
    if (scene) return writeText(flags.output, [toSvg(scene)]);
  }
  throw new UserError(`${entry.item.id} has no ${flags.view ?? 'tree or graph'} to draw`);
}

export function addDrawCommand(program: Command): void {
  withInput(program.command('draw'))
    .description('draw one item')
    .argument('<in>')
    .option('--id <id>', 'the item (default: the first)')
    .addOption(new Option('--view <view>', 'what to draw').choices(views.map(({ name }) => name)))
    .option('-o, --output <file>', 'an .svg file (default: standard output)')
    .action(draw);
}
