import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Unconfirmed } from '../../../../electron/files/faults.ts';
import { createJob } from '../../../../electron/workspace/jobs.ts';
import { Project } from '../../../../electron/workspace/project.ts';
import { readPackage, writePackage } from '../../../../electron/workspace/team/archive.ts';
import { campaignOf } from '../../../../electron/workspace/team/campaign.ts';
import { addComment, allExchanges } from '../../../../electron/workspace/team/comments.ts';
import { inspect, mergePackage } from '../../../../electron/workspace/team/merging.ts';
import { packReturn, packWork, recipientsOf } from '../../../../electron/workspace/team/packing.ts';
import { makeTask, reassign } from '../../../../electron/workspace/team/planning.ts';
import { packedPrecedents } from '../../../../electron/workspace/team/precedents.ts';
import { adoptWork } from '../../../../electron/workspace/team/stray-work.ts';
import { guidelinesOf, saveGuidelines } from '../../../../electron/workspace/guidelines.ts';
import {
  annotate,
  itemsOf,
  labelled,
  labelsOf,
  opened,
  packed,
  planned,
  saveTrees,
  sent,
  snapshot,
  team,
} from '../../../support/campaign.ts';
import { scratch } from '../../../support/cli.ts';
import { discourse } from '../../../support/discourse.ts';
import { addItems } from '../../../support/project.ts';

const [a, b] = team;

function copyOf(project) {
  const path = join(scratch(), 'copy');
  cpSync(project.path, path, { recursive: true });
  return new Project(path);
}

const contentOf = (project) => ({
  trees: team.map((name) => project.items.heads.map(({ id }) => project.layers.get(name)?.heads(id, 'clauses'))),
  exchanges: allExchanges(project),
});

test("a package has its annotator's items, suggestions and guidelines, and nobody else's trees", async () => {
  const lead = await planned();
  const all = lead.items.heads.map(({ id }) => id);
  await annotate(lead, b, all, 'Concession');
  await annotate(lead, 'outsider', all, 'Concession', { kind: 'imported' });
  await annotate(lead, 'gold', itemsOf(lead, a), 'Concession', { kind: 'gold' });
  await annotate(
    lead,
    'gold',
    all.filter((id) => !itemsOf(lead, a).includes(id)),
    'Place',
    { kind: 'gold' },
  );
  const [first] = itemsOf(lead, a);
  await addItems(
    lead,
    [],
    [[first, { kind: 'ud', name: 'ud', format: 'conllu', source: '1\twe\t_\tBeginSeg=Yes|SpaceAfter=No' }]],
  );
  await saveGuidelines(lead, { text: '# 指南' });
  const file = await packed(lead, a);
  expect(
    Object.values(unzipSync(readFileSync(file)))
      .map((bytes) => strFromU8(bytes))
      .join(),
  ).not.toMatch(/Concession|BeginSeg/);

  const mine = await opened(file);
  expect(mine.items.heads.map(({ id }) => id)).toEqual(itemsOf(lead, a));
  const aided = campaignOf(lead)
    .ofAnnotator(a)
    .filter(({ unaided }) => !unaided);
  expect([aided.length, mine.layers.all.map(({ name }) => name)]).toEqual([4, ['silver-dependency']]);
  expect([...mine.layer('silver-dependency').items('clauses')]).toEqual(aided.map(({ item }) => item));
  expect(guidelinesOf(mine).text).toBe('# 指南');
  expect(packedPrecedents(mine)).toMatchObject([{ marker: 'when', relation: 'Place', count: 6 }]);
  await expect(packed(lead, a, { suggestions: [b] })).rejects.toThrow('is blind');
});

test("the source of a colleague's imported discourse tree stays out", async () => {
  const lead = await planned(3);
  const { entry, tree } = discourse('a | b', '0 1:secret');
  await addItems(lead, [entry.item], [['d', { kind: 'discourse', name: 'rs3', format: 'rs3', source: 'secret' }]]);
  await saveTrees(lead, b, [{ item: entry.item, tree }], { kind: 'imported', status: 'suggested' });
  await makeTask(lead, 'Documents', ['d'], [a]);
  const pack = JSON.stringify(readPackage(await packed(lead, a)));
  expect(pack).toContain('"kind":"document"');
  expect(pack).not.toContain('secret');
});

