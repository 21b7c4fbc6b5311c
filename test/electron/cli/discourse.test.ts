import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clauseworks, scratch } from '../../support/cli.ts';
import { root } from '../../support/data.ts';
import { hitCorpus } from '../../support/discourse.ts';

const sample = (name: string) => readFileSync(join(root, 'resources/sample', name));
const written = (folder: string) =>
  readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
const labels = (json: string) => JSON.parse(json).root.map(({ relation }) => relation);

/** Two corpora whose documents have the same name. */
function twoCorpora() {
  const folder = scratch();
  const paths = Object.entries({ news: 'night-library.dep', science: 'street-trees.dep' }).map(([corpus, name]) => {
    mkdirSync(join(folder, corpus, 'train'), { recursive: true });
    writeFileSync(join(folder, corpus, 'train', '1.dep'), sample(name));
    return join(folder, corpus);
  });
  return { paths, out: join(folder, 'out'), project: join(folder, 'project') };
}

test('joins corpora into a unified one, which remembers their names and labels', () => {
  const { paths, out } = twoCorpora();
  expect(clauseworks('convert', ...paths, '--labels', 'unified', '--to', 'dep', '-o', out).status).toBe(0);
  const firsts = written(out).map(({ corpus, root }) => [corpus, root[1].relation, root[1].original]);
  expect(firsts.sort()).toEqual([
    ['news', 'background', '背景关系'],
    ['science', 'background', 'bg-goal'],
  ]);
  const { corpora } = JSON.parse(clauseworks('stats', out, '--json').stdout).discourse;
  expect(corpora).toMatchObject({ news: { arcs: 8 }, science: { arcs: 12 } });
});

test('a project remembers where its documents came from', () => {
  const { paths, out, project } = twoCorpora();
  clauseworks('import', project, ...paths);
  clauseworks('export', project, '--layer', 'imported', '--labels', 'unified', '--to', 'dep', '-o', out);
  expect(written(out).map(({ corpus }) => corpus)).toEqual(['news', 'science']);
});

test('a table and units in UTF-8 serve a corpus in GB18030', () => {
  const own = scratch({
    'map.csv': '直接因果,causality\n并列,joint\n',
    'pump.edu': '水泵坏了。\n田里很干，\n麦子黄了。\n',
  });
  const flags = ['--relations', join(own, 'map.csv'), '--units', join(own, 'pump.edu'), '--labels', 'unified'];
  const { stdout } = clauseworks('convert', scratch(hitCorpus), '--encoding', 'gb18030', ...flags, '--to', 'dep');
  expect(labels(stdout)).toEqual(['null', 'ROOT', 'causality', 'joint']);
});

test("statistics unify by the project's own sets", () => {
  const project = join(scratch(), 'project');
  clauseworks('import', project, scratch(hitCorpus), '--encoding', 'gb18030');
  const relationSets = [{ name: 'hit-cdtb', title: 'HIT', relations: [{ label: '并列', unified: 'joint' }] }];
  writeFileSync(join(project, 'relation-sets.json'), JSON.stringify({ relationSets }));
  const { unified } = JSON.parse(clauseworks('stats', project, '--json').stdout).discourse;
  expect(unified.map(({ label }) => label)).toEqual(['joint', '直接因果 (unmapped)']);
});
