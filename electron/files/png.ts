import { rasterScale } from '../../core/draw/raster.ts';
import type { Scene } from '../../core/draw/scene.ts';
import { toSvg } from '../../core/draw/svg.ts';

/** Twice the size on screen, for print, unless that would pass what viewers open. */
const zoom = 2;
const longestSide = 30_000;

/** Draws with the system's fonts. */
export async function toPng(scene: Scene): Promise<Uint8Array> {
  const { Resvg } = await import('@resvg/resvg-js');
  const value = rasterScale(scene, zoom, longestSide);
  const font = { sansSerifFamily: process.platform === 'linux' ? 'Liberation Sans' : 'Arial' };
  return new Resvg(toSvg(scene), { fitTo: { mode: 'zoom', value }, font }).render().asPng();
}
