import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readText } from '../../../core/formats/in-memory.ts';
import { asDocuments, asSentences } from '../../../core/parse/inputs.ts';
import { contextOf } from '../../../electron/workspace/context.ts';
import { documentsOf, groupedHeads, placedSentences } from '../../../electron/workspace/documents.ts';
import { importFiles } from '../../../electron/workspace/import.ts';
import { proposalFor } from '../../../electron/workspace/importing/layout.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { splitRevisions } from '../../../electron/workspace/recutting.ts';
import { plan } from '../../../electron/workspace/team/planning.ts';
import { itemsOf, opened, packed, team } from '../../support/campaign.ts';
import { scratch } from '../../support/cli.ts';

const fresh = () => Project.openOrCreate(join(scratch(), 'p'));
const file = (name, text) => join(scratch({ [name]: text }), name);
const add = (project, paths, lines?) => importFiles(project, { paths: [paths].flat(), choices: { lines } }, () => {});

/** Each document, starred if it is an item, with the first words of its sentences. */
const outline = (project) =>
  documentsOf(project).map(({ id, item, sentences }) =>
    [id + (item ? '*' : ''), ...sentences.map(({ text }) => text.split(/\W/)[0])].join(' '),
  );
const passage = (project, id) =>
  contextOf(project, project.items.head(id))
    ?.passage.map(({ text, opensParagraph }) => (opensParagraph ? '¶' : '') + text.split(/\W/)[0])
    .join(' ');

const rights = 'All rights are reserved by the publisher.';
const ferry = `Report\n\nFerries ran late for the whole of the week. Nobody minded.\n\n${rights}\n`;
const wheat = `Report\n\nWheat prices rose sharply again in March. Farmers cheered.\n\n${rights}\n`;
const conllu = (document, ...sentences) =>
  `# newdoc id = ${document}\n` +
  sentences
    .map((sentence, at) => {
      const words = sentence.replace('¶', '').match(/\w+|\S/g);
      const rows = words.map((word, n) => `${n + 1}\t${word}\t_\tX\t_\t_\t${n}\tdep\t_\t_\n`);
      return `${sentence.includes('¶') ? '# newpar\n' : ''}# sent_id = ${document}-s${at}\n${rows.join('')}\n`;
    })
    .join('');

describe('two files of one name', () => {
  const both = ['report* Report Ferries Nobody All', 'report~2* Report Wheat Farmers All'];
  const files = () => [file('report.txt', ferry), file('report.txt', wheat)];

  test('keep their own sentences, together or in turn, and importing again adds nothing', async () => {
    const [together, inTurn] = [await fresh(), await fresh()];
    await add(together, files(), 'running');
    for (const path of files()) await add(inTurn, path, 'running');
    for (const project of [together, inTurn]) {
      expect(await add(project, files().reverse(), 'running')).toMatchObject({ added: 0, joined: 10 });
      expect(outline(project)).toEqual(both);
      expect(project.items.get('report-4~2').document).toBe('report~2');
    }
  });

  test('are two documents when only their sentences are read', async () => {
    const project = await fresh();
    await add(project, files(), 'paragraphs');
    expect(outline(project).map((line) => line.split(' ').slice(0, 4).join(' '))).toEqual([
      'report Report Ferries Nobody',
      'report~2 Report Wheat Farmers',
    ]);
  });
});

test.each([
  ['prose', 4],
  ['paragraphs', 1],
])('running text completes a file that was read as %s', async (lines, added) => {
  const project = await fresh();
  await add(project, file('report.txt', ferry), lines);
  expect(await add(project, file('report.txt', ferry), 'running')).toMatchObject({ added });
  expect(outline(project)).toEqual(['report* Report Ferries Nobody All']);
  expect(groupedHeads(project)[0].id).toBe('report');
});

test('a sentence that was here before takes its place in the document', async () => {
  const project = await fresh();
  await add(project, file('sample.txt', `${rights}\nReport\n`));
  await add(project, file('report.txt', ferry), 'running');
  expect(
    groupedHeads(project)
      .map(({ id }) => id)
      .join(' '),
  ).toBe('report report-1 report-2 report-3 sample-1 sample-2');
  expect(passage(project, 'sample-1')).toBe('¶Report ¶Ferries Nobody ¶All');
});

