import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { isWellFormed } from '../../../../core/discourse/checks.ts';
import { unifyTree } from '../../../../core/discourse/relations/sets.ts';
import { readText, writeText } from '../../../../core/formats/in-memory.ts';
import { convertEntries } from '../../../../core/formats/pipeline.ts';
import { scoreEntries } from '../../../../core/score/scores.ts';
import { statisticsOf } from '../../../../core/score/statistics.ts';
import { diskContext } from '../../../../electron/files/source.ts';
import { withCorpora } from '../../../support/corpora.ts';
import { corpus, readPath } from '../../../support/data.ts';
import { arcsOf, unitsOf } from '../../../support/discourse.ts';

function load(path: string, choices = {}) {
  const { entries, diagnostics } = readPath(corpus(path), choices);
  const context = diskContext(choices, (diagnostic) => diagnostics.push(diagnostic));
  const converted = [...convertEntries(entries, context)];
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return converted;
}
const shown = ({ item, trees }) => [item.id, arcsOf(trees.discourse), unitsOf(item.text, trees.discourse)];
const once = { resamples: 0, seed: 1 };

withCorpora('the discourse corpora', () => {
  it.each([
    ['gum/rst/rstweb', 'gum/rst/dependencies', 207],
    ['gum/rst/lisp_nary', 'gum/rst/dependencies', 15],
    ['gcdt/data/rs3', 'gcdt/data/rsd', 55],
  ])('%s gives every head and label of %s', (from, to, count) => {
    const converted = load(from).map(shown);
    const ids = new Set(converted.map(([id]) => id));
    expect(converted).toHaveLength(count);
    expect(converted).toEqual(
      load(to)
        .map(shown)
        .filter(([id]) => ids.has(id)),
    );
  });

  it.each([
    ['gum/rst/lisp_binary', 15, undefined],
    ['gcdt/data/dis', 10, undefined],
    ['ted-zh-16/Ann16', 16, undefined],
    ['gum/rst/gdtb/pdtb/gold', 30, undefined],
    ['gum/rst/gdtb/pdtb/gold', 30, 'gum/rst/dependencies'],
  ])('%s gives %i valid trees (units: %s)', (path, count, units) => {
    const entries = load(path, { units: units && corpus(units) });
    expect(entries.filter(({ trees }) => isWellFormed(trees.discourse!))).toHaveLength(count);
  });

  it.each(['scidtb/train', 'cdtb/train', 'scicdtb', 'gcdt/data/rsd'])('%s loads, and all its labels map', (path) => {
    expect(load(path).flatMap(({ trees }) => unifyTree(trees.discourse!).unmapped)).toEqual([]);
  });

  it("gives the agreement of SciDTB's two annotators", () => {
    const { json } = scoreEntries(load('scidtb/dev/gold'), load('scidtb/dev/second_annotate'), once);
    expect([json.items, ...[json.uas, json.las].map((score) => (score as number).toFixed(1))]).toEqual([
      154,
      '80.6',
      '62.7',
    ]);
  });

  it("SciDTB dev gives DISRPT's .rels byte for byte, and that comes back through its trees alone", () => {
    const theirs = readFileSync(corpus('disrpt/eng.dep.scidtb_dev.rels'), 'utf8').trimEnd().split('\n');
    const rows = (entries) => writeText(entries, { format: 'rels' }).text.trimEnd().split('\n');
    expect(theirs).toHaveLength(1934);
    expect(rows(load('scidtb/dev/gold'))).toEqual(theirs);
    const trees = load('disrpt/eng.dep.scidtb_dev.rels').map((entry) => ({ ...entry, records: [] }));
    expect(rows(trees)).toEqual(theirs);
  });

  it("GUM's .rsd come back from rs3 with every arc", () => {
    const entries = load('gum/rst/dependencies');
    const back = entries.map(
      (entry) => readText(writeText([entry], { format: 'rs3' }).text, { path: `${entry.item.id}.rs3` }).entries[0],
    );
    expect(back).toHaveLength(207);
    expect(back.map(shown)).toEqual(entries.map(shown));
  });

  it("gives CDTB's top five", () => {
    const dev = readdirSync(corpus('cdtb/dev')).filter((name) => name.endsWith('.dep'));
    const { json } = statisticsOf([...load('cdtb/train'), ...dev.flatMap((name) => load(`cdtb/dev/${name}`))]);
    const { relations } = json.discourse as { relations: { percent: number }[] };
    [53, 11, 8, 7, 4].forEach((share, at) => expect(Math.abs(relations[at].percent - share)).toBeLessThan(1.5));
  });
});
