import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readText } from '../../../core/formats/in-memory.ts';
import { importsTopic } from '../../../core/project/imports.ts';
import { importEntries, importFiles } from '../../../electron/workspace/import.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { agreementReport } from '../../../electron/workspace/team/agreement.ts';
import { annotate, labelled, snapshot } from '../../support/campaign.ts';
import { bin, clauseworks, scratch } from '../../support/cli.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus, fixture } from '../../support/data.ts';

const fresh = () => Project.openOrCreate(join(scratch(), 'p'));
const file = (name, text) => join(scratch({ [name]: text }), name);
const texts = (project) => project.items.heads.map(({ id, text }) => `${id}: ${text}`);
const amr = (id, text, concept) => `# ::id ${id}\n# ::snt ${text}\n(x / ${concept})\n\n`;
const concepts = (project, layer) =>
  project.items.heads.map(({ id }) => project.layer(layer).current(id, 'amr')?.tree.nodes[0].label);

async function imported(project, paths, options = {}) {
  const said = [];
  const summary = await importFiles(project, { paths: [paths].flat(), choices: {}, ...options }, ({ message }) =>
    said.push(message),
  );
  return { ...summary, said: said.join('\n') };
}

describe('joining', () => {
  test('other words make another item, which points to its namesake, unless the user joins by id', async () => {
    const project = await fresh();
    const { added, said } = await imported(project, fixture('cases/numbered-ids'));
    expect([added, said]).toEqual([2, expect.stringMatching(/the project has 1 with other words; added as 1~2/)]);
    expect([project.items.namesakes('1'), project.items.namesakes('1~2')]).toEqual([['1~2'], ['1']]);
    expect(await imported(project, fixture('cases/numbered-ids'))).toMatchObject({ added: 0, joined: 2, said: '' });
    const joined = await imported(await fresh(), fixture('cases/numbered-ids'), { joinById: true });
    expect(joined).toMatchObject({
      added: 1,
      joined: 1,
      said: expect.stringContaining('although the wording differs'),
    });
  });

  test('an item keeps every id, and a record’s id outweighs an earlier record’s text', async () => {
    const project = await fresh();
    await imported(project, file('a.amr', amr('b', 'Why ?', 'why') + amr('k', 'Cats purr', 'purr')));
    const records = ['a Why ?', 'b Why ?', 'z Cats purr'].map(
      (row) => `# ::id ${row[0]}\n# ::sentence ${row.slice(2)}\n`,
    );
    await imported(project, file('c.features', records.join('\n')));
    const reopened = new Project(project.path);
    expect(texts(reopened)).toEqual(['b: Why ?', 'k: Cats purr', 'a: Why ?']);
    expect(reopened.items.under('z').map(({ id }) => id)).toEqual(['k']);
  });

  test('two records of one file with one id and text stay two, however often it is imported', async () => {
    const project = await fresh();
    const path = file('a.amr', amr('a', 'Yes', 'first') + amr('a', 'Yes', 'second'));
    await imported(project, path);
    const before = snapshot(project.path);
    await imported(project, path);
    expect([concepts(project, 'imported'), snapshot(project.path)]).toEqual([['first', 'second'], before]);
  });

  test('fields for an item that exists are kept, and a value that is replaced is named', async () => {
    const project = await fresh();
    const record = (fields) => file('a.features', `# ::id a\n# ::sentence We left\n${fields}`);
    await imported(project, record('# ::genre news\n'));
    expect((await imported(project, record('# ::year 1999\n'))).said).toBe('');
    expect((await imported(project, record('# ::genre law\n'))).said).toMatch(/replaced the value of a field: .*genre/);
    expect(Object.values(new Project(project.path).items.get('a').meta)).toEqual(['law', '1999']);
  });

  test('thousands of files whose ids are all 1 give an item each', async () => {
    const project = await fresh();
    const parts = Array.from({ length: 3000 }, (_, at) => ({
      origin: 'folder',
      entries: [{ item: { ...labelled(`s${at}`).item, id: '1' }, analyses: [], trees: {} }],
    }));
    expect(await importEntries(project, parts, {}, () => {})).toMatchObject({ added: 3000 });
    expect(project.items.heads.at(-1).id).toBe('1~3000');
    expect(await importEntries(project, parts, {}, () => {})).toMatchObject({ added: 0, joined: 3000 });
  });

  test('the file that a corrected item came from does not bring its old text back', async () => {
    const project = await fresh();
    const path = file('a.txt', 'We lft\n');
    await imported(project, path);
    await project.saveItems([
      project.itemSuccessor('a-1', {
        text: 'We left',
        tokens: [
          [0, 2],
          [3, 7],
        ],
      }),
    ]);
    expect([(await imported(project, path)).joined, texts(project)]).toEqual([1, ['a-1: We left']]);
  });
});

