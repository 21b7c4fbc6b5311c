import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as core from '../../../core/index.ts';
import { clauseworks } from '../../support/cli.ts';
import { root } from '../../support/data.ts';
import { sentence, structureOf } from '../../support/notation.ts';
import { anySentence } from '../../support/random-trees.ts';

const { applied, Clauses, Discourse, Graphs, graphsOf, itemOf, problemsOf, readText, withTrees, writeText } = core;
const sample = (name = '') => join(root, 'resources/sample', name);
const read = (path: string) => readText(readFileSync(sample(path), 'utf8'), { path }).entries;
const sorted = (graph) => Graphs.triples(graph).map(String).sort();
const { item, tree } = sentence('If/S it rains | we stay | but/C they go', 'But(2[Condition 1], 3)');
const boy = Graphs.decode('(b / boy :ARG0-of (w / want-01 :polarity - :ARG1 (g / go-02 :ARG0 b)))');

describe('wrong arguments', () => {
  const entry = withTrees(item, tree);
  const loop = { ...tree, nodes: tree.nodes.with(3, { coordination: 'But', link: { parent: 0, relation: 'Time' } }) };
  const reversed = { nodes: [{ ranges: [[2, 8]] }, { ranges: [[0, 2]] }], markers: [] };

  test.each([
    [() => problemsOf(entry), TypeError, 'but got an entry; pass its .item, one of its .trees'],
    [() => problemsOf(loop), RangeError, 'the attachments form a cycle'],
    [() => Clauses.walk(Clauses.split(tree, 1)), TypeError, 'pass it through applied()'],
    [() => Clauses.walk(boy), TypeError, 'Expected a clause tree, but got a graph'],
    [() => Clauses.walk(reversed), RangeError, 'withTrees() puts them in order'],
    [() => Clauses.detach(tree, 4), RangeError, 'The node must be from 0 to 3, not 4'],
    [() => Clauses.lift(tree, [2, 1]), RangeError, '[2, 1] is no span within [0, 8]'],
    [() => Clauses.relabel(tree, 0, 'condition'), RangeError, 'no clause relation condition; choose from And, Or'],
    [() => Clauses.relabel(tree, 0, { name: 'Time', refines: 'Time' }), RangeError, 'a built-in name'],
    [() => Clauses.fromBrackets('We [Time go'), SyntaxError, 'a ] is missing'],
    [() => withTrees(itemOf('Go.'), tree), RangeError, 'does not fit item'],
    [() => withTrees(item, { ...tree, markers: [{ range: [0, 1] }] }), TypeError, 'malformed at markers.0.role'],
    [() => Discourse.detach(Discourse.fromClauses(tree, item), 0), RangeError, 'The unit must be from 1 to 3, not 0'],
    [
      () =>
        Discourse.blank(item, {
          units: [
            [0, 9],
            [4, 12],
          ],
        }),
      RangeError,
      'unit 2 overlaps',
    ],
    [() => Graphs.decode('(a / b\n :c)'), SyntaxError, 'at line 2: found “)” where the value of :c should be'],
    [() => Graphs.setTop(boy, 'x'), RangeError, 'no node x; choose from b, w, g'],
    [() => Graphs.deleteEdge(boy, ['b', ':ARG0', 'w']), RangeError, 'There is no edge b :ARG0 w'],
    [() => Graphs.addAttribute(boy, ['b', 'wiki', 'New York']), RangeError, 'its own quotes'],
    [() => Graphs.encode(applied(Graphs.addNode(boy, 'girl'))), RangeError, 'not connected'],
    [() => Graphs.fromTriples([['a', ':ARG0', 'b']]), RangeError, 'No triple gives the :instance of a'],
    [() => Graphs.repair(graphsOf(read('gold.amr')[0])[0], tree, item), RangeError, 'not of the words of s1'],
    [() => itemOf(['a', '']), RangeError, '“” is no token'],
    [() => readText(Buffer.from('a')), TypeError, 'got bytes; decode them'],
    [() => readText('a', { format: 'conll' }), RangeError, 'There is no format conll; choose from'],
    [() => writeText(readText('a'), { format: 'hca' }), TypeError, 'pass its .entries'],
    [() => core.score(entry, entry, { resample: 5 }), RangeError, 'no option resample; choose from'],
    [() => core.score(entry, entry, { by: 'genre' }), RangeError, 'No item has the field “genre”'],
    [() => core.score(entry, read('gold.amr')), RangeError, 'No item has the same words'],
    [() => core.compare(entry, [entry]), TypeError, 'each system under its name'],
    [() => core.compare(entry, { entry }, { metric: 'las' }), RangeError, 'no shared metric las'],
    [() => core.compare(entry, { entry, none: [] }), RangeError, 'in gold and none'],
    [() => core.relationEdges(read('gold.amr')), RangeError, 'withClauses() joins them'],
    [() => core.draw(tree), TypeError, 'draw withTrees(item, tree)'],
    [() => core.draw(entry, { view: 'amr' }), RangeError, 's1 has nothing to draw in the view amr'],
    [() => applied(Clauses.attach(tree, 0, 0, 'Time')), Error, 'A node cannot be attached to itself.'],
  ])('%#: $2', async (call, kind, message) => {
    const error = await (async () => call())().catch((thrown) => thrown);
    expect([error.constructor, error.message]).toEqual([kind, expect.stringContaining(message)]);
  });

  test('a tree built by hand is put in order by withTrees', () => {
    expect(Clauses.walk(withTrees(item, reversed).trees.clauses).map(({ node }) => node)).toEqual([0, 1]);
  });

  test('wrong choices, and several documents in one file, are warned of', () => {
    const { entries, diagnostics } = readText('Go. Stay.', { choices: { lines: 'para', label: 'unified' } });
    expect(entries).toHaveLength(1);
    expect(diagnostics.map(({ message }) => message.slice(0, 24))).toEqual([
      '“para” is no value of li',
      'there is no choice label',
    ]);
    const both = writeText([...read('street-trees.dep'), ...read('night-library.dep')], { format: 'dep' });
    expect(both.diagnostics[0].message).toMatch(/one document a file/);
  });
});

