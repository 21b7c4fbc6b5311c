import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rulingsOf, rulingsToPack, ruleOn, takeInRulings } from '../../../electron/workspace/study/rulings.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { home, scratch } from '../../support/cli.ts';

process.env.CLAUSEWORKS_HOME = home;

const fresh = () => Project.openOrCreate(join(scratch(), 'p'));
const time = { framework: 'amr', relation: 'Condition', edge: ':time' } as const;

test('a ruling, and its withdrawal, reach an annotator', async () => {
  const [lead, annotator] = [await fresh(), await fresh()];
  expect(rulingsToPack(lead)).toEqual({});
  await ruleOn(lead, { ...time, edge: 'time', agrees: true });
  await takeInRulings(annotator, rulingsToPack(lead));
  expect(rulingsOf(annotator)).toEqual([{ ...time, agrees: true }]);
  await ruleOn(lead, time);
  await takeInRulings(annotator, rulingsToPack(lead));
  expect(rulingsOf(annotator)).toEqual([]);
});

test('rulings are read as a spreadsheet saves them, and a bad row is named', async () => {
  const project = await fresh();
  const path = join(project.path, 'edge-agreement.csv');
  writeFileSync(path, '\ufeffOur rulings\r\nFramework;Relation;Edge;Agrees\r\n\r\nAMR; condition ;:time;Yes\r\n');
  expect(rulingsOf(project)).toEqual([{ ...time, agrees: true }]);
  writeFileSync(path, 'amr,Conditon,:time,yes\n');
  expect(() => rulingsOf(project)).toThrow('“Conditon” is no relation');
});
