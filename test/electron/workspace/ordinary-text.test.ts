import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { abbreviationsOf, saveAbbreviations } from '../../../electron/workspace/abbreviations.ts';
import { importFiles } from '../../../electron/workspace/import.ts';
import { textTest } from '../../../electron/workspace/text-search.ts';
import { scratch } from '../../support/cli.ts';
import { fixture } from '../../support/data.ts';
import { started } from '../../support/project.ts';

const imported = (project, path) => importFiles(project, { paths: [path], choices: {} }, () => {});

test.each([
  ['soft-hyphen.txt', 'They cooperate.', ['cooperate', 'co\u00adoperate', '/\\bcooperate\\b/']],
  [
    'decomposed-accents.txt',
    'He went to the café because Zoë was there.',
    ['zoë', 'cafe\u0301', '/caf. b/', '/Zoe\u0308/'],
  ],
])('%s joins its clean spelling, and is found by it', async (name, clean, queries) => {
  const project = await started();
  await imported(project, fixture('cases', name));
  expect(await imported(project, join(scratch({ 'clean.txt': clean }), 'clean.txt'))).toMatchObject({
    added: 0,
    joined: 1,
  });
  for (const query of queries) expect(project.items.heads.filter(textTest(project, query)), query).toHaveLength(1);
});

test('abbreviations come from a file as people save it, and no rival list is lost', async () => {
  const project = await started();
  writeFileSync(join(project.path, 'abbreviations.txt'), '\uFEFFInsp\r\n\r\n Supt., Insp.\r\n');
  const { abbreviations, heads: seen } = abbreviationsOf(project);
  expect(abbreviations).toEqual(['Insp.', 'Supt.']);
  await saveAbbreviations(project, 'Det.', { seen });
  await saveAbbreviations(project, 'Cmdt.', { seen });
  expect(abbreviationsOf(project).abbreviations.toSorted()).toEqual(['Cmdt.', 'Det.']);
  await saveAbbreviations(project, '');
  expect(abbreviationsOf(project).abbreviations).toEqual([]);
});