describe('trees', () => {
  test('a walk meets every node once, after its parent, in a clause tree and in its dependencies', () => {
    fc.assert(
      fc.property(anySentence, (made) => {
        const units = Discourse.fromClauses(made.tree, made.item);
        for (const [visits, size] of [
          [Clauses.walk(made.tree), made.tree.nodes.length],
          [Discourse.walk(units), units.units.length],
        ]) {
          expect(new Set(visits.map(({ node }) => node)).size).toBe(size);
          visits.forEach(({ node, parent, depth }, at) => {
            const above = visits.slice(0, at).findLast((visit) => visit.depth === depth - 1);
            expect([above?.node, above?.children.includes(node) ?? true]).toEqual([parent, true]);
          });
        }
      }),
      { numRuns: 40 },
    );
  });

  test('each edit of a clause tree', () => {
    const three = sentence('a | b | c', 'And(1, 2, 3)').tree;
    const grouped = applied(Clauses.group(three, [1, 2]));
    const edits = [
      Clauses.detach(tree, 0),
      Clauses.relabel(tree, 0, { name: 'Irrealis', refines: 'Condition' }),
      Clauses.swap(tree, 0),
      Clauses.merge(tree, 0, 1),
      Clauses.lift(Clauses.blank(item), [1, 2]),
      Clauses.ungroup(grouped, 4),
    ];
    expect([grouped, ...edits.map(applied)].map(structureOf)).toEqual([
      'And(1, And(2, 3))',
      '1; But(2, 3)',
      'But(2[Condition:Irrealis 1], 3)',
      'But(1[Condition 2], 3)',
      'But(1, 2)',
      '1; 2',
      'And(1, 2, 3)',
    ]);
    expect(Clauses.text(applied(edits[4]), item, 0)).toBe('If … rains we stay but they go');
    expect(Clauses.text(applied(Clauses.moveBoundary(tree, 3, 2)), item, 1)).toBe('rains we stay');
    expect(Clauses.binarise(tree)).toMatchObject([{ relation: 'But', right: { clause: 2 } }]);
  });

  test('marking twice leaves the marker', () => {
    expect(applied(Clauses.mark(tree, [0, 1], 'subordinator'))).toEqual(tree);
    expect(applied(Clauses.mark(tree, [0, 1])).markers).toEqual([tree.markers[1]]);
  });

  test('each edit of a discourse tree', () => {
    const units = Discourse.fromClauses(tree, item);
    const heads = (edit) =>
      applied(edit)
        .units.map(({ head }) => String(head))
        .join(' ');
    const edits = [
      Discourse.swap(units, 1),
      Discourse.merge(units, 1),
      Discourse.detach(units, 3),
      Discourse.attach(units, 1, 0, 'ROOT'),
    ];
    expect(edits.map(heads)).toEqual(['0 1 2', '0 1', '2 0 null', '0 null 2']);
    expect(applied(Discourse.split(units, item, 2)).units).toHaveLength(4);
    expect(Discourse.text(applied(Discourse.moveBoundary(units, item, 2, 5)), item, 2)).toBe('rains we stay');
    expect(applied(Discourse.setConnective(units, 1, 'when')).units[0].connective).toBe('when');
    expect(Discourse.relabel(units, 1, 'nonsense')).toMatchObject({ ok: false });
    expect(Discourse.unify(units).tree.units[0]).toMatchObject({ original: 'Condition' });
  });

  test('an ill-formed discourse tree is walked, and has its problems', () => {
    const sound = Discourse.fromClauses(tree, item);
    const looped = { ...sound, units: sound.units.with(1, { ...sound.units[1], head: 3, relation: 'odd' }) };
    expect(problemsOf(sound)).toEqual([]);
    expect(problemsOf(looped).map(({ kind, unit }) => `${kind} ${unit}`)).toEqual(['foreign 2', 'cycle 2']);
    expect(Discourse.walk(looped).map(({ node }) => node)).toEqual([2, 1, 3]);
  });

  test('problemsOf can be passed to map, and a tree is not carried onto other words', () => {
    expect([tree, boy].flatMap(problemsOf)).toEqual([]);
    expect(core.carry(tree, item, itemOf('Something else altogether.'))).toMatchObject({ ok: false });
  });
});

