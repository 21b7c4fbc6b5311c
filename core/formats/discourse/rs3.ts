/** The XML of RSTTool and rstWeb. Of what rs4 adds, discourse markers become connectives. */
import { type Constituent, outlineOf } from '../../discourse/constituents.ts';
import { BadInput, type Format } from '../format.ts';
import { baseNameOf } from '../source.ts';
import { constituentDocument, multinuclearChoice, rstLabel } from './constituent-document.ts';
import { readXml, type Tag } from './xml.ts';

/** The relation of a multinuclear group: of its children's, one that can be nothing else, or else the commonest. */
function sharedRelation(labels: readonly string[], declared: (label: string, type: string) => boolean): string {
  const votes = new Map<string, number>();
  for (const label of labels) {
    const certainty = 1 + Number(declared(label, 'multinuc')) * 2 - Number(declared(label, 'rst'));
    votes.set(label, (votes.get(label) ?? certainty * labels.length) + 1);
  }
  const [[best]] = [...votes].sort((a, b) => b[1] - a[1]);
  return declared(best, 'rst') && !declared(best, 'multinuc') ? '' : best;
}

/** The words that signal each node's relation. Signals count the document's tokens from 1. */
function connectivesOf(signals: string, units: readonly string[]): Map<string, string> {
  const connectives = new Map<string, string>();
  let words: string[] | undefined;
  for (let at = signals.indexOf(' type="dm"'); at >= 0; at = signals.indexOf(' type="dm"', at + 1)) {
    const tag = signals.slice(signals.lastIndexOf('<', at), (at = signals.indexOf('>', at) >>> 0));
    const [source, tokens] = [/ source="([^"]*)"/, / tokens="([^"]+)"/].map((field) => field.exec(tag)?.[1]);
    if (!source || !tokens) continue;
    const all = (words ??= units.join(' ').split(' '));
    const marker = tokens.split(',').map((token) => all[+token - 1]);
    connectives.set(source, [connectives.get(source), ...marker].filter(Boolean).join(' '));
  }
  return connectives;
}

function constituentsOf(
  tags: readonly Tag[],
  segments: number,
  rels: readonly Tag[],
  connectives: ReadonlyMap<string, string>,
): Constituent[] {
  const types = new Set(rels.map((rel) => `${rel.attribute('type').toLowerCase()} ${rel.attribute('name')}`));
  const declared = (label: string, type: string): boolean => types.has(`${type} ${label}`);
  const places = new Map<string, number>();
  tags.forEach((tag, at) => {
    const id = tag.attribute('id');
    if (places.has(id)) throw new BadInput(`two nodes have the id “${id}”`, tag.line());
    places.set(id, at);
  });
  const labels = tags.map((tag) => tag.attribute('relname'));
  const members = new Map<number, string[]>();
  const parents = tags.map((tag, at) => {
    const id = tag.attribute('parent');
    const parent = places.get(id) ?? -1;
    if (parent < 0 && id !== '' && id !== '0') throw new BadInput(`the parent “${id}” does not exist`, tag.line());
    if (parent >= segments && tags[parent].attribute('type').toLowerCase() === 'multinuc') {
      (members.get(parent) ?? members.set(parent, []).get(parent)!).push(labels[at]);
    }
    return parent;
  });
  const shared = new Map([...members].map(([group, own]) => [group, sharedRelation(own, declared)]));
  return tags.map((tag, at) => {
    const [parent, label] = [parents[at], labels[at]];
    const member =
      shared.has(parent) && (label === shared.get(parent) || (declared(label, 'multinuc') && !declared(label, 'rst')));
    const nucleus = member || label.toLowerCase() === 'span';
    const [connective, unit] = [connectives.get(tag.attribute('id')), at < segments ? at + 1 : undefined];
    return { parent, nucleus, relation: rstLabel(label, nucleus), connective, unit };
  });
}

export const rs3: Format = {
  name: 'rs3',
  title: 'RST trees (rs3, rs4)',
  extensions: ['.rs3', '.rs4'],
  holds: ['discourse'],
  perDocument: true,
  choices: [multinuclearChoice],
  recognise: (head) => /^(?:<\?xml[^>]*>\s*)?<rst[\s>]/i.test(head.slice(0, 2).join(' ')),
  *read(source, { choices }) {
    const text = source.text();
    // Signals are two thirds of an rs4 file, and few of them are wanted: they bypass the XML parser.
    const [from, to] = [text.indexOf('<signals>'), text.lastIndexOf('</signals>')];
    const signals = from >= 0 && to > from && !text.includes('<segment', from) ? text.slice(from + 9, to) : '';
    const elements = readXml(signals ? text.slice(0, from + 9) + text.slice(to) : text);
    const segments = elements('segment');
    if (segments.length === 0) throw new BadInput('there is no <segment>', 1);
    const tags = [...segments, ...elements('group')];
    const units = segments.map(({ element }) => element.text.trim().replace(/\s{2,}|[\t\n]/g, ' '));
    const nodes = constituentsOf(tags, segments.length, elements('rel'), connectivesOf(signals, units));
    const { topDown } = outlineOf(nodes);
    if (topDown.length < nodes.length) {
      const reached = new Set(topDown);
      const tag = tags.find((_, at) => !reached.has(at))!;
      throw new BadInput(`the parents of node “${tag.attribute('id')}” run in a circle`, tag.line());
    }
    yield constituentDocument(baseNameOf(source.path), 'rs3', { units, nodes }, choices);
  },
};
