/**
 * Discourse trees in a line: units parted by `|`, and for each its head and label. `?` marks a rule's arc.
 *
 *     discourse('If it rains | we stay | and read', '2:condition? 0 2:joint')
 */
import type { DiscourseTree } from '../../core/discourse/tree.ts';
import { documentOf } from '../../core/formats/discourse/document.ts';

export function discourse(text: string, arcs = '', id = 'd') {
  const written = arcs.split(' ');
  const units = text.split(' | ').map((unit, at) => {
    const [, head, label = '', rule] = /^(\d*)_?(?::([^?]*))?(\?)?$/.exec(written[at] ?? '')!;
    const origin = rule ? ('rule' as const) : ('source' as const);
    return { text: unit, head: head ? +head : null, relation: head === '0' ? 'ROOT' : label, origin };
  });
  const entry = documentOf(id, units);
  return { entry, text: entry.item.text, tree: entry.trees.discourse! };
}

export function arcsOf({ units }: DiscourseTree) {
  const written = units.map(({ head, relation, origin }) =>
    head === null ? '_' : `${head}${head && relation ? `:${relation}` : ''}${origin === 'rule' ? '?' : ''}`,
  );
  return written.join(' ');
}

export const headsOf = ({ units }: DiscourseTree) => units.map(({ head }) => head ?? '_').join(' ');

export function unitsOf(text: string, { units }: Pick<DiscourseTree, 'units'>) {
  return units.map(({ span }) => text.slice(...span)).join(' | ');
}

/** The heads of a well-formed tree: each unit, in a shuffled order, hangs from one taken before it. */
export function headsFrom(keys: readonly number[]) {
  const order = [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
  const heads: number[] = [];
  order.forEach((unit, at) => (heads[unit] = at === 0 ? 0 : order[keys[unit] % at] + 1));
  return heads;
}

export const hitBlock = (arg1: string, arg2: string, sense: string) =>
  `${'-'.repeat(50)}\r\n____Implicit____\r\n____Connective____\r\nSpan:8\r\nContent:所以\r\n____Arg1____\r\nSpan:${arg1}\r\nContent:x\r\n____Arg2____\r\nSpan:${arg2}\r\nContent:x\r\n____Sense____\r\nRelNO:2-1\r\nContent:${sense}\r\n`;

/** Node has a decoder and no encoder, so each character is looked for among the two-byte codes. */
function inGb18030(text: string) {
  const codes = Array.from({ length: 87 * 94 }, (_, at) => [0xa1 + Math.floor(at / 94), 0xa1 + (at % 94)]);
  const characters = [...new TextDecoder('gb18030').decode(Uint8Array.from(codes.flat()))];
  return Uint8Array.from(
    [...text].flatMap((own) => (own < '\x80' ? own.charCodeAt(0) : codes[characters.indexOf(own)])),
  );
}

/** The files of one HIT-CDTB document. */
export const hitCorpus = {
  'pump.txt': inGb18030('水泵 坏 了 。\r\n田里 很 干 ， 麦子 黄 了 。\r\n'),
  'pump.p2': inGb18030(hitBlock('0...8', '9...26', '直接因果')),
  'pump.p3': inGb18030(hitBlock('9...17', '18...26', '并列')),
};

/** Arcs of every length: each unit hangs from the one that its number's lowest bit leads back to. */
export function longDocument(count: number) {
  const units = Array.from({ length: count }, (_, at) => `Unit ${at + 1} has about as many words as a usual one has.`);
  const arcs = units.map((_, at) => (at === 0 ? '0' : `${(at & (at - 1)) + 1}:joint${at % 3 ? '' : '?'}`));
  return discourse(units.join(' | '), arcs.join(' '), `units-${count}`);
}
