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
    marked: () => content.length < text.length,
    lines: () => content.split(lineEnd),
    beside: (name) => (Object.hasOwn(others, name) ? textSource(others[name], name, others) : undefined),
  };
}

export interface FilledLine {
  /** Trimmed. */
  readonly text: string;
  /** As in the file. */
  readonly raw: string;
  readonly line: number;
  readonly afterBlank: boolean;
}

/** The lines that are not blank. */
export function* filledLines(source: Source): Generator<FilledLine> {
  let line = 0;
  let last = 0;
  for (const raw of source.lines()) {
    const text = raw.trim();
    line++;
    if (text === '') continue;
    yield { text, raw, line, afterBlank: line > last + 1 };
    last = line;
  }
}
