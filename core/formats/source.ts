import type { Source } from './format.ts';

export function fileNameOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

export function extensionOf(path: string): string {
  return /(?<=.)\.[^.]*$/.exec(fileNameOf(path))?.[0].toLowerCase() ?? '';
}

/** The file's name without its last extension. */
export function baseNameOf(path: string): string {
  const name = fileNameOf(path);
  return name.slice(0, name.length - extensionOf(path).length);
}

export const lineEnd = /\r\n?|\n/;

/** A source over text in memory; `others` are the files beside it, by name. */
export function textSource(text: string, path = 'input', others: Readonly<Record<string, string>> = {}): Source {
  const content = text.replace(/^\uFEFF/, '');
  return {
    path,
    text: () => content,
    lines: () => content.split(lineEnd),
    beside: (name) => (Object.hasOwn(others, name) ? textSource(others[name], name, others) : undefined),
  };
}

/** The lines that are not blank, trimmed, with their numbers and whether a blank line came before. */
export function* filledLines(source: Source): Generator<{ text: string; line: number; afterBlank: boolean }> {
  let [line, last] = [0, 0];
  for (const raw of source.lines()) {
    const text = raw.trim();
    line++;
    if (text === '') continue;
    yield { text, line, afterBlank: line > last + 1 };
    last = line;
  }
}
