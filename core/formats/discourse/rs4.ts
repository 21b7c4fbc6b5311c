/** The signals and secondary edges of an rs4 file, as rst2dep puts them into the columns of an .rsd. */
import { type Constituent, dependenciesOf } from '../../discourse/constituents.ts';
import { unite } from '../../text/span.ts';
import { levelsOf, spinesOf } from './attachment.ts';
import type { GumRow } from './gum-columns.ts';
import { parseRs3 } from './rs3.ts';
import { type Tag, tagsOf } from './xml.ts';

export function rowsOfConstituents(tree: { units: readonly string[]; nodes: readonly Constituent[] }): GumRow[] {
  const levels = levelsOf(tree.nodes);
  return dependenciesOf(tree.nodes, tree.units.length, 'first').map(({ head, relation }, at) => ({
    text: tree.units[at],
    head,
    relation,
    level: levels[at],
    features: '',
    secondary: '',
    signals: '',
  }));
}

/** `dm-but-65-gold`: a discourse marker has its words for a subtype. */
function signalOf({ attributes }: Tag, words: readonly string[]): string {
  const { type = '_', subtype = '_', tokens = '', status } = attributes;
  const numbers = (tokens.match(/\d+/g) ?? []).map(Number).sort((a, b) => a - b);
  const runs = unite(numbers.map((token) => [token, token + 1]));
  const ranges = runs.map(([first, end]) => (end > first + 1 ? `${first}-${end - 1}` : first));
  const marker = subtype === 'dm' || subtype === 'orphan';
  const name = marker
    ? numbers
        .map((token) => words[token - 1])
        .join(' ')
        .toLowerCase()
    : subtype;
  return [type, name, ranges.join() || '_', status || '_'].join('-');
}

export function rowsOfRs4(xml: string): GumRow[] {
  const tree = parseRs3(xml);
  const rows = rowsOfConstituents(tree);
  const spines = new Map(spinesOf(tree.nodes).map((spine, at) => [tree.ids[at], spine]));
  const words = tree.units.join(' ').split(' ');
  const tags = tagsOf(xml.match(/<(secedges|signals)>[^]*?<\/\1>/gi)?.join('') ?? '');
  const signals = new Map<string | undefined, string[]>();
  for (const tag of tags.filter(({ name }) => name === 'signal')) {
    const { source } = tag.attributes;
    signals.set(source, [...(signals.get(source) ?? []), signalOf(tag, words)]);
  }
  const ofArcs = rows.map((): string[] => []);
  for (const [id, { unit }] of spines) if (unit) ofArcs[unit - 1] = ofArcs[unit - 1].concat(signals.get(id) ?? []);
  const edges = rows.map((): string[] => []);
  for (const { attributes } of tags.filter(({ name }) => name === 'secedge')) {
    const { source = '', target = '', id = `${source}-${target}`, relname } = attributes;
    const [from, to] = [source, target].map((node) => spines.get(node));
    const own = signals.get(id)?.sort().join(';') ?? '_';
    if (from?.unit && to?.unit) edges[from.unit - 1].push([to.unit, relname, from.height, to.height, own].join(':'));
  }
  return rows.map((row, at) => ({ ...row, secondary: edges[at].join('|'), signals: ofArcs[at].join(';') }));
}
