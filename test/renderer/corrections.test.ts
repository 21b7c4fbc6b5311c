/** Corrections, through the page's state and a real workspace. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatNamed } from '../../core/formats/table.ts';
import { readText } from '../../core/formats/in-memory.ts';
import { clausesOf } from '../../core/hca/tree.ts';
import { retyped } from '../../core/text/correct.ts';
import { textOf, wordsOf } from '../../core/text/item.ts';
import { exportLayer } from '../../electron/workspace/export.ts';
import { importEntries } from '../../electron/workspace/import.ts';
import { Project } from '../../electron/workspace/project.ts';
import { agreementReport } from '../../electron/workspace/team/agreement.ts';
import { setLeading } from '../../electron/workspace/team/campaign.ts';
import { mergePackage } from '../../electron/workspace/team/merging.ts';
import { plan, standingsOf } from '../../electron/workspace/team/planning.ts';
import { annotate, labelled, opened, packed, projectOf, saveTrees, sent } from '../support/campaign.ts';
import { scratch } from '../support/cli.ts';
import { me, startEditor } from '../support/editor.ts';
import { structureOf } from '../support/notation.ts';

async function imported(text, format, choices = {}) {
  const project = await Project.openOrCreate(join(scratch(), 'p'));
  const { entries } = readText(text, { format, name: `news.${format}`, choices });
  await importEntries(project, [{ origin: 'news', entries }], {}, () => {});
  return project;
}

async function editing(project) {
  await project.close();
  const editor = await startEditor(project.path);
  const texts = () => editor.workspace.project.items.heads.map(({ text }) => text);
  return { ...editor, texts };
}

test('a tree whose marker is corrected is work to do until it is accepted, through a flag and through undo', async () => {
  const project = await projectOf(2);
  await annotate(project, me, ['s0', 's1']);
  const { session, retype, call, idle, workspace } = await editing(project);
  const state = async () => {
    await idle();
    const found = await Promise.all(['to-check', 'to-do'].map((filter) => call('findItems', { text: '', filter })));
    return [...found, workspace.ownLayer.done];
  };
  await retype('when', 'whenever');
  expect([session.shown.revision.carried, await state()]).toEqual(['check', [[0], [0], 1]]);
  session.flag('why?');
  session.flag(undefined);
  expect([session.shown.revision.carried, await state()]).toEqual(['check', [[0], [0], 1]]);
  await session.accept('clauses', session.tree('clauses'));
  expect(await state()).toEqual([[], [], 2]);
  for (const title of ['Accept', 'Remove the flag', 'Flag']) {
    await session.restore('undo');
    await idle();
    expect(workspace.ownLayer.needsCheck('s0', 'clauses'), title).toBe(true);
  }
  await session.restore('undo');
  expect([session.view.item.text, await state()]).toEqual(['we read s0 when it rains', [[], [], 2]]);
});

test('a tree that cannot be carried is listed with its own text', async () => {
  const { retype, call } = await editing(await projectOf(2));
  await retype('we read s0 when it rains', 'Something else entirely stands here now');
  expect(await call('findItems', { text: '', filter: 'not-carried' })).toEqual([0]);
  expect((await call('textNotes', { item: 's0' })).lost).toMatchObject([
    { layer: 'silver-dependency', item: { text: 'we read s0 when it rains' }, tree: labelled('s0').tree },
  ]);
});

test('a Chinese clause is split inside a word in one action', async () => {
  const { session, idle, workspace } = await editing(await imported('他说明白了', 'text'));
  const { clauseEditor } = await import('../../renderer/clauses/editor.svelte.ts');
  const stored = () => {
    const item = workspace.project.items.get(session.view.item.id);
    const tree = workspace.ownLayer.current(item.id, 'clauses')?.tree;
    return [wordsOf(item).slice(0, 3).join('|'), tree && clausesOf(tree).map(({ ranges }) => textOf(item, ranges))];
  };
  clauseEditor.moveTo(1);
  clauseEditor.stepInside();
  await clauseEditor.toggleAtCursor();
  const split = ['他|说|明白', ['他说', '明白了']];
  expect([stored(), structureOf(session.tree('clauses'))]).toEqual([split, '1[Objective 2]']);
  await session.restore('undo');
  await idle();
  expect([stored(), session.tree('clauses')]).toEqual([['他|说明|白', undefined], undefined]);
  await session.restore('redo');
  expect(stored()).toEqual(split);
});

test('a sentence is split and joined, and undo shows what it brought back', async () => {
  const { session, splitSentence, joinSentences, texts, list, notices } = await editing(await projectOf(2));
  await splitSentence(3);
  expect([session.view.item.id, list.positions, texts()[1]]).toEqual(['s0a', [0, 1, 2], 'when it rains']);
  await session.step(1);
  await joinSentences();
  expect([session.view.item.id, texts()]).toEqual(['s0b+s1', ['we read s0', 'when it rains we read s1 when it rains']]);
  await joinSentences();
  expect(notices.current.text).toBe('s0b+s1 is the last sentence.');
  await session.restore('undo');
  await session.restore('undo');
  expect([session.view.item.id, list.positions, notices.current.text]).toEqual([
    's0',
    [0, 1],
    'Undid “Split the sentence” on s0.',
  ]);
});

test('with the server down a correction is refused, and what was typed is kept', async () => {
  const { session, retype, retyping, disconnect, reconnect, notices, texts } = await editing(await projectOf(1));
  disconnect();
  await retype('read', 'wrote');
  expect([notices.current.text, session.view.item.text, retyping.passage.typed]).toEqual([
    'The text cannot be corrected until the connection is back.',
    'we read s0 when it rains',
    'we wrote s0 when it rains',
  ]);
  await reconnect();
  await retyping.save(retyping.passage.typed);
  expect(texts()).toEqual(['we wrote s0 when it rains']);
});

test('an unsent edit, and a field that is open, follow a correction made elsewhere', async () => {
  const { session, retyping, disconnect, reconnect, workspace, texts } = await editing(await projectOf(1));
  retyping.open([0, session.view.item.text.length], [0, 0]);
  disconnect();
  session.commit('clauses', labelled('s0', 'Reason').tree);
  const { project } = workspace;
  await project.saveItems([
    project.itemSuccessor('s0', retyped(session.view.item, 'Now we all read s0 when it rains')),
  ]);
  await reconnect();
  expect([session.shown.own, clausesOf(session.tree('clauses'))[1].ranges]).toEqual([true, [[5, 8]]]);
  await retyping.save('we read s0 when it pours');
  expect(texts()).toEqual(['Now we all read s0 when it pours']);
});

const running = () => imported('We lft early. It raind, so we ran. Thy stayed.', 'text', { lines: 'running' });

test('a document and its sentences are corrected together, and one correction is taken back under a later one', async () => {
  const { session, retype, retyping, call, texts, idle } = await editing(await running());
  const { discourseEditor } = await import('../../renderer/discourse/editor.svelte.ts');
  const units = () => discourseEditor.tree.units.map(({ span }) => session.view.item.text.slice(...span));
  session.commit('discourse', discourseEditor.tree);
  await session.open({ position: 1 });
  await retype('lft', 'left');
  await session.open({ position: 0 });
  retyping.open(discourseEditor.tree.units[1].span, [0, 0]);
  await retyping.save('Then it rained, so we ran.');
  expect([units(), texts().slice(1)]).toEqual([
    ['We left early.', 'Then it rained, so we ran.', 'Thy stayed.'],
    ['We left early.', 'Then it rained, so we ran.', 'Thy stayed.'],
  ]);
  const [, first] = await call('corrections');
  expect(first).toMatchObject({ state: 'standing', excerpt: { before: 'We ', old: 'lft', fresh: 'left' } });
  expect(await call('restore', { step: 'undo', action: first.action.id })).toEqual({ restored: 1, left: 0 });
  expect(texts().slice(0, 2)).toEqual(['We lft early. Then it rained, so we ran. Thy stayed.', 'We lft early.']);
  await idle();
  await session.restore('undo');
  expect(texts()[0]).toBe('We lft early. It raind, so we ran. Thy stayed.');
});

test('annotators’ corrections come back to the lead, who settles them and can take one back', async () => {
  const other = 'annotator-2';
  const lead = await running();
  const [, first, second, third] = lead.items.heads.map(({ id }) => id);
  await plan(lead, {
    annotators: [me, other],
    rounds: [{ share: 100, double: 100 }],
    unaided: 0,
    seed: 1,
    task: 'clauses',
  });
  const corrections = {
    [me]: [
      [first, 'lft', 'left'],
      [second, 'raind', 'rained'],
    ],
    [other]: [
      [second, 'ran', 'went'],
      [third, 'Thy', 'They'],
    ],
  };
  for (const name of [me, other]) {
    const own = await opened(await packed(lead, name));
    await own.close();
    const { session, retype, idle, workspace, stop } = await startEditor(own.path, name);
    for (const [id, old, fresh] of corrections[name]) {
      await session.open({ id });
      await retype(old, fresh);
    }
    await idle();
    const whole = ({ id }) => ({
      item: { id },
      tree: { nodes: [{ ranges: [[0, workspace.project.items.get(id).tokens.length]] }], markers: [] },
    });
    await saveTrees(
      workspace.project,
      name,
      workspace.project.items.heads.filter(({ kind }) => kind === 'sentence').map(whole),
    );
    corrections[name] = await sent(workspace.project);
    await stop();
  }
  for (const name of [me, other]) expect((await mergePackage(lead, corrections[name])).outcome).toBe('merged');
  await setLeading(lead, 'lead', true);
  await lead.close();
  const { session, call, settleText, retype, notices, workspace } = await startEditor(lead.path, 'lead');
  const text = () => workspace.project.items.heads[0].text;
  const listed = async () =>
    (await call('corrections')).map(({ action, excerpt, state }) => `${action.by} ${excerpt.fresh} ${state}`);
  expect(await listed()).toEqual([
    `${other} They standing`,
    `${other} went conflict`,
    `${me} rained conflict`,
    `${me} left standing`,
  ]);
  await session.open({ id: second });
  await retype('so', 'and');
  expect(notices.current.text).toContain('Choose the one to keep');
  expect(await call('textNotes', { item: second })).toMatchObject({ mergeable: true, rivals: [{}, {}] });
  await settleText();
  expect([text(), session.view.conflict]).toEqual(['We left early. It rained, so we went. They stayed.', undefined]);
  await call('restore', { step: 'undo', action: (await call('corrections')).at(-1).action.id });
  expect([text(), (await listed()).at(-1)]).toEqual([
    'We lft early. It rained, so we went. They stayed.',
    `${me} left undone`,
  ]);
  expect(agreementReport(workspace.project, {}).json.clauses.items).toBe(3);
});

test('search and a list of chosen items follow a correction and a split', async () => {
  const { call, retype, splitSentence, session, list } = await editing(await projectOf(3));
  const hits = async (marker) => (await call('search', { query: { marker }, most: 9 })).total;
  expect(await hits('when')).toBe(3);
  await retype('when', 'whenever');
  expect([await hits('when'), await hits('whenever')]).toEqual([2, 1]);
  await session.openItems('Chosen', ['s1']);
  await splitSentence(3);
  expect(list.positions).toEqual([1, 2]);
});

test('progress counts a tree that awaits a check as work to do', async () => {
  const project = await projectOf(1);
  await plan(project, { annotators: [me], rounds: [{ share: 100, double: 0 }], unaided: 0, seed: 1 });
  await annotate(project, me, ['s0']);
  await project.saveItems([project.itemSuccessor('s0', retyped(project.items.get('s0'), 'we read s0 if it rains'))]);
  expect(standingsOf(project).map(({ stage }) => stage)).toEqual(['in-progress']);
});

test('an export has the corrected words, and names a parse that could not follow', async () => {
  const rows = (...own) => own.map((row) => `${row.replaceAll(' ', '\t')}\n`).join('');
  const parse = (word) =>
    `# sent_id = a\n# text = We ${word}.\n${rows('1 We we PRON PRP _ 2 nsubj 2:nsubj _', `2 ${word} ${word} VERB VBD _ 0 root 0:root SpaceAfter=No`, '3 . . PUNCT . _ 2 punct 2:punct _')}\n`;
  const { retype, workspace, call } = await editing(await imported(parse('lft'), 'conllu'));
  async function exported() {
    const [out, warnings] = [join(scratch(), 'out.conllu'), []];
    await exportLayer(workspace.project, {}, formatNamed('conllu'), out, {
      choices: {},
      report: ({ message }) => warnings.push(message),
    });
    return [readFileSync(out, 'utf8'), warnings.join()];
  }
  await retype('lft', 'left');
  expect(await exported()).toEqual([parse('left'), '']);
  await retype('We', 'We all');
  expect(await exported()).toEqual([
    expect.stringMatching(/We all left\.\n1\tWe.*\n2\tall.*\n3\tleft/),
    expect.stringContaining('left out the parse'),
  ]);
  expect((await call('textNotes', { item: 'a' })).outdated).toHaveLength(1);
});
