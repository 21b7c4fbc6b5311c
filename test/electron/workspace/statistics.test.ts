import { join } from 'node:path';
import { expect, test } from 'vitest';
import { statisticsHandlers } from '../../../electron/workspace/calls/statistics.ts';
import { importFiles } from '../../../electron/workspace/import.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { home, scratch } from '../../support/cli.ts';

process.env.CLAUSEWORKS_HOME = home;

test('two layers differ where their graphs do, however those are written', async () => {
  const file = (first, second) =>
    `# ::id a\n# ::snt Birds sing\n${first}\n\n# ::id b\n# ::snt Leaves fall\n${second}\n`;
  const folder = scratch({
    'gold.amr': file('(s / sing-01 :ARG0 (b / bird))', '(f / fall-01 :ARG1 (l / leaf))'),
    'parser.amr': file('(x / sing-01 :ARG0 (y / bird))', '(f / fall-01 :ARG0 (l / leaf))'),
  });
  const project = await Project.openOrCreate(join(scratch(), 'p'));
  for (const layer of ['gold', 'parser'])
    await importFiles(project, { paths: [join(folder, `${layer}.amr`)], choices: {}, layer }, () => {});
  const calls = statisticsHandlers({ project, annotator: 'annotator-1' });
  const { differing, tables } = await calls.layerScores({ gold: 'gold', predicted: 'parser' });
  expect(differing).toEqual(['b']);
  expect(JSON.stringify(tables)).toMatch(/smatch/i);
  expect((await calls.layerStatistics({ layer: 'parser' })).tables[0].rows).toEqual([['amr', 2, 4, 2, 0]]);
});
