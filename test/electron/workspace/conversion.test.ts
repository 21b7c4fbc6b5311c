import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ConversionRun } from '../../../electron/workspace/conversion.ts';
import { createJob } from '../../../electron/workspace/jobs.ts';
import { projectOf, saveTrees } from '../../support/campaign.ts';
import { scratch } from '../../support/cli.ts';
import { discourse } from '../../support/discourse.ts';
import { addItems } from '../../support/project.ts';

test('converted sentences go to files, and stay out of the project with a reason', async () => {
  const [project, layer, path] = [await projectOf(2), 'silver-dependency', join(scratch(), 'out')];
  const start = () => new ConversionRun(project, { paths: [], layer, encoding: 'UTF-8', choices: {} });
  await expect(start().write({ layer: 'converted' }, createJob())).rejects.toThrow('2 sentences not added');
  expect(project.layers.get('converted')).toBeUndefined();
  await start().write({ format: 'dep', path }, createJob());
  expect(readdirSync(path)).toHaveLength(2);

  const { entry, tree } = discourse('One. | Two.', '0 1:joint');
  await addItems(project, [entry.item]);
  await saveTrees(project, layer, [{ item: entry.item, tree }], { kind: 'silver' });
  const run = start();
  expect(await run.write({ layer: 'converted' }, createJob())).toBe(1);
  expect(run.finish().diagnostics.shown).toMatchObject([{ message: expect.stringContaining('2 sentences') }]);
  expect(project.layer('converted').status('s0', 'discourse')).toBeUndefined();
  await project.close();
});
