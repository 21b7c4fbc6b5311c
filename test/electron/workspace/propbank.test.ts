import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { createTar } from 'nanotar';
import { beforeEach, expect, test, vi } from 'vitest';
import { createJob } from '../../../electron/workspace/jobs.ts';
import { choosePropBank, storedPropBank } from '../../../electron/workspace/propbank.ts';
import { scratch } from '../../support/cli.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus } from '../../support/data.ts';

const xml =
  '\uFEFF<frameset>\r\n<roleset id="give_up.07" name="quit"><role descr="a/b" n="0"/></example></roleset></frameset>';
const frames = [{ concept: 'give-up-07', meaning: 'quit', aliases: [], roles: { ARG0: 'a/b' } }];
const choose = (path: string | null) => choosePropBank(path, createJob());

beforeEach(() => {
  vi.stubEnv('CLAUSEWORKS_HOME', join(scratch(), 'home'));
  return () => vi.unstubAllEnvs();
});

test('a folder, a zip and a tarball give the same frames, which are kept until they are forgotten', async () => {
  const folder = scratch({ 'give.XML': xml });
  const data = readFileSync(join(folder, 'give.XML'));
  const archives = scratch({
    'a.zip': zipSync({ 'main/frames/give.xml': new Uint8Array(data) }),
    'a.tgz': gzipSync(createTar([{ name: 'frames/give.xml', data: new Uint8Array(data) }])),
  });
  for (const source of [folder, join(archives, 'a.zip'), join(archives, 'a.tgz')]) {
    expect(await choose(source)).toEqual({ propBank: { source, frames }, unread: [] });
    expect(storedPropBank()).toEqual({ source, frames });
  }
  await choose(null);
  expect(storedPropBank()).toBeNull();
});

test('a wrong choice is explained, and leaves the frames as they were', async () => {
  const folder = scratch({ 'give.xml': xml, 'other.xml': '<html/>' });
  expect((await choose(folder)).unread).toEqual(['other.xml']);
  writeFileSync(join(folder, 'notes.gz'), 'plain');
  await expect(choose(join(folder, 'notes.gz'))).rejects.toThrow('cannot be read as a .tar.gz or .zip archive');
  await expect(choose(scratch())).rejects.toThrow('holds no PropBank frame files');
  await expect(choose(join(folder, 'absent'))).rejects.toThrow('There is no file or folder');
  expect(storedPropBank()?.frames).toEqual(frames);
});

withCorpora('the published frames', () => {
  test('are all read, with the rolesets of AMR', async () => {
    const { propBank, unread } = await choose(corpus('propbank/frames.tar.gz'));
    const frame = (concept: string) => propBank!.frames.find((own) => own.concept === concept);
    expect(unread).toEqual([]);
    expect(frame('abandon-01')?.roles).toEqual({
      ARG0: 'abandoner',
      ARG1: 'entity left behind',
      ARG2: 'attribute of arg1',
    });
    expect(frame('be-destined-for-91')?.roles).toEqual({ ARG1: 'entity', ARG2: 'destination' });
  });
});
