import { rasterScale } from '../../core/draw/raster.ts';
import type { Scene } from '../../core/draw/scene.ts';
import { toSvg } from '../../core/draw/svg.ts';
import { toTikz } from '../../core/draw/tikz.ts';

/** Hands a file to the host's download, which asks where to save it. */
export function download(name: string, content: Blob | string): void {
  const url = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Browsers refuse a canvas with a longer side. */
const longestSide = 16_000;

async function toPng(scene: Scene): Promise<Blob> {
  const scale = rasterScale(scene, 3, longestSide);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([toSvg(scene)], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(Math.ceil(scene.width * scale), Math.ceil(scene.height * scale));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export const exporters = {
  SVG: async (scene: Scene, name: string) => download(`${name}.svg`, toSvg(scene)),
  PNG: async (scene: Scene, name: string) => download(`${name}.png`, await toPng(scene)),
  TikZ: async (scene: Scene, name: string) => download(`${name}.tex`, toTikz(scene)),
};
