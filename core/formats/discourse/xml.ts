/**
 * A scanner for the flat XML of annotation tools, in which a bare `&` or `<` is text. An XML library
 * would refuse those, and takes as long as all the rest of a conversion.
 */
import { BadInput } from '../format.ts';
import { lineAt } from './document.ts';

/** Its name, and those of its attributes, are in lower case. */
export interface Tag {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly offset: number;
  /** Up to its first child or its end. */
  text: string;
}

const markup =
  /<(?:(\/?)([A-Za-z_][\w:.-]*)((?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*(\/?)>|!--[^]*?(?:-->|$)|!\[CDATA\[([^]*?)(?:\]\]>|$)|[?!][^<>]*>|([A-Za-z_][\w:.-]*\s+[\w:.-]+\s*=))/g;
const attribute = /([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const named: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function unescaped(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d+|x[\da-fA-F]+));/g, (entity, name?: string, code?: string) => {
    if (name) return named[name];
    return +`0${code}` <= 0x10ffff ? String.fromCodePoint(+`0${code}`) : entity;
  });
}

/** The opening tags in order. Refuses a file whose tags do not pair up. */
export function tagsOf(xml: string): Tag[] {
  const tags: Tag[] = [];
  const open: Tag[] = [];
  const refuse = (cause: string, offset: number): never => {
    throw new BadInput(`this is not XML: ${cause}`, lineAt(xml, offset));
  };
  let end = (markup.lastIndex = 0);
  for (let found; (found = markup.exec(xml)); end = markup.lastIndex) {
    const { 1: closing, 2: name, 3: written, 4: empty, 5: literal, 6: broken, index: offset } = found;
    const inner = open.at(-1);
    if (inner && inner === tags.at(-1)) inner.text += unescaped(xml.slice(end, offset)) + (literal ?? '');
    if (broken) refuse('the quotes or the > of a tag are amiss', offset);
    if (!name) continue;
    if (closing) {
      if (inner?.name !== name.toLowerCase()) refuse(`</${name}> stands where </${inner?.name ?? ''}> should`, offset);
      open.pop();
      continue;
    }
    const attributes: Record<string, string> = {};
    for (let pair; (pair = attribute.exec(written));) {
      attributes[pair[1].toLowerCase()] = unescaped(pair[2] ?? pair[3]).trim();
    }
    tags.push({ name: name.toLowerCase(), attributes, offset, text: '' });
    if (!empty) open.push(tags.at(-1)!);
  }
  if (open.length > 0) refuse(`<${open.at(-1)!.name}> is never closed`, open.at(-1)!.offset);
  return tags;
}

/** Gives the line of a tag. Asked in order, it reads the text once. */
export function lineFinder(xml: string): (tag: Tag) => number {
  let [reached, line] = [0, 1];
  return ({ offset }) => {
    if (offset < reached) [reached, line] = [0, 1];
    line += lineAt(xml.slice(reached, offset), offset - reached) - 1;
    reached = offset;
    return line;
  };
}

/** What no XML file may hold, even as an entity. */
export const notInXml = /(?![\t\n\r\x7f-\x9f])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;
const entities: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escaped = (text: string, special: RegExp): string =>
  text.replace(special, (character) => entities[character]).replace(notInXml, '\ufffd');

/** An element on one line. An attribute without a value is left out. */
export function element(name: string, attributes: Record<string, string | number | undefined>, text?: string): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escaped(`${value}`, /[&<>"]/g)}"`,
  );
  return `<${name}${written.join('')}${text === undefined ? '/>' : `>${escaped(text, /[&<>]/g)}</${name}>`}`;
}

/** The lines, indented inside an element. No lines give none. */
export function enclosed(name: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`<${name}>`, ...lines.map((line) => `\t${line}`), `</${name}>`];
}
