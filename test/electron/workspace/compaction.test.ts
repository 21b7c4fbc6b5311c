import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { headsOf, stepsFrom } from '../../../core/project/revision.ts';
import { createJob } from '../../../electron/workspace/jobs.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { clauseworks, home, scratch } from '../../support/cli.ts';
import { heads, logOf, mine, revision, started } from '../../support/project.ts';

const draft = { status: 'in-progress' };
const history = (project) => project.layer(mine.name).history('s1', 'clauses');

async function drafted() {
  const project = await started();
  await project.save(mine, [
    revision('d1', ['r1'], 'Place', draft),
    revision('d2', ['d1'], 'Reason', draft),
    revision('d3', ['d2'], 'Place', { ...draft, step: 'undo' }),
    revision('r2', ['d3'], 'Place'),
    revision('d4', ['r2'], 'Manner', draft),
  ]);
  return project;
}

test('keeps finished versions and the current draft, and undo steps between them', async () => {
  const project = await drafted();
  expect(await project.compact(createJob())).toBeGreaterThan(0);
  const kept = history(project);
  expect(kept.map(({ id }) => id)).toEqual(['r1', 'r2', 'd4']);
  expect(heads(project)).toEqual(['1[Manner 2]']);
  expect([stepsFrom(kept, headsOf(kept)[0]).undo!.id, stepsFrom(kept, kept[1]).undo!.id]).toEqual(['r2', 'r1']);
  await project.save(mine, [revision('r3', ['d4'], 'Result')]);
  expect(heads(new Project(project.path))).toEqual(['1[Result 2]']);
});

test('a forgotten draft that comes back from another copy makes no conflict', async () => {
  const project = await drafted();
  await project.compact(createJob());
  await project.save(mine, [revision('d1', ['r1'], 'Place', draft)]);
  expect(heads(project)).toEqual(['1[Manner 2]']);
});

test('the command leaves other installations’ logs alone, and a second run changes nothing', async () => {
  const project = await drafted();
  await project.close();
  const copy = join(scratch(), 'copy');
  cpSync(project.path, copy, { recursive: true });
  process.env.CLAUSEWORKS_HOME = scratch();
  const foreign = new Project(copy);
  process.env.CLAUSEWORKS_HOME = home;
  expect(await foreign.compact(createJob())).toBe(0);
  expect(clauseworks('compact', project.path).stdout).toMatch(/^[1-9][\d,]+ bytes freed/);
  expect(clauseworks('compact', project.path).stdout).toBe('0 bytes freed\n');
});

test('a damaged log is refused, so that the damaged line can still be mended', async () => {
  const project = await drafted();
  await project.close();
  appendFileSync(logOf(project), '{"item": "s1", "tas\n');
  const before = readFileSync(logOf(project));
  expect(clauseworks('compact', project.path).stderr).toMatch(/Nothing was compacted: layers.*:9: .*damaged/);
  expect(readFileSync(logOf(project))).toEqual(before);
});
