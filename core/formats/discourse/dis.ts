/** The bracketed trees of the RST Discourse Treebank. Text stands between `_!` marks and may hold brackets. */
import type { Constituent } from '../../discourse/constituents.ts';
import { BadInput, type Format } from '../format.ts';
import { baseNameOf } from '../source.ts';
import { constituentDocument, multinuclearChoice, rstLabel } from './constituent-document.ts';
import { lineAt } from './document.ts';

const piece =
  /\(\s*(?:(root|nucleus|satellite)\b|text\s+_!([^]*?)_!\s*\)|rel2par\s+([^()]*)\)|(?:span|leaf|prom)\b[^()]*\))|(\))|\/\/.*|\s+/iy;

function parse(text: string, start: number): { units: string[]; nodes: Constituent[] } {
  const units: string[] = [];
  const nodes: { -readonly [Key in keyof Constituent]: Constituent[Key] }[] = [];
  const open: { node: number; offset: number }[] = [];
  const refuse = (cause: string, offset: number): never => {
    throw new BadInput(cause, lineAt(text, offset));
  };
  for (let at = start; at < text.length; at = piece.lastIndex) {
    piece.lastIndex = at;
    const [, role, words, relation, close] =
      piece.exec(text) ?? refuse(`cannot read “${/.{1,30}/.exec(text.slice(at, at + 30))?.[0]}”`, at);
    const inner = open.at(-1)?.node ?? -1;
    if (role) {
      open.push({ node: nodes.length, offset: at });
      nodes.push({ parent: inner, nucleus: role.toLowerCase() !== 'satellite', relation: '' });
    } else if (words === undefined && relation === undefined && !close) continue;
    else if (inner < 0) refuse(close ? 'a bracket closes that was never opened' : 'this stands outside the tree', at);
    else if (relation !== undefined) nodes[inner].relation = rstLabel(relation.trim(), nodes[inner].nucleus);
    else if (words !== undefined) nodes[inner].unit = units.push(words.replace(/<P>/g, '').replace(/\s+/g, ' ').trim());
    else if (inner === nodes.length - 1 && !nodes[inner].unit) refuse('a leaf has no (text _!…_!)', at);
    else open.pop();
  }
  if (open.length > 0) refuse('a bracket is never closed', open.at(-1)!.offset);
  return { units, nodes };
}

export const dis: Format = {
  name: 'dis',
  title: 'RST trees (bracketed)',
  extensions: ['.dis'],
  holds: ['discourse'],
  perDocument: true,
  choices: [multinuclearChoice],
  recognise: (head) => /^\(\s*Root\s*\(\s*(?:span|leaf) \d/i.test(head.slice(0, 2).join(' ')),
  *read(source, { choices, report }) {
    const text = source.text();
    const start = Math.max(0, text.search(/^[ \t]*\(/m));
    const title = text.slice(0, start).search(/^[ \t]*(?!\/\/)\S/m);
    if (title >= 0)
      report({ severity: 'warning', line: lineAt(text, title), message: 'skipped the text before the tree' });
    const tree = parse(text, start);
    if (tree.units.length > 0) yield constituentDocument(baseNameOf(source.path), 'dis', tree, choices);
  },
};
