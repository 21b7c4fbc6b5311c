import { z } from 'zod';
import { BadInput } from '../format.ts';
import { lineAt } from './document.ts';

/** Parses a JSON file whose top object holds one list of records, naming the line of what is wrong. */
export function readJson<T>(text: string, schema: z.ZodType<T>): T {
  if (text.trim() === '') throw new BadInput('the file is empty', 1);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const offset = /position (\d+)/.exec(message)?.[1];
    const line = offset ? lineAt(text, +offset) : undefined;
    throw new BadInput(`this is not JSON: ${message.replace(/\s+/g, ' ')}`, line);
  }
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  const flat = typeof path[1] === 'number' && path.length <= 3;
  const record = flat ? [...text.matchAll(/(?<=[[,]\s{0,80})\{/g)][path[1] as number] : undefined;
  throw new BadInput(`${z.core.toDotPath(path) || 'the file'}: ${message}`, record && lineAt(text, record.index));
}

/** One line with a space after each comma and colon, as Python writes JSON. */
export function spacedJson(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/(,?)\n */g, (_, comma: string) => comma && ', ');
}
