import { type Command, InvalidArgumentError, Option } from 'commander';
import { drawFigure, drawPicture, pictureOfEntry } from '../../../core/draw/graph/views.ts';
import type { Scene } from '../../../core/draw/scene.ts';
import { toSvg } from '../../../core/draw/svg.ts';
import { toTikz } from '../../../core/draw/tikz.ts';
import { drawView, views } from '../../../core/draw/views.ts';
import type { Entry } from '../../../core/formats/format.ts';
import { graphsOf, hasGraph } from '../../../core/formats/graph/graphs.ts';
import { extensionOf } from '../../../core/formats/source.ts';
import { graphKinds } from '../../../core/graph/graph.ts';
import { withClauses } from '../../../core/formats/graph/with-clauses.ts';
import { pairEntries } from '../../../core/score/pairs.ts';
import { UserError } from '../../files/faults.ts';
import { writeText } from '../../files/output.ts';
import { toPng } from '../../files/png.ts';
import { guard, type InputFlags, readInput, report, withInput } from '../io.ts';

type Image = 'svg' | 'png' | 'tikz';

interface DrawFlags extends InputFlags {
  readonly id?: string;
  readonly view?: string;
  readonly output?: string;
  readonly to?: Image;
  readonly clauses?: string;
  readonly gold?: string;
  readonly graphs?: string[];
  readonly reentrancies: boolean;
  readonly fold?: number[];
}

const images: Readonly<Record<string, Image>> = {
  '': 'svg',
  '.svg': 'svg',
  '.png': 'png',
  '.tex': 'tikz',
  '.tikz': 'tikz',
};

function entryToDraw(path: string, flags: DrawFlags): Entry {
  for (const entry of readInput([path], flags)) {
    if (flags.id !== undefined && entry.item.id !== flags.id) continue;
    if (flags.clauses === undefined) return entry;
    const [joined] = withClauses([entry], readInput([flags.clauses], { ...flags, from: undefined }));
    if (!joined.trees.clauses)
      report({ severity: 'warning', message: `${flags.clauses} has no clause tree for ${entry.item.id}` });
    return joined;
  }
  throw new UserError(`${path} has no item ${flags.id ?? ''}`);
}

function partnerIn(entry: Entry, path: string, flags: DrawFlags): Entry {
  const { pairs, clashes } = pairEntries([...readInput([path], flags)], [entry]);
  const pair = pairs.at(0) ?? clashes.at(0);
  if (!pair) throw new UserError(`${path} has no item ${entry.item.id}`);
  return pair.gold;
}

/** The record with the graphs that other files have of its sentence. */
function withGraphs(entry: Entry, paths: readonly string[], flags: DrawFlags): Entry {
  const trees = { ...entry.trees };
  for (const path of paths) {
    const partner = partnerIn(entry, path, { ...flags, from: undefined });
    const kinds = graphKinds.filter((kind) => hasGraph(partner, kind));
    if (kinds.length === 0) throw new UserError(`${path} has no graph of ${entry.item.id}`);
    for (const kind of kinds)
      if (!hasGraph({ ...entry, trees }, kind) || kinds.length === 1) trees[kind] = graphsOf(partner, kind)[0].graph;
  }
  return { ...entry, trees };
}

async function sceneOf(entry: Entry, flags: DrawFlags): Promise<Scene | undefined> {
  // Flags that are about graphs make the graph the default view.
  const aboutGraphs = flags.clauses ?? flags.gold ?? flags.fold ?? (flags.reentrancies ? undefined : true);
  const name =
    flags.view ?? (flags.graphs ? 'figure' : aboutGraphs && graphKinds.find((kind) => hasGraph(entry, kind)));
  const options = { hideReentrancies: !flags.reentrancies, folded: flags.fold };
  const kind = graphKinds.find((own) => own === name);
  if (kind) {
    const picture = pictureOfEntry(
      entry,
      kind,
      flags.gold === undefined ? undefined : partnerIn(entry, flags.gold, flags),
    );
    return picture && drawPicture(picture, options);
  }
  if (flags.gold !== undefined) throw new UserError('--gold compares graphs; draw the view amr or sdg');
  if (name === 'figure') {
    const figure = drawFigure(entry, options);
    if (!figure)
      throw new UserError(`A figure needs a clause tree and a graph of ${entry.item.id}: give --clauses or --graphs`);
    return figure;
  }
  return drawView(entry, name);
}

async function draw(path: string, flags: DrawFlags): Promise<void> {
  const image = flags.to ?? images[extensionOf(flags.output ?? '')];
  if (!image) throw new UserError(`name a .svg, .png or .tex file, or give --to, in place of ${flags.output}`);
  const entry = withGraphs(entryToDraw(path, flags), flags.graphs ?? [], flags);
  const scene = await sceneOf(entry, flags);
  if (!scene) {
    const where = flags.gold === undefined ? '' : ' in both files';
    throw new UserError(`${entry.item.id} has no ${flags.view ?? 'tree or graph'}${where} to draw`);
  }
  await writeText(
    flags.output,
    image === 'png' ? await toPng(scene) : [(image === 'svg' ? toSvg : toTikz)(scene)],
    guard,
  );
}

function clauseNumbers(text: string): number[] {
  if (!/^c?[1-9]\d*(?:\s*,\s*c?[1-9]\d*)*$/i.test(text.trim()))
    throw new InvalidArgumentError('Give clause numbers, such as 1,3.');
  return text.match(/\d+/g)!.map((number) => +number - 1);
}

export function addDrawCommand(program: Command): void {
  withInput(program.command('draw'))
    .description('draw one item as SVG, PNG or TikZ')
    .argument('<in>')
    .option('--id <id>', 'the item (default: the first)')
    .addOption(new Option('--view <view>', 'what to draw').choices(views.map(({ name }) => name)))
    .option('-o, --output <file>', 'a .svg, .png or .tex file (default: standard output)')
    .addOption(new Option('--to <image>', 'default: by the extension, else svg').choices(['svg', 'png', 'tikz']))
    .option('--clauses <in>', 'clause trees by which to colour a graph')
    .option(
      '--graphs <in>',
      'graphs to draw in one figure with the tree; may be repeated',
      (path: string, earlier: string[] = []) => [...earlier, path],
    )
    .option('--gold <in>', 'graphs to compare with: missed edges are dotted, wrong ones red')
    .option('--no-reentrancies', 'leave out the re-entrancies of an AMR')
    .option('--fold <clauses>', 'draw these clauses of an AMR as one node each, such as 1,3', clauseNumbers)
    .action(draw);
}