test('merging twice or in any order gives the same project, and an older package is stale', async () => {
  const lead = await planned();
  const [mine, theirs] = [await opened(await packed(lead, a)), await opened(await packed(lead, b))];
  const [id] = itemsOf(lead, a);
  await annotate(mine, a, [id], 'Reason', { status: 'in-progress', comment: 'Why?' });
  const early = await sent(mine);
  await annotate(mine, a, itemsOf(lead, a), 'Condition');
  await annotate(theirs, b, itemsOf(lead, b));
  const files = [early, await sent(mine), await sent(theirs)];
  const results = [];
  for (const order of ['012', '210', '1021']) {
    const copy = copyOf(lead);
    const outcomes = [];
    for (const at of order) outcomes.push((await mergePackage(copy, files[at])).outcome);
    results.push({ outcomes: outcomes.join(), content: contentOf(copy), copy });
  }
  expect(results.map(({ outcomes }) => outcomes)).toEqual([
    'merged,merged,merged',
    'merged,merged,stale',
    'merged,stale,merged,known',
  ]);
  for (const { content } of results) expect(content).toEqual(results[0].content);
  const { copy } = results[0];
  await copy.compact(createJob());
  const before = snapshot(copy.path);
  expect((await mergePackage(copy, early)).outcome).toBe('stale');
  expect([labelsOf(copy, a, id), snapshot(copy.path)]).toEqual([['Condition'], before]);
});

test('work done in two places, or on an item since reassigned, is all kept', async () => {
  const lead = await planned();
  const mine = await opened(await packed(lead, a));
  const [id, moved] = itemsOf(lead, a);
  await annotate(lead, a, [id], 'Reason');
  await reassign(lead, a, ['annotator-d']);
  await annotate(mine, a, [id, moved], 'Place');
  const { message } = await mergePackage(lead, await sent(mine));
  expect(message).toMatch(/no longer assigned to annotator-a: 1 item.*both versions kept: 1 item/);
  expect([labelsOf(lead, a, id).sort(), labelsOf(lead, a, moved)]).toEqual([['Place', 'Reason'], ['Place']]);
});

test('a flag reaches the lead, the answer comes back, and a stale package cannot undo it', async () => {
  const lead = await planned();
  const first = await packed(lead, a);
  const mine = await opened(first);
  const [id] = itemsOf(lead, a);
  const said = (project) =>
    allExchanges(project).map(({ open, remarks }) => [open, ...remarks.map(({ text }) => text)]);
  await annotate(mine, a, [id], 'Time', { status: 'flagged', comment: 'Time?' });
  await mergePackage(lead, await sent(mine));
  expect(said(lead)).toEqual([[true, 'Time?']]);
  await addComment(lead, lead.items.head(id)!, { annotator: a, author: 'lead', text: 'Condition.' });
  await annotate(mine, a, [id], 'Reason', { status: 'flagged', comment: 'Time?' });
  await mergePackage(mine, await packed(lead, a));
  expect([said(mine), labelsOf(mine, a, id)]).toEqual([[[false, 'Time?', 'Condition.']], ['Reason']]);
  expect((await mergePackage(mine, first)).outcome).toBe('stale');
  await addComment(mine, mine.items.head(id)!, { annotator: a, author: a, text: 'Why?' });
  await mergePackage(lead, await sent(mine));
  expect(said(lead)).toEqual([[true, 'Time?', 'Condition.', 'Why?']]);
  expect(allExchanges(await opened(await packed(lead, b)))).toEqual([]);
});

test('a second question and its answer follow the first answer, and each package announces its answers', async () => {
  const lead = await planned();
  const mine = await opened(await packed(lead, a));
  const [id] = itemsOf(lead, a);
  for (const round of [1, 2]) {
    await annotate(mine, a, [id], 'Time', { status: 'flagged', comment: `Q${round}` });
    await mergePackage(lead, await sent(mine));
    await addComment(lead, lead.items.head(id)!, { annotator: a, author: 'lead', text: `A${round}` });
    expect((await mergePackage(mine, await packed(lead, a))).message).toContain('has sent 1 answer;');
  }
  for (const project of [lead, mine])
    expect(allExchanges(project)[0].remarks.map(({ text }) => text)).toEqual(['Q1', 'A1', 'Q2', 'A2']);
  expect((await mergePackage(mine, await packed(lead, a))).message).not.toContain('answer');
});

test('trees of a practice file are named and left out, even under an id of the project, and the rest merges', async () => {
  const lead = await planned();
  const mine = await opened(await packed(lead, a));
  const [id, later] = itemsOf(lead, a);
  const others = itemsOf(lead, b).find((item) => !itemsOf(lead, a).includes(item))!;
  await addItems(mine, [labelled('practice').item, labelled(others).item]);
  await annotate(mine, a, [id, 'practice', others], 'Place');
  expect(await mergePackage(lead, await sent(mine))).toMatchObject({
    outcome: 'merged',
    message: expect.stringContaining(
      `1 item, 0 comments. Left out, as never handed to ${a}: 2 items (practice, ${others}).`,
    ),
    leftOut: ['practice', others],
  });
  await annotate(mine, a, [later], 'Reason');
  const file = await sent(mine);
  expect([(await mergePackage(lead, file)).outcome, (await mergePackage(lead, file)).outcome]).toEqual([
    'merged',
    'known',
  ]);
  expect([id, later, others].map((item) => labelsOf(lead, a, item))).toEqual([['Place'], ['Reason'], []]);
});

