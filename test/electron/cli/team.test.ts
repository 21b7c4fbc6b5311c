import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, readdirSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Project } from '../../../electron/workspace/project.ts';
import { readPackage } from '../../../electron/workspace/team/archive.ts';
import { mergePackage, projectFor } from '../../../electron/workspace/team/merging.ts';
import { packReturn, packWork } from '../../../electron/workspace/team/packing.ts';
import { annotate, itemsOf, labelsOf, planned, projectOf, saveTrees, snapshot, team } from '../../support/campaign.ts';
import { bin, clauseworks, scratch } from '../../support/cli.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus, readPath } from '../../support/data.ts';
import { discourse } from '../../support/discourse.ts';
import { sentence } from '../../support/notation.ts';
import { addItems } from '../../support/project.ts';

const [a, b] = team;
const json = (...args) => JSON.parse(clauseworks(...args, '--json').stdout);

test('a campaign from plan to release on the command line', async () => {
  const [lead, folder] = [await projectOf(6), scratch()];
  await lead.close();
  const at = (...parts) => join(folder, ...parts);
  expect(clauseworks('plan', lead.path, '--annotators', `${a},${b}`, '--rounds', '50,60')).toMatchObject({ status: 2 });
  expect(
    json('plan', lead.path, '--annotators', `${a}, =${b}`, '--rounds', '100%', '--double', '100').assignments,
  ).toHaveLength(12);
  expect(clauseworks('pack', lead.path, '-o', at('out')).stdout).toContain('6 items');
  for (const [name, file] of [
    [a, `corpus-${a}`],
    [`=${b}`, `corpus-_${b}`],
  ]) {
    expect(clauseworks('merge', at(file), at('out', `${file}.cwpack`)).status).toBe(0);
    const mine = new Project(at(file));
    await annotate(mine, name, itemsOf(mine, name));
    if (name === a) await annotate(mine, name, ['s1'], 'Condition', { comment: 'Unsure' });
    await mine.close();
    clauseworks('pack', at(file), '-o', at('back'));
  }
  appendFileSync(at('back', 'bad.cwpack'), 'no zip');
  const merged = clauseworks('merge', lead.path, at('back'));
  expect([merged.status, merged.stderr, merged.stdout.match(/Merged/g)]).toEqual([
    1,
    expect.stringMatching(/bad.cwpack: error: .*damaged/),
    ['Merged', 'Merged'],
  ]);
  clauseworks('comment', lead.path, 's1', 'It is.');
  expect(clauseworks('comment', lead.path).stdout).toBe(`s1 (${a}, answered)\n  ${a}: Unsure\n  lead: It is.\n`);
  expect(clauseworks('agree', lead.path, '--format', 'csv').stdout).toContain(
    `"'=${b}, ${a}",6,0,100.0,100.0,100.0,100.0,100.0,91.7,91.7,`,
  );

  expect(json('adjudicate', lead.path, '--identical')).toMatchObject({ settled: 5, differing: ['s1'] });
  expect(clauseworks('adjudicate', lead.path, 's1').stdout).toContain(
    `2 ${a}: when it rains: Condition, on “we read s1”`,
  );
  clauseworks('adjudicate', lead.path, 's1', '--choose', '2');
  expect(clauseworks('search', lead.path, '--relation', 'condition').stdout).toBe(
    `s1\tgold, ${a}\tCondition\twhen\twe read s1 [when it rains]\n`,
  );

  const release = (name, ...flags) =>
    clauseworks(
      'release',
      lead.path,
      '-o',
      at(name),
      '--to',
      'hca-features',
      '--splits',
      '4/1/1',
      '--name',
      '1.0',
      ...flags,
    );
  expect(release('first').stdout).toMatch(/4 items in train, 1 item in (dev|test), 1 item in/);
  expect([release('first').status, release('again').status, snapshot(at('again'))]).toEqual([
    2,
    0,
    snapshot(at('first')),
  ]);
  expect(readPath(at('first', 'data')).entries).toHaveLength(6);
  clauseworks('search', lead.path, '--layer', 'gold', '--relation', 'Time', '--relabel', 'Reason', '--apply');
  expect([release('changed').stderr, existsSync(at('changed'))]).toEqual([
    expect.stringContaining('another name'),
    false,
  ]);
  appendFileSync(at('first', 'splits.csv'), 'x');
  expect(clauseworks('release', at('first'), '--verify')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('splits.csv: error'),
  });
});

