import { type Paint, palette } from './palette.ts';
import { arrowheadOf, pathOf, type Run, savedFigures, type Scene, type Shape } from './scene.ts';

const colours = palette('light');
const fonts = "Inter, 'Helvetica Neue', Arial, 'Noto Sans SC', 'PingFang SC', 'Microsoft YaHei', sans-serif";

/** Also drops the characters that XML forbids. */
function escaped(text: string): string {
  return text
    .toWellFormed()
    .replace(/[^\t\n\r\u0020-\ufffd]/g, '')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function element(name: string, attributes: Record<string, string | number | false | undefined>, content = ''): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined || value === false
      ? []
      : ` ${key}="${typeof value === 'number' ? +value.toFixed(2) : escaped(value)}"`,
  );
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

const colour = (paint: Paint | undefined): string => (paint ? colours[paint] : 'none');

function runElement({ text, bold, underline, italic }: Run): string {
  if (!bold && !underline && !italic) return escaped(text);
  const style = {
    'font-weight': bold && '600',
    'text-decoration': underline && 'underline',
    'font-style': italic && 'italic',
  };
  return element('tspan', style, escaped(text));
}

function shapeElement(shape: Shape): string {
  if (shape.type === 'label') {
    const { x, y, size, anchor, fill = 'ink', runs } = shape;
    const attributes = { x, y: y + size * 0.35, 'font-size': size, 'text-anchor': anchor, fill: colour(fill) };
    return element('text', attributes, runs.map(runElement).join(''));
  }
  const outline = { 'stroke-width': shape.strokeWidth, 'stroke-dasharray': shape.dotted && '2 3' };
  if (shape.type === 'box') {
    const { x, y, width, height, radius, fill, stroke } = shape;
    return element('rect', { x, y, width, height, rx: radius, fill: colour(fill), stroke: colour(stroke), ...outline });
  }
  const stroke = colour(shape.stroke ?? 'line');
  const line = element('path', { d: pathOf(shape), fill: 'none', stroke, ...outline });
  return shape.arrow ? line + element('path', { d: arrowheadOf(shape), fill: stroke }) : line;
}

/** A standalone SVG file, in the light palette. */
export function toSvg(scene: Scene): string {
  const { width, height } = scene;
  const groups = savedFigures(scene).map(({ title, shapes }) =>
    element('g', {}, (title ? element('title', {}, escaped(title)) : '') + shapes.map(shapeElement).join('')),
  );
  const background = element('rect', { width, height, fill: colours.surface });
  const viewBox = `0 0 ${+width.toFixed(2)} ${+height.toFixed(2)}`;
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox,
    'font-family': fonts,
    'xml:space': 'preserve',
  };
  return `${element('svg', attributes, `\n${[background, ...groups].join('\n')}\n`)}\n`;
}
