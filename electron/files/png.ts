import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeFile } from 'atomically';
import type { Scene } from '../../core/draw/scene.ts';
import { toSvg } from '../../core/draw/svg.ts';

/** Twice the size on screen, for print, unless that would pass what viewers open. */
const zoom = 2;
const most = { side: 30_000, pixels: 100_000_000 };

/** Draws with the system's fonts, to a file or to standard output. */
export async function writePng(path: string | undefined, scene: Scene): Promise<void> {
  const { Resvg } = await import('@resvg/resvg-js');
  const { width, height } = scene;
  const value = Math.min(zoom, most.side / Math.max(width, height), Math.sqrt(most.pixels / (width * height)));
  const font = { sansSerifFamily: process.platform === 'linux' ? 'Liberation Sans' : 'Arial' };
  const png = new Resvg(toSvg(scene), { fitTo: { mode: 'zoom', value }, font }).render().asPng();
  if (path === undefined) return void process.stdout.write(png);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, png);
}
