/** Updates of files whose items people have corrected, recut or excluded since. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeText } from '../../../core/formats/in-memory.ts';
import { retyped } from '../../../core/text/correct.ts';
import { bringBack, planRemoval, renameLayer } from '../../../electron/workspace/corpus/removing.ts';
import { correctionRevisions } from '../../../electron/workspace/correcting.ts';
import { correctionsOf } from '../../../electron/workspace/corrections.ts';
import { layerEntries } from '../../../electron/workspace/export.ts';
import { History } from '../../../electron/workspace/history.ts';
import { importFiles } from '../../../electron/workspace/import.ts';
import { updateFiles } from '../../../electron/workspace/importing/update.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { joinRevisions, splitRevisions } from '../../../electron/workspace/recutting.ts';
import { readPackage } from '../../../electron/workspace/team/archive.ts';
import { mergePackage, projectFor } from '../../../electron/workspace/team/merging.ts';
import { plan } from '../../../electron/workspace/team/planning.ts';
import { labelsOf, opened, packed, saveTrees, sent } from '../../support/campaign.ts';
import { scratch } from '../../support/cli.ts';
import { sentence } from '../../support/notation.ts';

const me = 'annotator-1';
const story = [
  'We lft early when it rained',
  'Nobody saw the ship because fog came',
  'They stayed because we did . Then it cleared up',
  'Dogs bark if they can',
];
const halves = ['They stayed because we did .', 'Then it cleared up'];

async function started(lines = story, name = 'story.txt', choices = {}) {
  const folder = scratch();
  const project = await Project.openOrCreate(join(scratch(), 'p'));
  const said = [];
  const reading =
    (read, own) =>
    (next, file = name) => {
      writeFileSync(join(folder, file), `${next.join('\n')}\n`);
      return read(project, { paths: [join(folder, file)], choices: own }, ({ message }) => said.push(message));
    };
  const stamp = () => ({ action: new History(project).stamp('Correct', me) });
  const add = reading(importFiles, choices);
  await add(lines);
  return {
    project,
    said,
    add,
    update: reading(updateFiles, {}),
    texts: () => project.items.heads.map(({ text }) => text),
    ids: () => project.items.heads.map(({ id }) => id.replace('story-', '')),
    split: (id, token) => project.saveItems(splitRevisions(project, id, token, stamp())),
    join: (...ids) => project.saveItems(joinRevisions(project, ids, stamp())),
    correct(id, word, next) {
      const item = project.items.get(id);
      const text = retyped(item, item.text.replace(word, next));
      return project.saveItems(correctionRevisions(project, project.items.head(id), text, stamp()).revisions);
    },
    async remove(part, reason) {
      const left = await planRemoval(project, part, 'command').make(reason);
      await project.refresh();
      return left;
    },
  };
}

const annotate = (project) =>
  saveTrees(project, me, [
    sentence('We lft early | when/S it rained', '1[Time 2]', 'story-1'),
    sentence('They stayed | because/S we did . | Then it cleared up', 'MulSnt(1[Reason 2], 3)', 'story-3'),
  ]);

test('whatever people did to the sentences, a word that the file changes is changed, and only that', async () => {
  const lines = [
    'ships sailed north while winter came early',
    'owls hooted loudly because night fell fast',
    'dogs barked twice although nobody passed there',
  ];
  const words = lines.join(' ').split(' ');
  const deed = fc.tuple(fc.constantFrom('correct', 'split', 'join', 'update'), fc.nat(words.length - 1));
  const property = fc.asyncProperty(fc.array(deed, { maxLength: 8 }), async (deeds) => {
    const { project, texts, update, ...person } = await started(lines);
    const expected = [...words];
    let file = lines;
    let updates = 0;
    for (const [what, at] of deeds) {
      const word = expected[at];
      const { id, text, position } = project.items.heads.find((head) => head.text.split(' ').includes(word));
      const token = text.split(' ').indexOf(word);
      const next = project.items.heads[position + 1];
      // Changes of neighbouring words may count as one.
      const fresh = [at - 1, at, at + 1].every((near) => expected[near] === words[near]);
      if (what === 'split' && token > 0) await person.split(id, token);
      if (what === 'join' && next) await person.join(id, next.id);
      if (what === 'correct' && fresh) await person.correct(id, word, (expected[at] = `${word}x`));
      if (what === 'update' && fresh) {
        const before = texts();
        expected[at] = `${word}z`;
        await update((file = file.map((line) => line.replace(word, expected[at]))));
        const name = { import: `story.txt#${++updates + 1}` };
        await person.remove(name);
        expect(texts()).toEqual(before);
        await bringBack(project, name, 'command');
      }
      expect(texts().join(' ')).toBe(expected.join(' '));
    }
    expect((await update(file)).unchanged).toBe(3);
    await project.close();
  });
  await fc.assert(property, { numRuns: 25 });
});

test('a correction stays in a document and its sentence when the file changes another', async () => {
  const text = 'We lft early. It rained all day. Nobody saw the shp at all.';
  const { correct, update, texts, said } = await started([text], 'story.txt', { lines: 'running' });
  await correct('story-1', 'lft', 'left');
  await update([text.replace('shp', 'ship')]);
  const sentences = ['We left early.', 'It rained all day.', 'Nobody saw the ship at all.'];
  expect([texts(), said]).toEqual([[sentences.join(' '), ...sentences], []]);
  await update([text.replace('shp', 'ship').replace('lft', 'left')]);
  expect([texts(), said]).toEqual([[sentences.join(' '), ...sentences], []]);
});

const conllu = (text, ...comments) => [
  '# newdoc id = tale',
  '# sent_id = tale-1',
  ...comments,
  `# text = ${text}`,
  ...text.split(' ').map((word, at) => [at + 1, word, '_', 'X', '_', '_', at, 'dep', `${at}:dep`, '_'].join('\t')),
  '',
];

test('a document from another file follows its sentences, there and back', async () => {
  const { project, add, update, remove, texts } = await started(conllu(story[0]), 'tale.conllu');
  await add(
    ['1\tWe lft early\t_\t_\t_\t_\t0\tROOT\t_\t_', '2\twhen it rained\t_\t_\t_\t_\t1\ttime_r\t_\t_'],
    'tale.rsd',
  );
  await update(conllu('We left early when it rained'));
  expect(texts()).toEqual(['We left early when it rained', 'We left early when it rained']);
  expect(project.layer('imported').needsCheck('tale-1', 'sdg:ud')).toBe(false);
  await remove({ import: 'tale.conllu#2' });
  expect(texts()).toEqual([story[0], story[0]]);
});

test('a field that the file changes or drops follows, and comes back with the update taken back', async () => {
  const table = await started(['id,text,genre,year', 'a,Dogs bark,news,2001'], 'rows.csv');
  const parses = await started(conllu('Dogs bark', '# genre = news', '# year = 2001'), 'tale.conllu');
  await table.update(['id,text,genre,year', 'a,Dogs bark,bio,']);
  await parses.update(conllu('Dogs bark', '# genre = bio'));
  for (const { project, remove } of [table, parses]) {
    const fields = () => project.items.fieldsOf(project.items.heads[0]);
    expect(fields()).toEqual({ genre: 'bio' });
    await remove({ import: project.imports[1].id });
    expect(fields()).toEqual({ genre: 'news', year: '2001' });
  }
});

test('a file’s cut of a corrected sentence keeps the correction and the trees; of an excluded one, the exclusion', async () => {
  const { project, correct, update, remove, texts } = await started();
  await annotate(project);
  await correct('story-3', 'cleared', 'brightened');
  await remove({ items: ['story-2'] }, 'garbled');
  const next = [story[0], 'Nobody saw the ship', 'because fog came', ...halves, story[3]];
  await update(next);
  expect(texts()).toEqual([story[0], halves[0], 'Then it brightened up', story[3]]);
  expect(labelsOf(project, me, 'story-3a')).toEqual(['Reason']);
  expect([...project.items.all].filter(({ removed }) => removed === 'garbled')).toHaveLength(3);
  await update(next.with(4, 'Soon it cleared up'));
  expect(texts()[2]).toBe('Soon it brightened up');
});

test('a deleted line comes back as people had left it', async () => {
  const { project, correct, split, update, ids, texts } = await started();
  await annotate(project);
  await correct('story-1', 'lft', 'left');
  await split('story-3', 6);
  await update([story[1], story[3]]);
  await update(story);
  expect([ids(), texts()[0]]).toEqual([['1', '2', '3a', '3b', '4'], 'We left early when it rained']);
  expect([labelsOf(project, me, 'story-1'), labelsOf(project, me, 'story-3a')]).toEqual([['Time'], ['Reason']]);
});

test('an update is taken back but for what was changed since, and only as an import', async () => {
  const { project, correct, update, remove, texts } = await started();
  await update(['We left early when it rained', ...halves, story[3]]);
  expect([correctionsOf(project), new History(project).lastChange()]).toEqual([[], undefined]);
  await correct('story-3b', 'cleared', 'brightened');
  expect(await remove({ import: 'story.txt#2' })).toBe('Left alone, as changed since the update: 1 item.');
  expect(texts()).toEqual([story[0], story[1], halves[0], 'Then it brightened up', story[3]]);
});

test('the parts of a sentence whose import was taken back swallow no line of a later file', async () => {
  const { add, split, remove, texts, said } = await started();
  await split('story-3', 6);
  await add(story);
  await remove({ import: 'story.txt' });
  await add(halves);
  expect([texts(), said.filter((message) => message.includes('removed'))]).toEqual([halves, []]);
});

test('a deleted line whose item was restored is not there twice when it comes back', async () => {
  const { project, update, texts } = await started();
  await update(story.slice(1));
  await bringBack(project, { items: ['story-1'] }, 'command');
  await update(story);
  expect(texts()).toEqual(story);
});

test('of two files of one name, an update finds its own, and leaves with it', async () => {
  const { project, add, update, remove, texts } = await started(['Chapter one', ...story.slice(0, 2)]);
  const other = ['Chapter two', ...story.slice(2)];
  await add(other);
  const corrected = ['Chapter one', 'We left early when it rained', story[1]];
  await update(corrected);
  expect(texts()).toEqual([...corrected, ...other]);
  await remove({ import: 'story.txt#2' });
  expect([texts(), project.imports.length]).toEqual([corrected, 2]);
});

test('a correction that comes back leaves an excluded item out, and a rival text is named', async () => {
  const { project, update, texts } = await started();
  await plan(project, { annotators: [me], rounds: [{ share: 100, double: 0 }], unaided: 0, seed: 1 });
  const mine = await opened(await packed(project, me));
  for (const id of ['story-1', 'story-2']) {
    const item = mine.items.get(id);
    await mine.saveItems([mine.itemSuccessor(id, retyped(item, `${item.text} today`))]);
  }
  await mine.saveItems(splitRevisions(mine, 'story-3', 6));
  await update(['We left early when it rained', story[3]]);
  const { message } = await mergePackage(project, await sent(mine));
  expect(message).toContain('choose the text in the editor: 1 item, first story-1');
  expect(texts()).toHaveLength(2);
  const said = [];
  Array.from(layerEntries(project, {}, ({ message }) => said.push(message)));
  expect(said).toEqual([expect.stringMatching(/texts that are in conflict.*story-1/)]);
  await bringBack(project, { items: ['story-2'] }, 'command');
  expect(texts()[1]).toBe(`${story[1]} today`);
});

test('a package takes nothing from an annotator by splitting their sentence', async () => {
  const { project, split } = await started();
  await plan(project, { annotators: [me], rounds: [{ share: 100, double: 0 }], unaided: 0, seed: 1 });
  const mine = await opened(await packed(project, me));
  await split('story-3', 6);
  const { message } = await mergePackage(mine, await packed(project, me));
  expect(message).toBe(`Opened package 2 for ${me}: 2 new items.`);
});

test('a file’s trees and graphs follow their layer when it is renamed, and a removed one is said to start anew', async () => {
  const record = (label) => {
    const { item, tree } = sentence('Dogs bark | if they can', `1[${label} 2]`, 'a');
    return [writeText([{ item, analyses: [], trees: { clauses: tree } }], { format: 'hca-features' }).text];
  };
  const graph = (concept) => ['# ::id a', '# ::snt Dogs bark if they can', `(b / ${concept})`];
  const { project, add, update, remove, said } = await started(record('Time'), 'dev.features');
  await add(graph('bark-01'), 'dev.amr');
  let name = 'imported';
  for (const [next, label, concept] of [
    ['pilot', 'Reason', 'howl-01'],
    ['gold', 'Condition', 'yap-01'],
  ]) {
    await renameLayer(project, name, (name = next), 'command');
    await update(record(label));
    await update(graph(concept), 'dev.amr');
    expect([project.layers.all.map((layer) => layer.name), labelsOf(project, name, 'a')]).toEqual([[name], [label]]);
    expect(JSON.stringify(project.layer(name).current('a', 'amr').tree)).toContain(concept);
  }
  await remove({ layer: 'gold' });
  await update(record('Time'));
  expect(said.at(-1)).toBe('started the layer gold, with the changed records alone');
});

test('a file’s cut that crosses the project’s changes nothing, and is reported until it is made', async () => {
  const { project, join: joinUp, update, texts, said } = await started();
  await joinUp('story-2', 'story-3');
  const before = texts();
  const next = story.toSpliced(2, 1, ...halves);
  await update(next);
  await update(next);
  expect([texts(), said.filter((message) => message.includes('the project has another')).length]).toEqual([before, 2]);
  const history = new History(project);
  await history.take('undo', history.awaiting('undo', me).next().value, me);
  await update(next);
  expect(texts()).toEqual(next);
});

test('undoing a split does not bring back the words of a part that has been excluded', async () => {
  const { project, split, remove, texts } = await started();
  await split('story-3', 6);
  await remove({ items: ['story-3b'] });
  const history = new History(project);
  await history.take('undo', history.awaiting('undo', me).next().value, me);
  expect(texts()).toEqual(story.with(2, halves[0]));
});

test('a sentence that was split before the plan counts as its two parts, which are not namesakes', async () => {
  const { project, split } = await started();
  await split('story-3', 6);
  await plan(project, { annotators: [me], rounds: [{ share: 100, double: 0 }], unaided: 0, seed: 1 });
  const file = await packed(project, me);
  const { message } = await mergePackage(await projectFor(readPackage(file), scratch()), file);
  expect(message).toBe(`Opened package 1 for ${me}: ${project.items.heads.length} new items.`);
  expect(project.items.namesakes('story-3a')).toEqual([]);
});