test('a stand-off release has no text, and comes back from a copy with other ids and tokens', async () => {
  const project = await projectOf(0);
  const kiln = sentence('The well @-@ known kiln 𠮷 -LRB- ours -RRB- cracked | when/S it cooled .', '1[Time 2]', 'k');
  const { entry, tree } = discourse('如果下雨， | 我们不走。', '2:条件 0');
  const document = {
    item: entry.item,
    tree: { ...tree, units: [{ ...tree.units[0], connective: '如果' }, tree.units[1]] },
  };
  const lost = sentence('Unlicensed words', '', 'lost');
  await addItems(project, [{ ...kiln.item, meta: { note: 'kiln' } }, document.item, lost.item]);
  await saveTrees(project, 'gold', [kiln, document, lost], { kind: 'gold', comment: 'kiln' });
  await project.close();
  const folder = scratch({
    'a.txt': '\ufeffThe well-known kiln 𠮷 (ours) cracked when it cooled.\r\n',
    'b.txt': '如果下雨，我们不走。',
  });
  const [out, restored] = [join(folder, 'out'), join(folder, 'restored')];
  expect(clauseworks('release', project.path, '--standoff', '-o', out).status).toBe(0);
  expect(JSON.stringify(snapshot(out))).not.toMatch(/kiln|cooled|如果|下雨|Unlicensed/);
  const { status, stderr } = clauseworks(
    'release',
    out,
    '--restore',
    join(folder, 'a.txt'),
    join(folder, 'b.txt'),
    '-o',
    restored,
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('lost: none of the texts')]);
  const entries = readPath(restored).entries.sort((x, y) => x.item.id.localeCompare(y.item.id));
  expect(entries.map(({ item, trees }) => ({ item, tree: trees.clauses ?? trees.discourse }))).toEqual([
    document,
    kiln,
  ]);
});

test('SIGKILL during a merge loses nothing, and merging again completes it', async () => {
  const lead = await planned(6000);
  const [{ path }] = await packWork(lead, { out: scratch(), annotators: [a], precedents: false });
  const [mine, ids] = [await projectFor(readPackage(path), join(scratch(), 'mine')), itemsOf(lead, a)];
  await mergePackage(mine, path);
  await annotate(mine, a, ids, 'Reason', { status: 'in-progress' });
  await annotate(mine, a, ids, 'Place');
  await annotate(lead, b, ['s0'], 'Manner');
  const file = (await packReturn(mine, scratch())).path;
  await Promise.all([lead.close(), mine.close()]);

  // The kill follows the first batch. A merge that outruns it shows nothing, so that is tried again on a fresh copy.
  const killed = async () => {
    const copy = join(scratch(), 'lead');
    cpSync(lead.path, copy, { recursive: true });
    const [layers, old] = [join(copy, 'layers'), readdirSync(join(copy, 'layers'))];
    const child = spawn(process.execPath, [bin, 'merge', copy, file], { stdio: 'ignore' });
    const watcher = watch(layers, (_, name) => {
      const size = statSync(join(layers, name!), { throwIfNoEntry: false })?.size ?? 0;
      if (!old.includes(name!) && size > 1000) child.kill('SIGKILL');
    });
    await once(child, 'exit');
    watcher.close();
    const project = new Project(copy);
    return project.layer(a).done < ids.length ? project : killed();
  };
  const cut = await killed();
  expect(labelsOf(cut, b, 's0')).toEqual(['Manner']);
  await cut.close();
  expect(clauseworks('merge', cut.path, file)).toMatchObject({ status: 0, stderr: '' });
  const whole = new Project(cut.path);
  expect([whole.damage, ids.filter((id) => labelsOf(whole, a, id).join() !== 'Place')]).toEqual([[], []]);
  expect(ids.every((id) => whole.layer(a).history(id, 'clauses').length === 2)).toBe(true);
});

withCorpora('real second annotators', () => {
  test.each([
    ['SciDTB', 'scidtb/dev/gold', 'scidtb/dev/second_annotate'],
    ['GCDT', 'gcdt/data/rs3/test', 'gcdt/data/rs3/double'],
  ])('agree on %s gives what score gives on the files', (_, first, second) => {
    const project = join(scratch(), 'p');
    clauseworks('import', project, corpus(first), '--layer', 'first');
    clauseworks('import', project, corpus(second), '--layer', 'second');
    const [{ discourse: agreed }, scored] = [json('agree', project), json('score', corpus(first), corpus(second))];
    expect([agreed.items, agreed.uas, agreed.las]).toEqual([scored.items, scored.uas, scored.las]);
    expect(agreed.intervals.kappa[0]).toBeLessThan(agreed.kappa);
  });
});
