/** Tells a marked-up document from plain text, so that its markup never becomes sentences. */
import { BadInput, type Source } from './format.ts';
import { extensionOf, type FilledLine, filledLines } from './source.ts';

const pageTag = '(?:html|head|body|title|div|p|h[1-6]|ul|ol|table|article|section|main|span|style|script)';

/** A sentence may well hold a tag, or even open with one, so only the way the whole file opens counts. */
const markups = [
  { name: 'RTF', extensions: ['.rtf'], opening: /^\{\\rtf/ },
  {
    name: 'HTML',
    extensions: ['.html', '.htm', '.xhtml', '.mht', '.mhtml'],
    opening: new RegExp(
      String.raw`^(?:<[?!][^>]*>\s*)*(?:<!doctype html|<html[\s>]|<(?:meta|link) [^>]*=|<${pageTag}[\s>].*(?:</${pageTag}>|<(?:p|br ?/?)>))`,
      'is',
    ),
  },
  { name: 'XML', extensions: ['.xml'], opening: /^<\?xml\s/ },
  { name: 'PDF', extensions: ['.pdf'], opening: /^%PDF-/ },
  { name: 'a word processor’s document', extensions: ['.doc', '.docx', '.odt', '.pages'], opening: /^PK\p{Cc}{2}/u },
];

const openingCharacters = 20_000;

function refuse(markup: (typeof markups)[number] | undefined): void {
  if (markup) throw new BadInput(`the file is ${markup.name}, not plain text; save it as plain text (.txt) first`);
}

/** The lines that are not blank. Throws `BadInput` before the first, if the file is not plain text. */
export function* plainLines(source: Source): Generator<FilledLine> {
  refuse(markups.find(({ extensions }) => extensions.includes(extensionOf(source.path))));
  const lines = filledLines(source);
  const first: FilledLine[] = [];
  let opening = '';
  try {
    for (let next; opening.length < openingCharacters && !(next = lines.next()).done;) {
      first.push(next.value);
      opening += `${next.value.text}\n`;
    }
    refuse(markups.find((markup) => markup.opening.test(opening.slice(0, openingCharacters))));
    yield* first;
    yield* lines;
  } finally {
    lines.return(undefined);
  }
}
