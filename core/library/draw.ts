import { drawPicture } from '../draw/graph/views.ts';
import { pictureOf } from '../draw/graph/picture.ts';
import type { Scene } from '../draw/scene.ts';
import { toSvg } from '../draw/svg.ts';
import { toTikz } from '../draw/tikz.ts';
import { drawView, views } from '../draw/views.ts';
import type { Entry } from '../formats/format.ts';
import type { Graph } from '../graph/graph.ts';
import { checkEntry, checkGraph, checkName, checkOptions, has, isDiscourseTree, isGraph } from './arguments.ts';

export interface DrawOptions {
  /** As `draw --view` has them. By default the first that the entry has something for. */
  readonly view?: string;
  /** By default SVG. */
  readonly format?: 'svg' | 'tikz';
}

async function sceneOf(subject: Entry | Graph, view: string | undefined): Promise<Scene> {
  if (isGraph(subject)) {
    if (view !== undefined) throw new RangeError('A graph has one view; draw an entry to choose among views');
    return drawPicture(pictureOf(checkGraph(subject)));
  }
  if (has(subject, 'markers') || isDiscourseTree(subject))
    throw new TypeError('A tree has no words of its own; draw withTrees(item, tree)');
  const names = views.map(({ name }) => name);
  const scene = await drawView(checkEntry(subject), view === undefined ? view : checkName(view, 'view', names));
  if (!scene) throw new RangeError(`${subject.item.id} has nothing to draw${view ? ` in the view ${view}` : ''}`);
  return scene;
}

/** An entry or a graph as a whole SVG file, or as a LaTeX document of one TikZ picture. */
export async function draw(subject: Entry | Graph, options: DrawOptions = {}): Promise<string> {
  const { view, format = 'svg' } = checkOptions(options, ['view', 'format']);
  const write = checkName(format, 'image format', ['svg', 'tikz']) === 'svg' ? toSvg : toTikz;
  return write(await sceneOf(subject, view));
}
