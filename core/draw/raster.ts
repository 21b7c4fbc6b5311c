import { BadInput } from '../formats/format.ts';
import type { Scene } from './scene.ts';

/** Below half its size on screen, text cannot be read. */
const leastScale = 0.5;
const mostPixels = 100_000_000;

/** The scale at which to make a PNG: `wanted`, or as near to it as the longest side allows. */
export function rasterScale(
  { width, height }: Pick<Scene, 'width' | 'height'>,
  wanted: number,
  longestSide: number,
): number {
  const scale = Math.min(wanted, longestSide / Math.max(width, height), Math.sqrt(mostPixels / (width * height)));
  if (scale >= leastScale) return scale;
  const [wide, high, side] = [width * leastScale, height * leastScale, longestSide].map((pixels) =>
    Math.ceil(pixels).toLocaleString('en'),
  );
  throw new BadInput(
    `A readable PNG of this would have ${wide} by ${high} pixels, and the limit is ${side} a side and ${mostPixels / 1e6} million in all; save it as SVG`,
  );
}
