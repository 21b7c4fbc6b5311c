import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphMistakes } from '../../../core/compare/graph-mistakes.ts';
import { comparisonFindings, contestFindings, errorTable } from '../../../core/compare/report.ts';
import { compareSystems } from '../../../core/compare/systems.ts';
import { treeMistakes } from '../../../core/compare/tree-mistakes.ts';
import { blankTree } from '../../../core/hca/tree.ts';
import { rulesOf } from '../../../core/project/tasks.ts';
import { countClauseTrees } from '../../../core/score/clauses.ts';
import { countDiscourseTrees } from '../../../core/score/discourse.ts';
import { countGraphs } from '../../../core/score/graph.ts';
import { scoreEntries } from '../../../core/score/scores.ts';
import { tableText } from '../../../core/score/table.ts';
import { writeTables } from '../../../core/team/table-formats.ts';
import { joinWords } from '../../../core/text/item.ts';
import { discourse, headsFrom } from '../../support/discourse.ts';
import { amr, sdg } from '../../support/graph/notation.ts';
import { sentence } from '../../support/notation.ts';
import { anyEdits, anyWords, editOf } from '../../support/random-trees.ts';

const resampling = { resamples: 50, seed: 1 };
const told = ({ mistakes }) => mistakes.map(({ kind, gold, predicted }) => `${kind}: ${(gold ?? predicted).text}`);
const howMany = ({ mistakes }, ...kinds) => mistakes.filter(({ kind }) => kinds.includes(kind)).length;

function entry(id, text, structure = '', fields = {}) {
  const { item, tree } = sentence(text, structure, id);
  return { item: { ...item, fields }, trees: { clauses: tree }, analyses: [] };
}

test('a lost boundary costs its own arc and no other, whatever the tokens', () => {
  const gold = sentence("we ca n't stay | if/S it rains | and it does", '1[Condition And(2, 3)]');
  expect(
    told(treeMistakes('clauses', gold, sentence("we can't stay | if/S it rains and it does", '1[Time 2]'))),
  ).toEqual(['wrong label: if it rains', 'missed boundary: and it does', 'missed arc: and it does']);
});

test('a piece in the wrong clause, and a subordinate of a member for one of the whole, are mistakes', () => {
  const pieces = ['1', '2'].map((last) => sentence(`1: a | 2: b | 3: c | ${last}: d`, '1[Time 2[Time 3]]'));
  expect(told(treeMistakes('clauses', pieces[0], pieces[1]))).toEqual(['wrong piece: d']);
  const scopes = ['And(2, 3)[Time 1]', 'And(2[Time 1], 3)'].map((structure) => sentence('a | b | c', structure));
  expect(told(treeMistakes('clauses', scopes[0], scopes[1]))).toEqual(['wrong head: a']);
});

test('clause trees have mistakes exactly when they differ, and as many as the scores count', () => {
  fc.assert(
    fc.property(anyWords, anyEdits, anyEdits, (words, first, more) => {
      const item = { id: 's', kind: 'sentence', ...joinWords(words) } as const;
      const [gold, predicted] = [first, [...first, ...more.slice(0, 3)]].map((edits) => ({
        item,
        tree: edits.reduce((tree, numbers) => editOf(words, tree, numbers).tree ?? tree, blankTree(words.length)),
      }));
      const found = treeMistakes('clauses', gold, predicted);
      const { matches } = countClauseTrees(gold.tree, predicted.tree);
      expect(found.mistakes.length === 0).toBe(rulesOf('clauses').same(gold.tree, predicted.tree));
      for (const key of ['boundary', 'marker']) {
        const { gold: wanted, predicted: given, correct } = matches[key];
        expect([howMany(found, `missed ${key}`), howMany(found, `wrong ${key}`)]).toEqual([
          wanted - correct,
          given - correct,
        ]);
      }
      const back = treeMistakes('clauses', predicted, gold);
      expect(howMany(back, 'wrong arc')).toBe(howMany(found, 'missed arc'));
    }),
  );
});

