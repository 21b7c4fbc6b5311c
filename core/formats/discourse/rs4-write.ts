/** Signals and secondary edges as XML, from the columns of an .rsd and from connectives: the reverse of rs4.ts. */
import type { Unit } from '../../discourse/tree.ts';
import { indicesOf } from '../../text/span.ts';
import type { Lose } from '../format.ts';
import type { GumColumns } from './gum-columns.ts';
import type { RstTree } from './rst-tree.ts';
import { element, enclosed } from './xml.ts';

interface Signal {
  readonly type: string;
  readonly subtype: string;
  /** The document's words, from 1. */
  readonly tokens: readonly number[];
  readonly status?: string;
}

interface Document extends Pick<RstTree, 'spines'> {
  readonly units: readonly Unit[];
  readonly texts: readonly string[];
  readonly columns: readonly GumColumns[];
}

/** `dm-but-65-gold;semantic-repetition-4-5,9-_`. rstWeb refuses a file in which one points past the last word. */
function signalsIn(column: string, wordCount: number, lose: Lose): Signal[] {
  const written = column === '' || column === '_' ? [] : column.split(/(?<=-(?:_|[a-z]+));/);
  return written.flatMap((signal) => {
    const [, type, name, list = '', status] = /^([^-]+)-(.+?)-(_|\d+(?:[-,]\d+)*)(?:-(\D+))?$/.exec(signal) ?? [];
    const ranges = (list.match(/[\d-]+/g) ?? []).map((range) => range.split('-').map(Number));
    if (!type || ranges.flat().some((token) => token > wordCount)) {
      lose('a signal that cannot be read');
      return [];
    }
    const tokens = indicesOf(ranges.map((range) => [range[0], range.at(-1)! + 1]));
    const subtype = type === 'dm' || type === 'orphan' ? type : name;
    return { type, subtype, tokens, status: status === '_' ? undefined : status };
  });
}

/** The words among some that spell a connective, in order. */
function wordsSpelling(connective: string, words: readonly string[], among: readonly number[]): number[] | undefined {
  const wanted = connective.toLowerCase().split(/[\s…]+/);
  const found: number[] = [];
  for (const token of among) if (words[token - 1].toLowerCase() === wanted[found.length]) found.push(token);
  return found.length === wanted.length ? found : undefined;
}

/** The lines that go into the header and the body. */
export function additionsOf(
  { units, texts, columns, spines }: Document,
  lose: Lose,
): Record<'header' | 'body', string[]> {
  const words: string[] = [];
  const tokensOf = texts.map((text) => text.split(' ').map((word) => words.push(word)));
  const signals: [source: string | number, signal: Signal][] = [];
  const edges: string[] = [];
  const nodeOf = (unit: number, height: number): number => 1 + (spines[unit - 1][height] ?? spines[unit - 1].at(-1)!);

  function signalsOfArc(at: number): Signal[] {
    const { connective, head } = units[at];
    const given = signalsIn(columns[at].signals, words.length, lose);
    const marked = given.filter(({ type }) => type === 'dm').flatMap(({ tokens }) => tokens);
    if (!connective || marked.map((token) => words[token - 1]).join(' ') === connective) return given;
    const others = given.filter(({ type }) => type !== 'dm');
    const tokens = [[at + 1], [head], [at + 1, head].sort((a, b) => a! - b!)]
      .map((near) => near.flatMap((unit) => (unit ? tokensOf[unit - 1] : [])))
      .map((among) => wordsSpelling(connective, words, among))
      .find(Boolean);
    if (!tokens) lose('connectives that are not words of the text, between spaces', [connective]);
    return tokens ? [{ type: 'dm', subtype: 'dm', tokens }, ...others] : others;
  }

  columns.forEach(({ secondary }, at) => {
    for (const signal of signalsOfArc(at)) signals.push([nodeOf(at + 1, Infinity), signal]);
    for (const edge of secondary.split('|').filter(Boolean)) {
      const [, unit, relname, from, to, own] = /^(\d+):([^:]+):(\d+):(\d+)(?::(.*))?$/.exec(edge) ?? [];
      if (!spines[+unit - 1]) {
        lose('a secondary edge that cannot be read');
        continue;
      }
      const source = nodeOf(at + 1, +from);
      const target = nodeOf(+unit, +to);
      const id = `${source}-${target}`;
      edges.push(element('secedge', { id, source, target, relname }));
      for (const signal of signalsIn(own ?? '', words.length, lose)) signals.push([id, signal]);
    }
  });
  const subtypes = new Map<string, Set<string>>();
  for (const [, { type, subtype }] of signals)
    subtypes.set(type, (subtypes.get(type) ?? new Set<string>()).add(subtype));
  const types = [...subtypes].map(([type, own]) => element('sig', { type, subtypes: [...own].sort().join(';') }));
  const elements = signals.map(([source, { type, subtype, tokens, status }]) =>
    element('signal', { source, type, subtype, tokens: tokens.join(), status }),
  );
  return {
    header: enclosed('sigtypes', types.sort()),
    body: [...enclosed('secedges', edges), ...enclosed('signals', elements)],
  };
}
