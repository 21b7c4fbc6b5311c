/** How many paragraph ends survive when documents are laid out in several ways and read as running text. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../core/formats/in-memory.ts';
import { corpus, hasCorpora } from '../support/data.ts';
import { figure, skipped } from './harness.ts';

const written = /_(?:academic|bio|court|essay|fiction|letter|news|textbook|voyage|whow)_/;
const columns = 72;

function textsIn(folder: string, wanted: RegExp): string[] {
  const names = readdirSync(corpus(folder), { recursive: true, encoding: 'utf8' }).filter((name) => wanted.test(name));
  return names.map((name) => readFileSync(join(corpus(folder), name), 'utf8'));
}

const gum = () =>
  textsIn('gum/dep', written).map((text) =>
    text.split(/^# newpar$/m).map((part) => Array.from(part.matchAll(/^# text = (.*)/gm), ([, own]) => own).join(' ')),
  );
const gcdt = () =>
  textsIn('gcdt/data/xml', /\.xml$/).map((text) =>
    text
      .replace(/<[^>]*>/g, '\n')
      .replaceAll('-LSB-', '[')
      .replaceAll('-RSB-', ']')
      .split(/\n\s*\n/)
      .map((part) => part.replaceAll('\n', '').trim()),
  );

function wrap(paragraph: string, indent = ''): string {
  const lines = [indent];
  for (const [piece] of paragraph.matchAll(/ ?(?:[^ \u3000-\uffef]+|.)/gu)) {
    const line = lines.at(-1) + piece;
    if (line.replace(/[\u3000-\uffef]/g, '..').length > columns && lines.at(-1)!.trim()) lines.push(piece.trim());
    else lines[lines.length - 1] = line;
  }
  return lines.join('\n');
}

const layouts = {
  'a paragraph a line': (paragraphs) => paragraphs.join('\n'),
  'wrapped, with blank lines': (paragraphs) => paragraphs.map((own) => wrap(own)).join('\n\n'),
  'wrapped, with indents': (paragraphs) => paragraphs.map((own) => wrap(own, '    ')).join('\n'),
  'wrapped, with neither': (paragraphs) => paragraphs.map((own) => wrap(own)).join('\n'),
};

/** Counted without spaces. The end of the text is no decision, so it is left out. */
function endsOf(paragraphs: string[]): number[] {
  let at = 0;
  return paragraphs.slice(0, -1).map((own) => (at += own.replace(/\s/g, '').length));
}

function measure(name: string, documents: string[][]) {
  for (const [layout, layOut] of Object.entries(layouts)) {
    const counts = { right: 0, found: 0, gold: 0 };
    for (const paragraphs of documents.map((own) => own.filter(Boolean))) {
      const [{ item }] = readText(layOut(paragraphs), { format: 'text', choices: { lines: 'running' } }).entries;
      const found = endsOf(item.text.split('\n'));
      const gold = new Set(endsOf(paragraphs));
      counts.right += found.filter((end) => gold.has(end)).length;
      counts.found += found.length;
      counts.gold += gold.size;
    }
    const shares = [counts.found, counts.gold].map((all) => ((100 * counts.right) / all).toFixed(1));
    figure(`precision and recall, ${name}, ${layout}`, shares.join(', '));
  }
}

if (hasCorpora) {
  measure('GUM', gum());
  measure('GCDT', gcdt());
} else skipped('paragraphs of wrapped text', 'the corpora are absent');