test('on the same units, wrong heads are what UAS lacks, wrong labels what LAS lacks besides, and the tables add up', () => {
  const arcs = fc.array(fc.tuple(fc.nat(99), fc.constantFrom('x', 'y', 'z')), { minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(arcs, arcs, (...sides) => {
      const [gold, predicted] = sides.map((side) => {
        const heads = headsFrom(side.map(([key]) => key));
        return discourse('a | b | c | d | e | f | g', side.map(([, label], at) => `${heads[at]}:${label}`).join(' '));
      });
      const [contest] = compareSystems([gold.entry], [{ name: 's', entries: [predicted.entry] }]);
      const { errors, byLabel, byDistance } = contestFindings(contest, { resampling: { resamples: 0, seed: 1 } }).json;
      const { uas, las } = countDiscourseTrees(gold.tree, predicted.tree).matches;
      expect([errors['wrong head']?.s ?? 0, errors['wrong label']?.s ?? 0]).toEqual([
        7 - uas.correct,
        uas.correct - las.correct,
      ]);
      for (const rows of [byLabel, byDistance]) {
        const sum = (figure) => rows.reduce((total, row) => total + figure(row), 0);
        const sums = [sum((row) => row.gold), sum((row) => row.systems.s.missed), sum((row) => row.systems.s.wrong)];
        expect(sums).toEqual([7, 7 - las.correct, 7 - las.correct]);
      }
      const { labels } = scoreEntries([gold.entry], [predicted.entry], { resamples: 0, seed: 1 }).json.details
        .discourse;
      for (const { value, systems } of byLabel) expect(systems.s.f1).toBe(labels[value].f1);
    }),
    { numRuns: 60 },
  );
});

test("a graph's mistakes are what its score lacks", () => {
  const words = 'Birds sing loud songs';
  const gold = sdg(words, 'sing ARG1 Birds; sing ARG2 songs; loud ARG1 songs', 'sing');
  const predicted = sdg(words, 'sing ARG1 Birds; sing ARG3 songs; loud ARG1 sing', 'loud');
  expect(countGraphs(gold, predicted).matches.labelled).toEqual({ gold: 4, predicted: 4, correct: 1 });
  expect(told(graphMistakes(gold, predicted))).toEqual([
    'wrong label: songs',
    'wrong arc: sing',
    'wrong arc: loud',
    'missed arc: songs',
    'missed arc: sing',
  ]);
  const graphs = [
    '(s / sing-01 :ARG0 (b / bird) :ARG1 (t / tune) :polarity -)',
    '(x / sing-01 :ARG0 (y / fish) :ARG2 (z / tune))',
  ].map((own) => amr(own));
  expect(told(graphMistakes(graphs[0], graphs[1]))).toEqual([
    'wrong concept: bird',
    'wrong label: tune',
    'missed arc: -',
  ]);
});

const texts = { a: 'we left | when it rained', b: 'she said | it was late', c: 'they ran | to win', d: 'go | or stay' };
const system = (name, labels) => ({
  name,
  entries: Object.entries(labels).map(([id, label]) => entry(id, texts[id], `1[${label} 2]`)),
});
const gold = Object.entries({ a: 'Time', b: 'Objective', c: 'Purpose', d: 'Result' }).map(([id, label]) =>
  entry(id, texts[id], `1[${label} 2]`, { genre: id === 'a' ? '=news' : 'fiction' }),
);
const systems = [
  system('one', { a: 'Reason', b: 'Objective', c: 'Purpose', d: 'Time' }),
  system('two_%', { c: 'Reason', b: 'Reason', a: 'Time' }),
];

test('each system has the figures that it has alone, on the items that all have', () => {
  const { json, tables } = comparisonFindings(compareSystems(gold, systems), { resampling });
  systems.forEach(({ entries }, at) => {
    const { rstParseval, details } = scoreEntries(gold.slice(0, 3), entries, resampling).json;
    expect(json.systems[at]).toMatchObject({ rstParseval, details });
  });
  expect(json.comparison.clauses).toMatchObject({
    notInAll: ['d'],
    tests: [{ first: 'one', second: 'two_%', difference: 16.67, better: 2, worse: 1 }],
  });
  expect(tables[0].note).toContain('not every system has them: 1 item');
});

test('a cell has the items behind its figure', () => {
  const [contest] = compareSystems(gold, systems);
  const { tables } = contestFindings(contest, { resampling, by: 'genre' });
  const cell = (title, name, column) => {
    const { rows, behind } = tables.find((table) => table.title.includes(title))!;
    const row = rows.findIndex(([own]) => own === name);
    const { system: shown, items = [] } = behind[row][column] ?? {};
    return [rows[row][column], shown, items.map((at) => contest.items[at].entry.item.id).join()];
  };
  expect(cell('Clause trees', 'RST-Parseval full', 3)).toEqual(['66.7', 'two_%', 'b,c']);
  expect(cell('Clause trees', 'Boundary', 1)).toEqual(['100.0', undefined, '']);
  expect(cell('by label', 'Reason', 7)).toEqual([2, 'two_%', 'b,c']);
  expect(cell('by label', 'Time', 1)).toEqual([1, undefined, 'a']);
  expect(cell('by genre', '=news', 2)).toEqual(['50.0', 'one', 'a']);
  expect(cell('Wrong labels', 'Time → Reason', 1)).toEqual([1, 'one', 'a']);
});

test('a segmenter is compared on boundaries, and has no arcs to get wrong', () => {
  const bare = { name: 'bare', entries: [entry('a', texts.a, '1; 2'), entry('b', 'she said it | was late', '1; 2')] };
  const { comparison } = comparisonFindings(compareSystems(gold, [systems[0], bare]), { resampling }).json;
  expect(comparison.clauses).toMatchObject({
    metric: 'boundary',
    errors: { 'wrong label': { one: 1, bare: 0 }, all: { one: 1, bare: 2 } },
  });
});

test('where only ids join, an item does not borrow the tree of another with its text', () => {
  const twin = [{ name: 's', entries: [entry('twin', texts.a, '1[Time 2]')] }];
  expect([false, true].map((byId) => compareSystems(gold, twin, { byId }).length)).toEqual([1, 0]);
});

test('the errors are a row each, with their fields, and a filter narrows them', () => {
  const where = [{ name: 'genre', value: '=news' }];
  expect(
    writeTables([errorTable(compareSystems(gold, systems, { where }))], 'csv')
      .split('\r\n')
      .slice(1),
  ).toEqual(["one,clauses,a,wrong label,when it rained,8,22,Time,we left,1,Reason,we left,1,5,'=news", '']);
});

test('headings over several columns survive every format', () => {
  const table = {
    title: 'T',
    groups: ['', 'a_long name', 'a_long name', 'b'],
    columns: ['', 'F1', 'n', 'F1'],
    rows: [['x → y', '1.0', 2, '3.0']],
  };
  expect(tableText(table).split('\n').slice(1)).toEqual([
    '        a_long name     b',
    '              F1  n    F1',
    'x → y        1.0  2   3.0',
  ]);
  expect(writeTables([table], 'csv')).toContain(',a_long name F1,a_long name n,b F1\r\n');
  expect(writeTables([table], 'markdown')).toContain('| a\\_long name n | b F1 |');
  expect(writeTables([table], 'latex')).toContain('& \\multicolumn{2}{c}{a\\_long name} & \\multicolumn{1}{c}{b} \\\\');
  expect(writeTables([table], 'latex')).toContain('x $\\rightarrow$ y &');
});