test('each import that brings something is recorded, and what it brought names it', async () => {
  const project = await fresh();
  const path = file('a.amr', amr('a', 'Dogs bark', 'bark-01'));
  await imported(project, path);
  await imported(project, path);
  const records = project.records.list(importsTopic);
  expect(records).toMatchObject([{ name: 'a.amr', format: 'penman' }]);
  const brought = [project.items.history('a')[0], project.layer('imported').current('a', 'amr')];
  expect(brought.map((revision) => revision.import)).toEqual([records[0].id, records[0].id]);
});

test('two imports at once keep both sentences, each with its tree', async () => {
  const { path } = await fresh();
  const runs = ['a', 'b'].map((name) =>
    spawn(process.execPath, [bin, 'import', path, fixture(`cases/same-id/${name}`)]),
  );
  expect((await Promise.all(runs.map((run) => once(run, 'exit')))).map(([status]) => status)).toEqual([0, 0]);
  const { entries } = readText(clauseworks('export', path, '--layer', 'imported', '--to', 'hca').stdout);
  const labels = entries.map(({ item, trees }) => [
    item.text.slice(0, 3),
    trees.clauses.nodes.find(({ link }) => link).link.relation,
  ]);
  expect(labels.sort()).toEqual([
    ['If ', 'Condition'],
    ['She', 'Reason'],
  ]);
  expect(clauseworks('search', path, '--relation', 'Reason')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('train'),
  });
});

test('accepting one tree of an imported layer leaves the others finished', async () => {
  const project = await fresh();
  const entries = ['s0', 's1', 's2']
    .map((id) => labelled(id))
    .map(({ item, tree }) => ({ item, analyses: [], trees: { clauses: tree } }));
  for (const layer of ['annotator-a', 'annotator-b'])
    await importEntries(project, [{ origin: 'x', entries }], { layer }, () => {});
  const before = agreementReport(project, {}).json;
  await annotate(project, 'annotator-a', ['s0']);
  expect(agreementReport(project, {}).json).toEqual(before);
  const mixed = entries.map((entry, at) => ({ ...entry, status: at === 2 ? 'edited' : 'suggested' }));
  await importEntries(project, [{ origin: 'x', entries: mixed }], { layer: 'mixed' }, () => {});
  const finished = (name) => entries.map(({ item }) => project.layer(name).isFinished(item.id, 'clauses'));
  expect([finished('annotator-a'), finished('mixed')]).toEqual([
    [true, true, true],
    [false, false, true],
  ]);
});

