import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { datasetCard } from '../../../../core/team/dataset-card.ts';
import { diskContext } from '../../../../electron/files/source.ts';
import { release, verifyRelease } from '../../../../electron/workspace/team/release.ts';
import { labelled, projectOf, saveTrees } from '../../../support/campaign.ts';
import { scratch } from '../../../support/cli.ts';
import { discourse } from '../../../support/discourse.ts';
import { addItems } from '../../../support/project.ts';

async function released(format: string) {
  const project = await projectOf(0);
  const { entry, tree } = discourse('𠮷下雨， | 我们不走。', '2:条件 0');
  const sentence = labelled('s1');
  await addItems(project, [{ ...sentence.item, fields: { genre: 'diary' } }, entry.item]);
  await saveTrees(project, 'gold', [sentence, { item: entry.item, tree }], { kind: 'gold' });
  const path = join(scratch(), 'out');
  const order = { path, format, name: '1.0', shares: [1, 0, 0], seed: 1, layers: [] };
  await release(
    project,
    order,
    diskContext({}, () => {}),
  );
  await project.close();
  const card = readFileSync(join(path, 'README.md'), 'utf8');
  const file = /path: "(.*)"/.exec(card)![1];
  const lines = readFileSync(join(path, file), 'utf8').trimEnd().split('\n');
  return { path, card, records: lines.map((line) => JSON.parse(line)) };
}
const featuresOf = (card: string) => [...card.matchAll(/^ {2}- name: "(.*)"/gm)].map(([, name]) => name);

test('a release has records of one shape, which its card declares, and the card may be edited', async () => {
  const { path, card, records } = await released('hca');
  expect(card).toContain('language: [en, zh]');
  expect(records.map(Object.keys)).toEqual([featuresOf(card), featuresOf(card)]);
  expect(records).toMatchObject([
    {
      id: 's1',
      tokens: ['we', 'read', 's1', 'when', 'it', 'rains'],
      clauses: [{ head: 0 }, { text: 'when it rains', head: 1, label: 'Time', marker: 'when' }],
      units: [],
      metadata: { genre: 'diary' },
    },
    {
      id: 'd',
      clauses: [],
      units: [{ head: 2, spans: [{ start: 0, end: 4 }] }, { head: 0 }],
      metadata: { genre: null },
    },
  ]);
  appendFileSync(join(path, 'README.md'), 'CC BY 4.0\n');
  appendFileSync(join(path, 'dataset/train.jsonl'), '{}\n');
  const changed: string[] = [];
  await verifyRelease(path, ({ file }) => changed.push(file!));
  expect(changed).toEqual([join(path, 'dataset/train.jsonl')]);
});

test('the records of a stand-off release have offsets, and neither words nor fields', async () => {
  const { card, records } = await released('standoff');
  expect(records.map(Object.keys)).toEqual([featuresOf(card), featuresOf(card)]);
  expect(records[0].clauses[1]).toMatchObject({ label: 'Time', spans: [{ start: 11, end: 24 }] });
  expect(card + JSON.stringify(records)).not.toMatch(/rains|when|下雨|diary/);
});

test('names stay text in a card, and splits get names that datasets allows', () => {
  const card = datasetCard({
    project: 'a: "b"\n---\n<i>',
    name: '1',
    format: 'hca',
    checksum: '0',
    languages: ['en'],
    shape: { tasks: ['clauses'], fields: [], hasText: true },
    splits: [
      ['dev-a', 999],
      ['dev_a', 1],
      ['all', 1],
      ['test', 0],
    ],
    files: [],
  });
  expect(card.match(/^---$/gm)).toHaveLength(2);
  expect(card).toContain('\\<i\\>');
  expect(card).toContain('size_categories: [1K<n<10K]');
  expect(card.match(/(?<=split: ").*(?=")/g)).toEqual(['dev_a', 'dev_a_', 'all_']);
});
