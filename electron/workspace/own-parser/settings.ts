/** The user's own parsers. They are read from the installation's settings alone, so no project can start a program. */
import { type OwnParser, ownParserSchema } from '../../../core/parse/own-parser.ts';
import { UserError } from '../../files/faults.ts';
import { changeSettings, readSettings } from '../settings.ts';

export function ownParsers(): OwnParser[] {
  return [readSettings().parsers].flat().flatMap((parser) => ownParserSchema.safeParse(parser).data ?? []);
}

export function ownParser(name: string): OwnParser {
  const all = ownParsers();
  const found = all.find((parser) => parser.name === name);
  if (found) return found;
  throw new UserError(`There is no parser “${name}”; you have ${all.map((own) => own.name).join(', ') || 'none'}`);
}

export function saveOwnParser(parser: OwnParser, replaces?: string): void {
  const others = ownParsers().filter(({ name }) => name !== replaces);
  if (others.some(({ name }) => name === parser.name))
    throw new UserError(`There is a parser “${parser.name}” already`);
  changeSettings({ parsers: [...others, parser].sort((a, b) => a.name.localeCompare(b.name, 'en')) });
}

export function removeOwnParser(name: string): void {
  const gone = ownParser(name);
  changeSettings({ parsers: ownParsers().filter((parser) => parser.name !== gone.name) });
}
