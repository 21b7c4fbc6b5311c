import { textWidth } from '../scene.ts';

/** Breaks text at spaces and between Chinese characters; a word longer than a line is cut. */
export function wrapText(text: string, width: number, size: number): string[] {
  const lines = [''];
  let used = 0;
  const pieces = text
    .replace(/\s+/g, ' ')
    .matchAll(/ ?(?:\p{Script=Han}|[^\s\p{Script=Han}]{1,30})(?: ?[，。、；：？！”）,.;](?![\w.])){0,3}/gu);
  for (const [piece] of pieces) {
    const breaks = used > 0 && used + textWidth(piece, size) > width;
    if (breaks) lines.push(piece.trimStart());
    else lines[lines.length - 1] += piece;
    used = (breaks ? 0 : used) + textWidth(piece, size);
  }
  return lines;
}