describe('graphs', () => {
  test('triples have inverse roles turned round, and a walk has them as written', () => {
    expect(Graphs.triples(boy).map((triple) => triple.join(' '))).toEqual([
      ...['b :instance boy', 'w :instance want-01', 'g :instance go-02'],
      ...['w :ARG0 b', 'w :ARG1 g', 'g :ARG0 b', 'w :polarity -'],
    ]);
    expect([Graphs.top(boy), Graphs.reentrancies(boy)]).toEqual(['b', { b: 2 }]);
    expect(Graphs.walk(boy, 'w')).toEqual([
      { node: 'w', parent: 'b', label: ':ARG0-of', depth: 0, children: ['g'] },
      { node: 'g', parent: 'w', label: ':ARG1', depth: 1, children: [] },
    ]);
  });

  test('the triples of a graph survive PENMAN, rebuilding, and any top', () => {
    for (const [graph] of read('gold.amr').map(graphsOf)) {
      const again = Graphs.decode(`\uFEFF${Graphs.encode(graph).replaceAll('\n', '\r\n')}`);
      expect(Graphs.metadata(again)).toEqual(Graphs.metadata(graph));
      const top = Graphs.walk(graph).at(-1)!.node;
      for (const other of [applied(Graphs.setTop(graph, top)), Graphs.fromTriples(Graphs.triples(graph), { top })]) {
        const decoded = Graphs.decode(Graphs.encode(other));
        expect([Graphs.top(decoded), sorted(decoded)]).toEqual([top, sorted(graph)]);
      }
    }
  });

  test('an edge is named from either end, whichever way it is written', () => {
    const relabelled = [
      Graphs.relabel(boy, ['w', ':ARG0', 'b'], ':ARG2'),
      Graphs.relabel(boy, ['b', 'ARG0-of', 'w'], 'ARG2-of'),
    ];
    for (const edit of relabelled) expect(Graphs.edges(applied(edit))[0]).toEqual(['w', ':ARG2', 'b']);
    expect(Graphs.attributes(applied(Graphs.deleteEdge(boy, ['w', ':polarity', '-'])))).toEqual([]);
  });

  test('edits are undone by their opposites, and problems name their place', () => {
    const added = Graphs.addNode(boy, 'girl');
    expect(problemsOf(added.tree)).toMatchObject([{ kind: 'disconnected', node: added.focus }]);
    const joined = applied(Graphs.addEdge(added.tree, ['w', ':ARG1', added.focus]));
    expect(problemsOf(joined)).toMatchObject([{ kind: 'repeated', edge: ['w', ':ARG1', 'g2'] }]);
    expect(sorted(applied(Graphs.deleteNode(joined, 'g2')))).toEqual(sorted(boy));
    const reified = Graphs.reify(boy, ['w', ':polarity', '-']);
    expect(sorted(applied(Graphs.dereify(reified.tree, reified.focus)))).toEqual(sorted(boy));
    expect(Graphs.smatch(boy, applied(Graphs.renameNode(boy, 'g', 'run-02')))).toMatchObject({ correct: 7, gold: 8 });
  });

  test('a graph between words is built, written and read again', () => {
    const we = Graphs.addWord(Graphs.blank(item, 'dm'), 3);
    const stay = Graphs.addWord(we.tree, 4);
    const graph = applied(
      Graphs.addEdge(applied(Graphs.setTop(stay.tree, stay.focus)), [stay.focus, 'ARG1', we.focus]),
    );
    expect(Graphs.addEdge(graph, [stay.focus, 'ARG2', we.focus])).toMatchObject({ ok: false });
    const [again] = graphsOf(readText(writeText(withTrees(item, graph), { format: 'sdp' }).text).entries[0]);
    expect([Graphs.top(again), Graphs.edges(again)]).toEqual(['5', [['5', ':ARG1', '4']]]);
    expect(Graphs.clausesOfNodes(graph, tree, item)).toEqual({ w4: 1, w5: 1 });
  });

  test('a graph that is put back stands for the one that was read, however often', () => {
    const [entry] = read('gold.amr');
    const renamed = (own, concept) => withTrees(own, applied(Graphs.renameNode(graphsOf(own)[0], 'f', concept)));
    const twice = renamed(renamed(entry, 'boat'), 'ship');
    expect(graphsOf(twice)).toHaveLength(1);
    const { text, diagnostics } = writeText(twice, { format: 'penman' });
    expect([/\(f \/ (\w+)/.exec(text)![1], diagnostics]).toEqual(['ship', []]);
    expect(problemsOf(Graphs.fromClauses(tree, item)).map(({ kind }) => kind)).toEqual(Array(3).fill('unfilled'));
  });
});

describe('scores', () => {
  const printed = (...args: string[]) =>
    JSON.parse(clauseworks(...args.map((arg) => (arg.includes('.') ? sample(arg) : arg)), '--json').stdout);
  const figures = (found) => JSON.parse(JSON.stringify({ ...found, tables: undefined }));

  test('are those of the commands', () => {
    const [gold, trees] = [read('gold.amr'), read('sentences.features')];
    expect(figures(core.score(gold, read('faulty.amr')))).toEqual(printed('score', 'gold.amr', 'faulty.amr'));
    expect(figures(core.statistics(trees))).toEqual(printed('stats', 'sentences.features'));
    expect(figures(core.relationEdges(core.withClauses(gold, trees)))).toEqual(
      printed('stats', 'gold.amr', '--clauses', 'sentences.features'),
    );
  });

  test('a discourse tree has attachment scores, both Parsevals and a list of its errors', () => {
    const gold = withTrees(item, Discourse.fromClauses(tree, item));
    const wrong = withTrees(item, applied(Discourse.relabel(gold.trees.discourse, 1, 'Time')));
    expect(core.score(gold, wrong)).toMatchObject({ uas: 100, las: 66.67, rstParseval: { span: 100, full: 75 } });
    const { comparison, errors } = core.compare(gold, { gold, wrong });
    expect(comparison.discourse.tests).toMatchObject([{ first: 'gold', difference: 33.33, better: 1 }]);
    expect(errors.rows.map(([system]) => system)).toEqual(['wrong']);
  });

  test('agreement is over the shared items, whatever their tokens', () => {
    const retokenised = itemOf(['I', 'f', ...core.wordsOf(item).slice(1)], { id: item.id });
    const other = applied(core.carry(applied(Clauses.relabel(tree, 0, 'Time')), item, retokenised));
    const alone = itemOf('Go.', { id: 'alone' });
    const first = [withTrees(item, tree), withTrees(alone, Clauses.blank(alone))];
    // Of two links one agrees, and chance gives a quarter: (1/2 − 1/4) / (1 − 1/4).
    expect(core.agreement({ first, second: withTrees(retokenised, other) })).toMatchObject({
      clauses: { items: 1, clause: { f1: 100 }, kappa: 0.3333 },
      leftOut: ['alone'],
    });
  });
});

test('the formats of other tools are written, and rels is read with its companion', () => {
  const [gold] = read('street-trees.dep');
  const rels = writeText(gold, { format: 'rels' });
  const rs3 = writeText(gold, { format: 'rs3' });
  for (const again of [
    readText(rels.text, { path: 'a.rels', files: { 'a.conllu': rels.beside['.conllu'] } }),
    readText(rs3.text),
  ]) {
    expect(again.diagnostics.filter(({ severity }) => severity !== 'note')).toEqual([]);
    expect(core.score(gold, again.entries, { resamples: 0 })).toMatchObject({ uas: 100 });
  }
  expect(writeText(gold, { format: 'csv' }).text.trim().split('\n')).toHaveLength(
    gold.trees.discourse.units.length + 1,
  );
});

test('a Chinese parse gets the Chinese rules', () => {
  const rows = ['虽 SCONJ 2 mark', '阴 ADJ 5 advcl', '， PUNCT 2 punct', '但 SCONJ 5 mark', '暖 ADJ 0 root'].map(
    (row, at) => {
      const [form, tag, head, label] = row.split(' ');
      return [at + 1, form, '_', tag, '_', '_', head, label, '_', '_'].join('\t');
    },
  );
  const { entries } = core.silver(readText(rows.join('\n'), { format: 'conllu' }).entries);
  expect(structureOf(entries[0].trees.clauses)).toBe('2[Concession 1]');
});

test('every file of the sample is read, checked and drawn', async () => {
  for (const name of readdirSync(sample())) {
    const [entry] = read(name);
    for (const own of [...Object.values(entry.trees), ...graphsOf(entry)]) expect(problemsOf(own), name).toEqual([]);
    expect(await core.draw(entry), name).toMatch(/<svg /);
  }
  expect(await core.draw(withTrees(item, tree), { format: 'tikz' })).toContain('\\begin{tikzpicture}');
});