describe('graphs', () => {
  const both = (a, b) => amr('a', 'Dogs bark', a) + amr('b', 'Cats purr', b);
  const exported = (project, ...flags) => {
    const { stdout, stderr } = clauseworks('export', project.path, '--to', 'penman', '--layer', ...flags);
    return [stdout.match(/(?<=\/ )[\w-]+/g)?.join(), stderr.match(/(?<=from the layer )\S+/)?.[0]];
  };

  test('the enhanced graph of a one-word parse is UD like the others', async () => {
    const project = await fresh();
    await imported(project, file('a.conllu', '1\tHello\thello\tINTJ\tUH\t_\t0\troot\t0:root\t_\n'));
    expect(project.layer('imported').tasks).toEqual(['sdg:ud']);
  });

  test('files of one name go to the layers that are named', async () => {
    const project = await fresh();
    for (const layer of ['gold', 'pred']) await imported(project, fixture(`cases/same-file-name/${layer}`), { layer });
    expect([exported(project, 'gold'), exported(project, 'pred')]).toEqual([
      ['bark-01,dog', undefined],
      ['WRONG-01,dog', undefined],
    ]);
    const out = join(scratch(), 'release');
    expect(clauseworks('release', project.path, '--name', 'v1', '--to', 'penman', '-o', out).status).toBe(0);
    expect(readFileSync(join(out, 'data/train.amr'), 'utf8')).toContain('bark-01');
  });

  test('a second file for the same sentences gets a layer of its own, once', async () => {
    const project = await fresh();
    await imported(project, file('dev.amr', both('bark', 'purr')));
    const parser = file('parser.amr', both('bark', 'wrong'));
    expect(await imported(project, parser)).toMatchObject({
      graphs: { parser: 2 },
      said: expect.stringContaining('go to the layer parser'),
    });
    expect((await imported(project, parser)).graphs).toEqual({});
    expect((await imported(project, file('parser.amr', both('other', 'wrong')))).graphs).toEqual({ 'parser-2': 2 });
    expect((await imported(project, file('more.amr', amr('c', 'Owls hoot', 'hoot')))).graphs).toEqual({ imported: 1 });
    expect(concepts(project, 'imported')).toEqual(['bark', 'purr', 'hoot']);
  });

  test('export fills the gaps from the layer that the repairs started from, or as told, and says which', async () => {
    const project = await fresh();
    await imported(project, [file('dev.amr', both('bark', 'purr')), file('parser.amr', both('wrong', 'worse'))]);
    const { id, tree } = project.layer('parser').current('a', 'amr');
    const repaired = { ...tree, nodes: [{ ...tree.nodes[0], label: 'mended' }] };
    const content = {
      item: 'a',
      task: 'amr',
      status: 'edited',
      base: { layer: 'parser', revision: id },
      tree: repaired,
    };
    await project.save({ name: 'annotator-1', kind: 'person' }, [project.successor('annotator-1', content)]);
    expect(exported(project, 'annotator-1')).toEqual(['mended,worse', 'parser']);
    expect(exported(project, 'annotator-1', '--fallback', 'imported')).toEqual(['mended,purr', 'imported']);
    expect(exported(project, 'annotator-1', '--graph-fallback', 'imported')).toEqual(['mended,purr', 'imported']);
    expect(exported(project, 'annotator-1', '--no-graph-fallback')).toEqual(['mended', undefined]);
  });
});

withCorpora('published files', () => {
  const lpps = corpus('sdp-mrp/score/lpps.mrp');
  const bank = corpus('amr/amr-bank-struct-v3.0.txt');
  const trees = corpus('hca/ood_tlp_hca_feature.txt');

  test('give the same items in any order of import, each under all its ids', async () => {
    const found = [];
    for (const order of [
      [lpps, bank, trees],
      [trees, bank, lpps],
    ]) {
      const project = await fresh();
      for (const path of order) await imported(project, path);
      const [item] = project.items.under('lpp_1943.299');
      const tasks = project.layer('imported').tasks.filter((task) => project.layer('imported').status(item.id, task));
      found.push([project.items.heads.length, project.items.under('lpp_1943.861').length, tasks]);
    }
    expect(found[0]).toEqual(found[1]);
    expect(found[0].slice(1)).toEqual([1, expect.arrayContaining(['clauses', 'amr', 'sdg:dm', 'sdg:psd'])]);
  });

  test.each([
    ['hca/dev.txt.features', 'hca-features'],
    ['hca/dev.predicted.amr', 'penman'],
    ['sdp-mrp/score/lpps.mrp', 'mrp'],
    ['hca/eng.hca.amr_dev.conllu', 'conllu'],
  ])('%s comes out of a project as it went in', async (name, format) => {
    const project = await fresh();
    await imported(project, corpus(name));
    const lines = (text) => text.split('\n').filter(Boolean);
    const { stdout } = clauseworks('export', project.path, '--layer', 'imported', '--to', format);
    expect(lines(stdout)).toEqual(lines(readFileSync(corpus(name), 'utf8')));
  });
});
