/** Files that go with another, and corpora in subfolders. */
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeText } from '../../../core/formats/in-memory.ts';
import { formatNamed } from '../../../core/formats/table.ts';
import { writeEntries } from '../../../electron/files/output.ts';
import { diskContext } from '../../../electron/files/source.ts';
import { ConversionRun } from '../../../electron/workspace/conversion.ts';
import { createJob } from '../../../electron/workspace/jobs.ts';
import { projectOf, snapshot } from '../../support/campaign.ts';
import { clauseworks, scratch } from '../../support/cli.ts';
import { readPath } from '../../support/data.ts';
import { discourse } from '../../support/discourse.ts';

const { entry } = discourse('We dig | to plant .', '0 1:enablement');
const write = (format: string, out: string, own = entry, replace = true) =>
  writeEntries([own], formatNamed(format)!, out, { ...diskContext({}, () => {}), replace });
const namesIn = (folder: string) => Object.keys(snapshot(folder)).map((path) => path.replaceAll('\\', '/'));

describe('a .rels', () => {
  test('comes with its .conllu and .tok, and their folder is read as one corpus', async () => {
    const folder = scratch();
    await write('rels', join(folder, 'dev.rels'));
    expect(namesIn(folder)).toEqual(['dev.conllu', 'dev.rels', 'dev.tok']);
    expect(readPath(folder).entries.map(({ item }) => item.text)).toEqual([entry.item.text]);
    const other = discourse('We sow | and reap .', '0 1:joint').entry;
    await expect(write('rels', join(folder, 'dev.rels'), other, false)).rejects.toThrow();
    await write('rels', join(folder, 'dev.rels'), other);
    expect(readPath(folder).entries.map(({ item }) => item.text)).toEqual([other.item.text]);
  });

  test('never takes the place of a .conllu that is somebody else’s', async () => {
    const folder = scratch({ 'dev.conllu': 'mine' });
    await expect(write('rels', join(folder, 'dev.rels'))).rejects.toThrow('would write over');
    expect(snapshot(folder)).toEqual({ 'dev.conllu': 'mine' });
  });
});

test('a tree that rs3 cannot hold leaves no empty file', async () => {
  const folder = scratch();
  const written = await write('rs3', join(folder, 'd.rs3'), discourse('A | B | C | D', '3:a 4:a 0 3:a').entry);
  expect([written, readdirSync(folder)]).toEqual([{ ids: [], leftOut: 1 }, []]);
});

describe('keeping folders', () => {
  function corpus() {
    const folder = join(scratch(), 'corpus');
    for (const path of ['a.dep', 'train/a.dep', 'train/b.dep', 'dev/gold/a.dep']) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), writeText([entry], { format: 'dep' }).text);
    }
    return folder;
  }
  const kept = ['a.rs3', 'dev/gold/a.rs3', 'train/a.rs3', 'train/b.rs3'];

  test('documents lie as they lay, and a second run does not read the first one’s output', () => {
    const folder = corpus();
    symlinkSync(folder, join(folder, 'train', 'loop'), 'junction');
    for (let run = 0; run < 2; run++) {
      const { status } = clauseworks('convert', folder, '--keep-folders', '--to', 'rs3', '-o', join(folder, 'out'));
      expect([status, namesIn(join(folder, 'out'))]).toEqual([0, kept]);
    }
  });

  test('in the app, a folder becomes a file where the format has many documents in one', async () => {
    const [project, path] = [await projectOf(0), join(scratch(), 'out')];
    const run = new ConversionRun(project, { paths: [corpus()], keepFolders: true, encoding: 'UTF-8', choices: {} });
    expect(await run.write({ format: 'csv', path }, createJob())).toBe(4);
    expect(namesIn(path)).toEqual(['corpus.csv', 'dev/gold.csv', 'train.csv']);
    expect(readFileSync(join(path, 'train.csv'), 'utf8').match(/^\w(?=,,discourse)/gm)).toEqual(['a', 'a', 'b', 'b']);
    await project.close();
  });
});
