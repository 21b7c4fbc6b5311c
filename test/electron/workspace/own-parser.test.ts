import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ownParserSchema } from '../../../core/parse/own-parser.ts';
import { importFiles } from '../../../electron/workspace/import.ts';
import { createJob } from '../../../electron/workspace/jobs.ts';
import { commandParser, runParser } from '../../../electron/workspace/own-parser/run.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { snapshot } from '../../support/campaign.ts';
import { clauseworks, scratch } from '../../support/cli.ts';
import { fixture } from '../../support/data.ts';

const story = ['We left when it rained', 'Café $(echo x) ; "costs" $HOME', 'Nobody saw the ship', '雨 停 了'];
const firstWords = ['we', 'café', 'nobody', '雨'];
const script = fixture('own-parser.mjs');

async function started() {
  const folder = scratch({ 's.txt': story.join('\n') });
  const project = await Project.openOrCreate(join(folder, 'p'));
  await importFiles(project, { paths: [join(folder, 's.txt')], choices: {} }, () => {});
  const said = [];
  const run = (words, { again = false, job = createJob(), ...settings } = {}) => {
    const format = words[0] === 'bare' ? 'penman' : words[0];
    const parser = ownParserSchema.parse({
      name: 'mine',
      command: [process.execPath, script, ...words],
      format,
      ...settings,
    });
    return runParser(project, commandParser(parser), { again }, ({ message }) => said.push(message), job);
  };
  const concepts = () =>
    project.items.heads.map(({ id }) => project.layers.get('model')?.current(id, 'amr')?.tree.nodes[0].label);
  return { project, said, run, concepts };
}

test.each([['penman'], ['penman', 'reverse'], ['bare']])(
  'each graph goes to its own sentence: %s %s',
  async (...words) => {
    const { run, concepts, said } = await started();
    expect(await run(words)).toMatchObject({ parsed: 4, graphs: 4, unanswered: 0, errorOutput: 'loaded for 4' });
    expect([concepts(), said]).toEqual([firstWords, []]);
    expect(await run(words)).toMatchObject({ parsed: 0, skipped: 4, errorOutput: '' });
  },
);

test.each([
  [['penman', 'drop'], [undefined, ...firstWords.slice(1)], /^s-1: the output has no analysis/],
  [['penman', 'split'], [undefined, ...firstWords.slice(1)], /no sentence that was sent: “We left”/],
  [['bare', 'drop'], Array(4).fill(undefined), /does not repeat its sentence/],
  [['bare', 'split'], Array(4).fill(undefined), /does not repeat its sentence/],
])('output that does not match is named, and never misattached: %s', async (words, expected, message) => {
  const { run, concepts, said } = await started();
  expect((await run(words)).unanswered).toBe(expected.filter((concept) => !concept).length);
  expect(concepts()).toEqual(expected);
  expect(said[0]).toMatch(message);
});

test('a UD parse gives an analysis, a silver tree and an SDG, and again after a correction', async () => {
  const { run, project, said } = await started();
  expect(await run(['conllu'])).toMatchObject({ parsed: 4, parses: 4, silverTrees: 4, graphs: 4 });
  await project.saveItems([project.itemSuccessor('s-3', { text: 'Nobody saw the boat' })]);
  expect(await run(['conllu'])).toMatchObject({ parsed: 1, silverTrees: 1, skipped: 3 });
  const reopened = new Project(project.path);
  expect(reopened.sources.analyses('s-3')).toMatchObject([
    { kind: 'ud', name: 'mine', source: expect.stringContaining('boat') },
  ]);
  expect(reopened.layer('silver-dependency').current('s-3', 'clauses').status).toBe('suggested');
  expect(reopened.layer('model').current('s-3', 'sdg:ud').tree.edges).toHaveLength(3);
  expect(await run(['conllu'], { name: 'other' })).toMatchObject({ parses: 4, silverTrees: 0 });
  expect(said).toEqual([
    expect.stringMatching(/^replaced another parser’s graph/),
    expect.stringMatching(/^kept the tree/),
  ]);
});

test('a crash keeps the earlier batches and gives the error output, and the next run goes on', async () => {
  const { run, concepts } = await started();
  expect(await run(['penman', 'crash'], { batch: 2 })).toMatchObject({
    parsed: 2,
    fault: 'mine failed with exit status 1 (on the batch that begins at s-3)',
    errorOutput: expect.stringContaining('no ships'),
  });
  expect(await run(['penman'])).toMatchObject({ parsed: 2, skipped: 2 });
  expect(concepts()).toEqual(firstWords);
});

test('a command is ended at its time limit, or when it is stopped; a missing one is named', async () => {
  const { run } = await started();
  expect((await run(['penman', 'hang'], { seconds: 1 })).fault).toMatch(/time limit of 1 second /);
  expect((await run(['penman'], { command: [join(scratch(), 'absent')] })).fault).toMatch(/no program .*absent/);
  const stop = new AbortController();
  const job = { ...createJob(stop.signal), progress: () => void setImmediate(() => stop.abort()) };
  expect(await run(['penman', 'hang'], { batch: 2, job })).toMatchObject({
    parsed: 2,
    cancelled: true,
    fault: undefined,
  });
});

test('the command line keeps the command with the installation, and out of the project', async () => {
  const { project } = await started();
  await project.close();
  const add = () =>
    clauseworks('parser', 'add', 'mine', '--writes', 'penman', '--', process.execPath, script, 'penman');
  expect(add().status).toBe(0);
  expect(add().stderr).toMatch(/There is a parser “mine” already/);
  expect(clauseworks('parser', 'run', 'mine', project.path).stdout).toBe('Parsed 4 sentences: 4 graphs.\n');
  expect(JSON.stringify(snapshot(project.path))).not.toContain('own-parser.mjs');
  expect(clauseworks('export', project.path, '--layer', 'model', '--to', 'penman').stdout).toContain('(x / nobody)');
  clauseworks('parser', 'remove', 'mine');
  expect(clauseworks('parser', 'run', 'mine', project.path).stderr).toMatch(/There is no parser “mine”; you have none/);
});
