import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { BadInput } from '../format.ts';
import { lineAt } from './document.ts';

/** An element. Names are asked for in lower case, and match in any. */
export interface Tag {
  readonly element: XmlElement;
  attribute(name: string): string;
  line(): number;
}

/** Parses XML as annotation tools write it, where a bare `&` is text. Gives a way to list elements by name. */
export function readXml(written: string): (name: string, within?: Tag) => Tag[] {
  const blankLines = /^\s*/.exec(written)![0];
  const text = written.slice(blankLines.length).replace(/&(?!#\d+;|#x[\da-f]+;|(?:amp|lt|gt|quot|apos);)/gi, '&amp;');
  const skipped = lineAt(blankLines, blankLines.length) - 1;
  let root: XmlElement;
  try {
    root = parseXml(text, { includeOffsets: true }).root!;
  } catch (error) {
    if (error instanceof RangeError) throw new BadInput('the XML is nested too deeply', 1);
    if (!(error instanceof XmlError)) throw error;
    throw new BadInput(`this is not XML: ${error.message.replace(/ \(line \d+[^]*/, '')}`, error.line + skipped);
  }
  // Lines are mostly asked for in order, so counting goes on from the last answer.
  let [offset, line] = [0, 1 + skipped];
  const lineOf = ({ start }: XmlElement): number => {
    if (start < offset) [offset, line] = [0, 1 + skipped];
    line += lineAt(text.slice(offset, start), start - offset) - 1;
    offset = start;
    return line;
  };
  return (name, within) => {
    const found: Tag[] = [];
    for (const stack = [within?.element ?? root]; stack.length > 0;) {
      const element = stack.pop()!;
      if (element.name.toLowerCase() === name) {
        const { attributes } = element;
        const attribute = (key: string): string =>
          (
            attributes[key] ??
            attributes[Object.keys(attributes).find((k) => k.toLowerCase() === key) ?? ''] ??
            ''
          ).trim();
        found.push({ element, attribute, line: () => lineOf(element) });
      }
      for (let at = element.children.length - 1; at >= 0; at--) {
        const child = element.children[at];
        if (child instanceof XmlElement) stack.push(child);
      }
    }
    return found;
  };
}
