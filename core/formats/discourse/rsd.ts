/**
 * GUM's table, a unit a row: id, text, three columns that we ignore, features, head, label, secondary
 * edges, signals. What else a tree knows goes among the features, as `cw_origin=rule`.
 */
import { guessRelationSet } from '../../discourse/relations/sets.ts';
import { origins, rootLabel } from '../../discourse/tree.ts';
import { attempt, BadInput, type Entry, type Format } from '../format.ts';
import { baseNameOf } from '../source.ts';
import { documentOf, treesToWrite, withMeta } from './document.ts';

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

const cell = (text: string): string => text.replace(/[\t\r\n]+/g, ' ');
const feature = (key: string, value: string | undefined): string =>
  value ? `|cw_${key}=${cell(value).replace(/[%|]/g, encodeURIComponent)}` : '';
const blankRow = new Array<string>(10).fill('_');

function featuresOf(column: string): Record<string, string | undefined> {
  const found = [...column.matchAll(/(?:^|\|)cw_(\w+)=([^|]*)/g)];
  return Object.fromEntries(found.map(([, key, value]) => [key, value.replace(/%25|%7C/g, decodeURIComponent)]));
}

/** The columns that only GUM's tools use, with what they describe: they hold as long as that is unchanged. */
function foreignColumns(rows: readonly Row[]): string | undefined {
  const kept = rows.map(({ cells }) => cells.with(1, `${cells[1].length}`).with(5, withoutOurs(cells[5])));
  const any = kept.some((cells) => [2, 3, 4, 5, 8, 9].some((at) => !/^[_0]?$/.test(cells[at] ?? '')));
  return any ? kept.map((cells) => cells.join('\t')).join('\n') : undefined;
}

function withoutOurs(features: string): string {
  return features.replace(/(?:^|\|)cw_[^|]*/g, '') || '_';
}

/** A spreadsheet quotes every cell, or those that hold a quote, which it doubles. */
function cellsOf(text: string): string[] {
  const all = /^\s*"\d+"/.test(text);
  return text.split('\t').map((written) => {
    const value = written.trim();
    const quoted = /^"(?:[^"]|"")*"$/.test(value) && (all || value.slice(1, -1).includes('""'));
    return quoted ? value.slice(1, -1).replaceAll('""', '"') : value;
  });
}

/** Leaves out the empty columns of a table that has too many. */
function withoutSpareColumns(rows: readonly Row[]): readonly Row[] {
  if (rows[0].cells.length <= blankRow.length) return rows;
  const spare = rows[0].cells.map((_, at) => rows.every(({ cells }) => !cells[at]));
  return rows.map(({ cells, line }) => ({ cells: cells.filter((_, at) => !spare[at]), line }));
}

function entryOf(id: string, written: readonly Row[]): Entry {
  const rows = withoutSpareColumns(written);
  const numbers = new Map([[0, 0]]);
  for (const { cells, line } of rows) {
    if (cells.length < 8 || cells.slice(blankRow.length).some(Boolean))
      throw new BadInput(`a row has ten columns parted by tabs, not ${cells.length}`, line);
    if (!/^\d+$/.test(cells[0])) throw new BadInput(`the id “${cells[0]}” is not a number`, line);
    if (numbers.has(+cells[0])) throw new BadInput(`the id ${cells[0]} is taken`, line);
    numbers.set(+cells[0], numbers.size);
  }
  const units = rows.map(({ cells: [unit, text, , , , features, parent, label], line }) => {
    const head = /^(?:_|-1|)$/.test(parent) ? null : numbers.get(+parent);
    if (head === undefined) throw new BadInput(`unit ${unit} depends on “${parent}”, which does not exist`, line);
    const { origin, connective, original, ends } = featuresOf(features);
    const relation = /^root$/i.test(label) ? rootLabel : label.replace(/^_$/, '');
    const arc = { head, relation, origin: origins.find((name) => name === origin) ?? 'source', connective, original };
    return { ...arc, text: ends ? `${text} <S>` : text };
  });
  const { set, corpus } = featuresOf(rows[0].cells[5]);
  return withMeta(documentOf(id, units, set), { corpus, rsd: foreignColumns(rows) });
}

export const rsd: Format = {
  name: 'rsd',
  title: 'Discourse dependencies (GUM table)',
  extensions: ['.rsd'],
  holds: ['discourse'],
  perDocument: true,
  recognise: (head) => head.some((line) => /^\d+\t(?:[^\t]*\t){5}\d+\t(?:ROOT|[^\t]+_[rm])(?:\t|$)/.test(line)),
  *read(source, { report }) {
    const documents: Row[][] = [];
    let [line, afterBlank] = [0, true];
    for (const text of source.lines()) {
      line++;
      const cells = cellsOf(text);
      if (cells.every((value) => value === '') || cells[0].startsWith('#')) afterBlank = true;
      else if (documents.length === 0 && !/^"?\d+(?!\p{L}|\d)/u.test(text.trim())) {
        report({ severity: 'warning', line, message: 'skipped a line before the first unit' });
      } else {
        if (documents.length === 0 || (afterBlank && cells[0] === '1')) documents.push([]);
        documents.at(-1)!.push({ cells, line });
        afterBlank = false;
      }
    }
    const name = baseNameOf(source.path);
    for (const [at, rows] of documents.entries()) {
      const several = documents.length > 1;
      const entry = attempt(report, rows[0].line, () => entryOf(several ? `${name}-${at + 1}` : name, rows));
      if (entry) yield several ? { ...entry, line: rows[0].line } : entry;
    }
  },
  *write(entries, context) {
    let count = 0;
    for (const { item, tree } of treesToWrite(entries, 'rsd', context)) {
      if (count++ > 0) yield '\n';
      const texts = tree.units.map(({ span }) => cell(item.text.slice(...span)));
      const kept = item.meta?.rsd?.split('\n').map((row) => row.split('\t'));
      const sameUnits = kept?.length === texts.length && kept.every((row, at) => +row[1] === texts[at].length);
      const evident = guessRelationSet(tree.units.map((unit) => unit.relation)) === tree.relationSet;
      let stale = kept !== undefined && !sameUnits;
      const ofDocument = feature('set', evident ? undefined : tree.relationSet) + feature('corpus', item.meta?.corpus);
      const rows = tree.units.map(({ head, relation, origin, connective, original, endsSentence }, at) => {
        const old = sameUnits ? kept[at] : blankRow;
        const sameArc = old[6] === `${head ?? '_'}` && (old[7] === relation || old[7] === original);
        stale ||= !sameArc && (old[9] ?? '_') !== '_';
        const ours =
          (at === 0 ? ofDocument : '') +
          feature('origin', origin === 'source' ? undefined : origin) +
          feature('connective', connective) +
          feature('original', original) +
          feature('ends', endsSentence && 'sentence');
        const features = old[5] === '_' ? ours.slice(1) || '_' : old[5] + ours;
        const [depth, signals] = sameArc ? [old[2], old[9]] : [0];
        const arc = `${head ?? '_'}\t${cell(relation) || '_'}\t${old[8] || '_'}\t${signals || '_'}`;
        return `${at + 1}\t${texts[at]}\t${depth}\t${old[3]}\t${old[4]}\t${features}\t${arc}\n`;
      });
      if (stale) {
        context.report({ severity: 'warning', message: `${item.id}: left out the signals of changed units and arcs` });
      }
      yield rows.join('');
    }
  },
};