test('a parser’s file under another name joins every sentence, and another document shares no short one', async () => {
  const project = await fresh();
  await add(project, file('report.txt', ferry), 'running');
  const parsed = conllu('out', 'Report', 'Ferries ran late for the whole of the week.', 'Nobody minded.');
  expect(await add(project, file('out.conllu', parsed))).toMatchObject({ added: 0, joined: 3 });
  await add(
    project,
    file('b.conllu', conllu('b', 'Report', 'Trains were on time throughout the year.', 'Nobody minded.')),
  );
  expect(outline(project).at(-1)).toBe('b Report Trains Nobody');
});

test('CoNLL-U names its documents and paragraphs, and a document of that id is theirs', async () => {
  const project = await fresh();
  await add(
    project,
    file('c.conllu', conllu('one', '¶We left.', 'It rained.', '¶They stayed.') + conllu('two', 'Go.')),
  );
  expect([passage(project, 'one-s1'), passage(project, 'two-s0')]).toEqual(['¶We It ¶They', '¶Go']);
  await add(project, file('one.edu', 'We left.\nIt rained.\nThey stayed.\n'));
  expect(outline(project)).toEqual(['one* We It They', 'two Go']);
  expect(placedSentences(documentsOf(project)[0]).map(({ span }) => span)).toEqual([
    [0, 8],
    [9, 19],
    [20, 32],
  ]);
});

test('a work package shows the same context as the project, and holds no other sentence as an item', async () => {
  const lead = await fresh();
  const text = Array.from({ length: 40 }, (_, at) => `S${at} was read.${at % 3 ? ' ' : '\n'}`).join('');
  await add(lead, file('story.txt', text), 'paragraphs');
  await plan(lead, { annotators: team, rounds: [{ share: 20, double: 0 }], unaided: 0, seed: 1 });
  const own = itemsOf(lead, team[0]);
  const path = await packed(lead, team[0]);
  const mine = await opened(path);
  expect(mine.items.heads.map(({ id }) => id).sort()).toEqual(own.toSorted());
  for (const id of own) expect(passage(mine, id)).toBe(passage(lead, id));
  const [{ sentences }] = JSON.parse(strFromU8(unzipSync(readFileSync(path))['context.json']));
  expect(new Set(sentences.flatMap(Object.keys))).toEqual(new Set(['number', 'text', 'opensParagraph', 'key']));
  expect(sentences.length).toBeLessThan(40);
});

test('parse takes running text once, as its sentences or as its document', () => {
  const { entries } = readText(ferry, { choices: { lines: 'running' } });
  expect([...asSentences(entries)]).toEqual(entries.slice(1));
  expect([...asDocuments(entries)]).toEqual(entries.slice(0, 1));
});

test('the proposal follows most of the files, and there is none for another format', () => {
  const folder = scratch({ 'a.txt': ferry, 'b.txt': wheat, 'c.txt': 'One.\nTwo.\n' });
  expect(proposalFor({ paths: [folder], choices: {} })).toEqual({
    layout: 'running',
    reason: 'many lines hold several sentences in 2 of 3 files',
  });
  expect(proposalFor({ paths: [file('a.conllu', conllu('a', 'Go.'))], choices: {} })).toBeUndefined();
});

test('the parts of a split sentence stay in their document, and only the first opens the paragraph', async () => {
  const project = await fresh();
  await add(project, file('c.conllu', conllu('one', '¶We left.', '¶It rained. They stayed.', 'Go.')));
  expect(passage(project, 'one-s0')).toBe('¶We ¶It Go');
  await project.saveItems(splitRevisions(project, 'one-s1', 3));
  expect(passage(project, 'one-s0')).toBe('¶We ¶It They Go');
});

test('documents of short sentences are imported once, alone or with their text', async () => {
  const project = await fresh();
  const paths = [file('c.conllu', conllu('a', 'Go.', 'Yes.') + conllu('b', 'Yes.')), file('r.txt', 'Go on. Stop.\n')];
  expect(await add(project, paths, 'running')).toMatchObject({ added: 6 });
  expect(await add(project, paths, 'running')).toMatchObject({ added: 0, joined: 6 });
});
