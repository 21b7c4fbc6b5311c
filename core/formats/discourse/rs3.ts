/** The XML of RSTTool and rstWeb. Of what rs4 adds, discourse markers become connectives; rs4.ts reads the rest. */
import { type Constituent, outlineOf } from '../../discourse/constituents.ts';
import { BadInput, type Format } from '../format.ts';
import { withRecord } from '../records.ts';
import { baseNameOf } from '../source.ts';
import { constituentDocument, multinuclearChoice, rstLabel } from './constituent-document.ts';
import { lineFinder, type Tag, tagsOf } from './xml.ts';

/** The relation of a multinuclear group: of its children's, one that can be nothing else, or else the commonest. */
function sharedRelation(labels: readonly string[], multinuc: Set<string>, rst: Set<string>): string {
  const votes = new Map<string, number>();
  for (const label of labels) {
    const certainty = 1 + Number(multinuc.has(label)) * 2 - Number(rst.has(label));
    votes.set(label, (votes.get(label) ?? certainty * labels.length) + 1);
  }
  const [[best]] = [...votes].sort((a, b) => b[1] - a[1]);
  return rst.has(best) && !multinuc.has(best) ? '' : best;
}

/** The words that signal each node's relation. Signals count the document's tokens from 1. */
function connectivesOf(signals: string, units: readonly string[]): Map<string, string> {
  const connectives = new Map<string, string>();
  let words: string[] | undefined;
  const markers = signals.match(/<signal\s(?:[^<>]*\s)?type\s*=\s*["']\s*dm\s*["'][^<>]*>/gi) ?? [];
  for (const { attributes } of markers.flatMap((tag) => tagsOf(tag.replace(/\/?>$/, '/>')))) {
    const { source = '', tokens = '' } = attributes;
    const all = (words ??= units.join(' ').split(' '));
    const marker = tokens.split(',').map((token) => all[+token - 1]);
    connectives.set(source, [connectives.get(source), ...marker].filter(Boolean).join(' '));
  }
  return connectives;
}

/** `tags` are the segments and then the groups. */
function constituentsOf(
  tags: readonly Tag[],
  rels: readonly Tag[],
  connectives: ReadonlyMap<string, string>,
  lineOf: (tag: Tag) => number,
): Constituent[] {
  const [multinuc, rst] = ['multinuc', 'rst'].map(
    (type) =>
      new Set(rels.flatMap(({ attributes }) => (attributes.type?.toLowerCase() === type ? attributes.name! : []))),
  );
  const places = new Map<string | undefined, number>();
  tags.forEach((tag, at) => {
    const { id = '' } = tag.attributes;
    if (places.has(id)) throw new BadInput(`two nodes have the id “${id}”`, lineOf(tag));
    places.set(id, at);
  });
  // Some converters type every group as a span. One that has no `span` child can only be multinuclear.
  const spanned = new Set(
    tags.flatMap(({ attributes }) => (attributes.relname?.toLowerCase() === 'span' ? [attributes.parent] : [])),
  );
  const isBareGroup = ({ name, attributes }: Tag): boolean => name === 'group' && !spanned.has(attributes.id);
  const members = new Map<number, string[]>();
  const parents = tags.map((tag) => {
    const { parent: id, relname = '' } = tag.attributes;
    const parent = places.get(id) ?? -1;
    if (parent < 0 && id && id !== '0') throw new BadInput(`the parent “${id}” does not exist`, lineOf(tag));
    if (parent >= 0 && (tags[parent].attributes.type?.toLowerCase() === 'multinuc' || isBareGroup(tags[parent]))) {
      (members.get(parent) ?? members.set(parent, []).get(parent)!).push(relname);
    }
    return parent;
  });
  const shared = new Map([...members].map(([group, own]) => [group, sharedRelation(own, multinuc, rst)]));
  return tags.map(({ name, attributes: { id = '', relname = '' } }, at) => {
    const parent = parents[at];
    const member =
      shared.has(parent) && (relname === shared.get(parent) || (multinuc.has(relname) && !rst.has(relname)));
    const nucleus = member || relname.toLowerCase() === 'span';
    const unit = name === 'segment' ? at + 1 : undefined;
    return { parent, nucleus, relation: rstLabel(relname, nucleus), connective: connectives.get(id), unit };
  });
}

export interface RstFile {
  readonly units: string[];
  readonly nodes: Constituent[];
  /** The id of each node. */
  readonly ids: string[];
}

export function parseRs3(text: string): RstFile {
  // Signals are two thirds of an rs4 file, and few of them are wanted: they bypass the scanner.
  const from = text.search(/<signals>/i);
  const to = from < 0 ? -1 : text.search(/<\/signals>/i);
  const signals = to > from ? text.slice(from, to) : '';
  const all = tagsOf(signals ? `${text.slice(0, from)}<signals>${text.slice(to)}` : text);
  const [rels, segments, groups] = ['rel', 'segment', 'group'].map((kind) => all.filter(({ name }) => name === kind));
  if (segments.length === 0) throw new BadInput('there is no <segment>', 1);
  const tags = [...segments, ...groups];
  const lineOf = lineFinder(text);
  const units = segments.map((segment) => segment.text.trim().replace(/\s{2,}|[\t\n]/g, ' '));
  const nodes = constituentsOf(tags, rels, connectivesOf(signals, units), lineOf);
  const { topDown } = outlineOf(nodes);
  if (topDown.length < nodes.length) {
    const reached = new Set(topDown);
    const tag = tags.find((_, at) => !reached.has(at))!;
    throw new BadInput(`the parents of node “${tag.attributes.id}” run in a circle`, lineOf(tag));
  }
  return { units, nodes, ids: tags.map(({ attributes }) => attributes.id ?? '') };
}

export const rs3: Format = {
  name: 'rs3',
  title: 'RST trees (rs3, rs4)',
  extensions: ['.rs3', '.rs4', '.xml'],
  holds: ['discourse'],
  perDocument: true,
  choices: [multinuclearChoice],
  recognise: (head) => /^(?:<\?xml[^>]*>\s*)?<rst[\s>]/i.test(head.slice(0, 2).join(' ')),
  *read(source, { choices }) {
    const text = source.text();
    const { units, nodes } = parseRs3(text);
    yield withRecord(constituentDocument(baseNameOf(source.path), 'rs3', { units, nodes }, choices), 'rs3', text);
  },
};