test('work under another name is named when sending back, and goes along once adopted', async () => {
  const lead = await planned();
  const mine = await opened(await packed(lead, a));
  const [first, second] = itemsOf(lead, a);
  await annotate(mine, a, [first], 'Place');
  await annotate(mine, 'guest', [second], 'Reason');
  const leftOut = [{ name: 'guest', items: [second] }];
  expect(await packReturn(mine, scratch())).toMatchObject({ items: 1, leftOut });
  await adoptWork(mine, ['guest']);
  const { path, ...rest } = await packReturn(mine, scratch());
  await mergePackage(lead, path);
  expect([rest, labelsOf(lead, a, second)]).toEqual([{ annotator: a, items: 2 }, ['Reason']]);
  await annotate(mine, 'guest', [second], 'Manner');
  expect(await packReturn(mine, scratch())).toMatchObject({ items: 2, leftOut });
});

test('somebody whose items were all reassigned gets one more package, which says so', async () => {
  const lead = await planned();
  const mine = await opened(await packed(lead, a));
  await reassign(lead, a, ['annotator-d']);
  expect(recipientsOf(lead)).toContain(a);
  expect((await mergePackage(mine, await packed(lead, a))).message).toContain(
    'No longer assigned to you: 6 items. You have no items now',
  );
  expect(recipientsOf(lead)).not.toContain(a);
});

test('packages that exist are replaced only once that is confirmed, and a refusal uses up no number', async () => {
  const lead = await planned();
  const order = { out: scratch(), annotators: [], precedents: true, replace: false };
  await packWork(lead, order);
  const before = snapshot(order.out);
  await expect(packWork(lead, order)).rejects.toThrow(Unconfirmed);
  expect(snapshot(order.out)).toEqual(before);
  const written = await packWork(lead, { ...order, replace: true });
  expect(written.map(({ path }) => readPackage(path).number)).toEqual([2, 2, 2]);
});

test('a foreign or damaged package is named, and changes nothing', async () => {
  const lead = await planned();
  const out = await packed(lead, a);
  const mine = await opened(out);
  await annotate(mine, a, itemsOf(lead, a));
  const good = await sent(mine);
  const [bytes, pack, before] = [readFileSync(good), readPackage(good), snapshot(lead.path)];
  const file = (content) => join(scratch({ 'x.cwpack': content }), 'x.cwpack');
  const rezipped = (files) => file(zipSync({ ...unzipSync(bytes), ...files }));
  const repacked = async (changes) => {
    const path = file('');
    await writePackage(path, { ...pack, ...changes });
    return path;
  };
  const [own, ...rest] = pack.trees;
  const revised = (changes) => repacked({ trees: [...rest, { ...own, revision: { ...own.revision, ...changes } }] });
  const oversized = Buffer.from(zipSync(unzipSync(bytes), { level: 0 }));
  oversized.writeUInt32LE(2 ** 30, oversized.indexOf('PK\x01\x02') + 24);
  const cases = [
    [out, 'foreign', 'went out to annotator-a'],
    [await repacked({ project: { id: 'other', name: 'Other' } }), 'foreign', 'another project, “Other”'],
    [await repacked({ annotator: 'stranger' }), 'foreign', 'stranger is not in'],
    [file(bytes.subarray(0, -40)), 'damaged', 'cut short'],
    [file(''), 'damaged', 'no work package'],
    [file(oversized), 'damaged', 'limit of 256 MB'],
    [rezipped({ '../outside.txt': strToU8('x') }), 'damaged', '"../outside.txt"'],
    [rezipped({ 'trees.jsonl': strToU8('') }), 'damaged', 'trees.jsonl is not what was packed'],
    [await repacked({ trees: [...rest, { ...own, name: b }] }), 'damaged', "more than annotator-a's own"],
    [await repacked({ records: campaignOf(lead).rounds }), 'damaged', "more than annotator-a's own"],
    [await revised({ tree: { ...labelled('s').tree, nodes: [{ ranges: [[0, 2]] }] } }), 'damaged', 'in no clause'],
  ];
  for (const [path, outcome, cause] of cases)
    expect(await mergePackage(lead, path)).toEqual({ file: path, outcome, message: expect.stringContaining(cause) });
  expect(snapshot(lead.path)).toEqual(before);

  const path = file('');
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (at, flip) => {
      writeFileSync(
        path,
        bytes.map((byte, index) => (index === at ? byte ^ flip : byte)),
      );
      const read = inspect(path);
      expect('outcome' in read ? pack : read).toEqual(pack);
    }),
  );
});
