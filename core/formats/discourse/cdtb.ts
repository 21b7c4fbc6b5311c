/**
 * Soochow's Chinese Discourse Treebank: a `<P>` a paragraph, with an `<R>` for each inner node.
 *
 *     <R ID="1" ParentId="-1" Center="2" Sentence="A|BC" SentencePosition="1…4|5…12" RelationType="因果关系"/>
 *     <R ID="2" ParentId="1"  Center="3" Sentence="B|C"  SentencePosition="5…8|9…12" RelationType="并列关系"/>
 *
 * A part of a node is a leaf unless another node, which names this one as its parent, lies in it.
 */
import { type Constituent, outlineOf } from '../../discourse/constituents.ts';
import { attempt, BadInput, type Format } from '../format.ts';
import { baseNameOf } from '../source.ts';
import { constituentDocument, multinuclearChoice } from './constituent-document.ts';
import { lineFinder, tagsOf } from './xml.ts';

interface Row {
  readonly line: number;
  /** By its name in lower case; empty if absent. */
  attribute(name: string): string;
}

interface Part {
  readonly text: string;
  readonly first: number;
  readonly last: number;
  /** Its place among the constituents. */
  readonly node: number;
}

function partsOf(tag: Row, firstNode: number): Part[] {
  const [texts, positions] = ['sentence', 'sentenceposition'].map((name) => tag.attribute(name).split('|'));
  if (texts.length !== positions.length) {
    throw new BadInput(`Sentence has ${texts.length} parts, but SentencePosition has ${positions.length}`, tag.line);
  }
  return positions.map((position, at) => {
    const [, first, last] = /^\s*(\d+)\D+(\d+)\s*$/.exec(position) ?? [];
    if (!first) throw new BadInput(`the SentencePosition “${position}” is not like 1…26`, tag.line);
    return { text: texts[at].trim(), first: +first, last: +last, node: firstNode + at };
  });
}

function paragraphOf(tags: readonly Row[]): { units: string[]; nodes: Constituent[] } {
  let count = tags.length;
  const parts = tags.map((tag) => {
    const own = partsOf(tag, count);
    count += own.length;
    return own;
  });
  const byId = new Map(tags.map((tag, at) => [tag.attribute('id'), parts[at]]));
  // A node is the only nucleus of the part that it fills.
  const inner = tags.map((tag, at): Constituent => {
    const parentId = tag.attribute('parentid');
    if (/^(?:-1|)$/.test(parentId)) return { parent: -1, nucleus: true, relation: '' };
    const middle = (parts[at][0].first + parts[at].at(-1)!.last) / 2;
    const place = byId.get(parentId)?.find(({ first, last }) => first <= middle && middle <= last);
    if (!place) throw new BadInput(`the node lies in no part of its parent “${parentId}”`, tag.line);
    return { parent: place.node, nucleus: true, relation: '' };
  });
  const filled = new Set(inner.map(({ parent }) => parent));
  const leaves = parts.flat().filter(({ node }) => !filled.has(node));
  const numbers = new Map(leaves.sort((a, b) => a.first - b.first).map(({ node }, at) => [node, at + 1]));
  const outer = tags.flatMap((tag, parent) => {
    const [centre, relation] = [tag.attribute('center'), tag.attribute('relationtype')];
    if (!/^[123]$/.test(centre)) throw new BadInput(`Center is 1, 2 or 3, not “${centre}”`, tag.line);
    const connective = tag.attribute('connective') || undefined;
    return parts[parent].map(({ node }, at): Constituent => {
      return { parent, nucleus: centre === '3' || +centre === at + 1, relation, connective, unit: numbers.get(node) };
    });
  });
  const nodes = [...inner, ...outer];
  if (outlineOf(nodes).topDown.length < nodes.length) throw new BadInput('the ParentIds run in a circle');
  return { units: leaves.map(({ text }) => text), nodes };
}

export const cdtb: Format = {
  name: 'cdtb',
  title: 'CDTB trees (Soochow XML)',
  extensions: ['.xml'],
  holds: ['discourse'],
  perDocument: true,
  choices: [multinuclearChoice],
  recognise: (head) => head[0]?.startsWith('<') && head.some((line) => /\sSentencePosition\s*=/i.test(line)),
  *read(source, { choices, report }) {
    const [xml, name] = [source.text(), baseNameOf(source.path)];
    const lineOf = lineFinder(xml);
    const paragraphs: { id: string; line: number; tags: Row[] }[] = [];
    for (const tag of tagsOf(xml)) {
      const [line, { attributes }] = [lineOf(tag), tag];
      if (tag.name === 'segment') throw new BadInput('this looks like an RST tree; read it as rs3', line);
      if (tag.name === 'p')
        paragraphs.push({ id: `${name}-${attributes.id || paragraphs.length + 1}`, line, tags: [] });
      if (tag.name === 'r') paragraphs.at(-1)?.tags.push({ line, attribute: (key) => attributes[key] ?? '' });
    }
    if (paragraphs.every(({ tags }) => tags.length === 0)) return;
    for (const { id, line, tags } of paragraphs) {
      if (tags.length === 0) report({ severity: 'warning', line, message: `${id} has no <R>, and so no text` });
      const tree = tags.length > 0 && attempt(report, line, () => paragraphOf(tags));
      if (tree) yield { ...constituentDocument(id, 'cdtb', tree, choices), line };
    }
  },
};
