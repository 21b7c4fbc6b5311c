import { type Paint, palette } from './palette.ts';
import { type Box, type Line, type Point, type Run, savedFigures, type Scene, type Shape } from './scene.ts';

const colours = palette('light');
const pointsPerPixel = 0.75;
/** TeX refuses a length above 16,383 pt. */
const longestSide = 16_000;

const commands: Readonly<Record<string, string>> = {
  '\\': 'textbackslash',
  '^': 'textasciicircum',
  '~': 'textasciitilde',
  '<': 'textless',
  '>': 'textgreater',
  '|': 'textbar',
  '"': 'textquotedbl',
  '`': 'textasciigrave',
  "'": 'textquotesingle',
  '…': 'ldots',
};
const greek =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi o pi rho varsigma sigma tau upsilon phi chi psi omega';
const symbols: Readonly<Record<string, string>> = {
  ...Object.fromEntries(greek.split(' ').map((name, at) => [String.fromCharCode(0x3b1 + at), `\\${name}`])),
  ο: 'o',
  Δ: '\\Delta',
  '≤': '\\leq',
  '≥': '\\geq',
  '−': '-',
  '∼': '\\sim',
  '≈': '\\approx',
};

/** Roman and circled numbers and shapes, as in ① and ○, which xelatex would look for in the Latin font and drop. */
const chineseSymbols = String.raw`\ifdefined\xeCJKDeclareCharClass\xeCJKDeclareCharClass{CJK}{"2160 -> "217F, "2460 -> "24FF, "25A0 -> "26FF}\fi`;

function escaped(text: string): string {
  return text.toWellFormed().replace(/[^A-Za-z0-9]/gu, (character) => {
    if (character in commands) return `\\${commands[character]}{}`;
    if (character in symbols) return `$${symbols[character]}$`;
    if ('{}$&#%_'.includes(character)) return `\\${character}`;
    if (/[\s\p{Cc}]/u.test(character)) return '\\ ';
    // Braces keep -- and ,, from becoming ligatures.
    return '-,'.includes(character) ? `{${character}}` : character;
  });
}

function runText({ text, bold, italic, underline }: Run): string {
  const styles = [bold && 'textbf', italic && 'textit', underline && 'underline'].filter(Boolean);
  return styles.reduce<string>((inner, style) => `\\${style}{${inner}}`, escaped(text));
}

const colourName = (paint: Paint): string => `cw-${paint}`;

function shapeCommand(shape: Shape, scale: number, colour: (paint: Paint) => string): string {
  const length = (pixels: number): string => `${+(pixels * scale).toFixed(2)}pt`;
  const point = ([x, y]: Point): string => `(${length(x)},${length(-y)})`;
  const options = (...given: (string | false | 0 | undefined)[]): string => `[${given.filter(Boolean).join(', ')}]`;
  const outline = ({ strokeWidth = 1, dotted }: Box | Line): string =>
    `line width=${length(strokeWidth)}${dotted ? ', densely dotted' : ''}`;
  if (shape.type === 'label') {
    const anchor = { start: 'base west', middle: 'base', end: 'base east' }[shape.anchor ?? 'start'];
    const font = `font=\\sffamily\\fontsize{${length(shape.size)}}{${length(shape.size * 1.2)}}\\selectfont`;
    const style = options(`anchor=${anchor}`, `text=${colour(shape.fill ?? 'ink')}`, font);
    return `\\node${style} at ${point([shape.x, shape.y + shape.size * 0.35])} {${shape.runs.map(runText).join('')}};`;
  }
  if (shape.type === 'box') {
    const { x, y, width, height, radius, fill, stroke } = shape;
    const style = options(
      fill && `fill=${colour(fill)}`,
      stroke && `draw=${colour(stroke)}, ${outline(shape)}`,
      radius && `rounded corners=${length(Math.min(radius, height / 2, width / 2))}`,
    );
    return `\\path${style} ${point([x, y])} rectangle ${point([x + width, y + height])};`;
  }
  const [start, ...rest] = shape.points.map(point);
  const joins = shape.curved ? [' .. controls ', ' and ', ' .. '] : [' -- '];
  const style = options(colour(shape.stroke ?? 'line'), outline(shape), shape.arrow && `-{Latex[length=${length(7)}]}`);
  return `\\draw${style} ${start}${rest.map((next, at) => joins[at % joins.length] + next).join('')};`;
}

/** A LaTeX document of one picture, in the light palette. The picture defines its colours, so it can be pasted alone. */
export function toTikz(scene: Scene): string {
  const { width, height } = scene;
  const scale = Math.min(pointsPerPixel, longestSide / Math.max(width, height));
  const used = new Set<Paint>();
  const colour = (paint: Paint): string => (used.add(paint), colourName(paint));
  const body = savedFigures(scene).flatMap(({ shapes }) =>
    shapes.map((shape) => `  ${shapeCommand(shape, scale, colour)}`),
  );
  const chinese = body.some((line) => /\p{Script=Han}/u.test(line));
  const latin = !body.some((line) => /[^ -ſ–—‘’“”]/.test(line));
  const fonts = latin ? ['[T1]{fontenc}', '{helvet}'] : [chinese ? '{ctex}' : '{fontspec}'];
  return [
    ...(latin ? [] : ['% Compile with xelatex or lualatex.']),
    '\\documentclass[tikz,border=4pt]{standalone}',
    ...fonts.map((name) => `\\usepackage${name}`),
    ...(chinese ? [chineseSymbols] : []),
    '\\usetikzlibrary{arrows.meta}',
    '\\begin{document}',
    '\\begin{tikzpicture}[inner sep=0pt]',
    ...[...used].map(
      (paint) => `  \\definecolor{${colourName(paint)}}{HTML}{${colours[paint].slice(1).toUpperCase()}}`,
    ),
    ...body,
    '\\end{tikzpicture}',
    '\\end{document}',
    '',
  ].join('\n');
}
