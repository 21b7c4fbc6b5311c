import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { explainFault } from '../../../electron/files/faults.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { bin, clauseworks, scratch } from '../../support/cli.ts';
import { sentence } from '../../support/notation.ts';
import { heads, logOf, mine, revision, started } from '../../support/project.ts';

const corpusOf = (size: number) => {
  const { item, tree } = sentence('We left | when it rained', '1[Time 2]');
  const lines = Array.from({ length: size }, (_, at) => JSON.stringify({ ...item, id: `s${at}`, clauses: tree }));
  return join(scratch({ 'c.hca': lines.join('\n') }), 'c.hca');
};
const filesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []);

/** Runs a command, and kills it as soon as something shows on the disk. Says whether it was still running. */
async function killedOnce(shows: () => boolean, ...args: string[]) {
  const child = spawn(process.execPath, [bin, ...args], { stdio: 'ignore' });
  const exited = once(child, 'exit');
  while (child.exitCode === null && !shows()) await setTimeout(1);
  child.kill('SIGKILL');
  return (await exited)[1] === 'SIGKILL';
}

test('an import that is killed leaves a sound project, and running it again completes it', async () => {
  const [source, project] = [corpusOf(8000), join(scratch(), 'p')];
  const hasTrees = () =>
    filesIn(join(project, 'layers')).some((log) => log.endsWith('.jsonl') && statSync(log).size > 10_000);
  expect(await killedOnce(hasTrees, 'import', project, source)).toBe(true);
  const cut = new Project(project);
  expect([cut.damage, cut.items.heads.length < 8000]).toEqual([[], true]);
  expect(clauseworks('import', project, source).status).toBe(0);
  const whole = new Project(project);
  expect([whole.items.heads.length, whole.layer('imported').counts.clauses]).toEqual([8000, 8000]);
  expect(whole.items.heads.filter(({ id }) => whole.layer('imported').headIds(id, 'clauses').length !== 1)).toEqual([]);
});

test('a compaction that is killed loses nothing, and the next one clears up after it', async () => {
  const project = await started();
  const comment = '雨'.repeat(3000);
  const chain = Array.from({ length: 4000 }, (_, at) =>
    revision(`r${at + 2}`, [`r${at + 1}`], 'Place', { comment, status: at === 0 ? 'in-progress' : 'edited' }),
  );
  await project.save(mine, chain);
  await project.close();
  const logs = () => filesIn(join(project.path, 'layers'));
  const length = () => new Project(project.path).layer(mine.name).history('s1', 'clauses').length;
  expect(await killedOnce(() => logs().length > 1, 'compact', project.path)).toBe(true);
  expect([length(), logs().length]).toEqual([4001, 2]);
  expect(clauseworks('compact', project.path).status).toBe(0);
  expect([length(), logs().length, heads(new Project(project.path))]).toEqual([4000, 1, ['1[Place 2]']]);
});

test('damage among an item’s tokens costs an export that item only', () => {
  const project = join(scratch(), 'p');
  clauseworks('import', project, corpusOf(2));
  const [log] = filesIn(join(project, 'items'));
  writeFileSync(log, readFileSync(log, 'utf8').replace('"tokens":[[', '"tokens":[?'));
  expect(clauseworks('export', project, '--layer', 'imported', '--to', 'text')).toMatchObject({
    status: 1,
    stdout: 'We left when it rained\n',
    stderr: expect.stringMatching(/s0 is left out: .* damaged line .*restore/),
  });
});

test('a save that fills the disk half-way is taken back, and succeeds once there is room', async () => {
  const project = await started();
  const before = readFileSync(logOf(project));
  const file = await open(logOf(project));
  const handles = Object.getPrototypeOf(file);
  await file.close();
  const { write } = handles;
  vi.spyOn(handles, 'write')
    .mockImplementationOnce(function (bytes, from, length, position) {
      return write.call(this, bytes, from, length - 20, position);
    })
    .mockRejectedValueOnce(Object.assign(new Error(), { code: 'ENOSPC' }));
  const save = () => project.save(mine, [revision('r2', ['r1'], 'Place'), revision('r3', ['r2'], 'Reason')]);
  expect(await save().catch(explainFault)).toBe('the disk is full; free some space');
  expect([readFileSync(logOf(project)), heads(project)]).toEqual([before, ['1[Time 2]']]);
  expect(await save()).toBe(2);
  expect(heads(new Project(project.path))).toEqual(['1[Reason 2]']);
});

test.skipIf(process.platform !== 'linux')('an export to a full disk says so', () => {
  const { status, stderr } = clauseworks('convert', corpusOf(1), '--to', 'hca', '-o', '/dev/full');
  expect([status, stderr]).toEqual([1, expect.stringContaining('the disk is full; free some space')]);
});

test.skipIf(process.platform === 'win32')(
  'a read-only project opens, and a save says why it fails and succeeds later',
  async () => {
    const first = await started();
    await first.close();
    const project = new Project(first.path);
    for (const folder of [dirname(project.path), dirname(dirname(project.path))]) chmodSync(folder, 0o755);
    chmodSync(dirname(logOf(project)), 0o555);
    // Nothing is read-only for root.
    const root = process.geteuid!() === 0;
    if (root) process.seteuid!(65534);
    const save = () => project.save(mine, [revision('r2', ['r1'], 'Place')]);
    const cause = await save().then(() => 'saved', explainFault);
    if (root) process.seteuid!(0);
    expect([cause, heads(project)]).toEqual([expect.stringContaining('permission is denied'), ['1[Time 2]']]);
    chmodSync(dirname(logOf(project)), 0o755);
    await save();
    expect(heads(new Project(project.path))).toEqual(['1[Place 2]']);
  },
);
