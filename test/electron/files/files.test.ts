import { execFileSync } from 'node:child_process';
import { chmodSync, lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { readText } from '../../../core/index.ts';
import { writeWhole } from '../../../electron/files/output.ts';
import { diskContext, filesAt, fileSource } from '../../../electron/files/source.ts';
import { bin, scratch } from '../../support/cli.ts';
import { fixture } from '../../support/data.ts';

const saved = (bytes) => join(scratch({ 'x.txt': bytes }), 'x.txt');
const marked = '\uFEFF下雨\r\nrain';

test.each([
  ['UTF-16LE', Buffer.from(marked, 'utf16le'), 'utf-8'],
  ['UTF-16BE', Buffer.from(marked, 'utf16le').swap16(), 'utf-16'],
  ['UTF-8', Buffer.from(marked), 'gb18030'],
])('a byte order mark tells that a file is %s', (_, bytes, asked) => {
  const source = fileSource(saved(bytes), asked);
  expect([source.text(), [...source.lines()]]).toEqual(['下雨\r\nrain', ['下雨', 'rain']]);
});

test('a byte of another encoding is named by its line', () => {
  const source = fileSource(saved(Buffer.from('tea\nmilk\ncafé au lait\nend', 'latin1')));
  expect(() => [...source.lines()]).toThrow(expect.objectContaining({ line: 3 }));
});

test('windows-1252 keeps its curly quotes, whether a file is read whole or by lines', () => {
  const source = fileSource(saved(Uint8Array.of(0x93, 0x61, 0x92, 0x94, 0x80)), 'windows-1252');
  expect([source.text(), ...source.lines()]).toEqual(['“a’”€', '“a’”€']);
});

test('a UTF-8 file that is read in another encoding is named', () => {
  const said = [];
  diskContext({}, (found) => said.push(found), 'windows-1252').open(fixture('cases/mixed-encodings'));
  expect(said).toMatchObject([{ file: fixture('cases/mixed-encodings/b.txt'), severity: 'warning' }]);
});

test('a text called notice is read, and a skipped file that could be data is named', () => {
  expect(filesAt(fixture('cases/skipped-name')).map((path) => basename(path))).toEqual(['memo.txt', 'notice.txt']);
  const said = [];
  filesAt(scratch({ 'memo.txt': '', 'license.txt': '', 'README.md': '' }), ({ message }) => said.push(message));
  expect(said).toEqual([expect.stringContaining('license.txt')]);
});

test.skipIf(process.platform === 'win32')('a private file stays private when it is replaced', async () => {
  const file = saved('old');
  chmodSync(file, 0o600);
  await writeWhole(file, ['new']);
  expect(lstatSync(file).mode & 0o777).toBe(0o600);
});

test('a line of zero-width spaces is blank', () => {
  expect(readText('Rain fell.\n\u200b\nWe left.', { format: 'text' }).entries).toHaveLength(2);
});

test('a folder’s licence is no data, but a document called notice is', () => {
  const folder = scratch({
    'LICENSE-MIT': '',
    'NOTICE.txt': '',
    'README.md': '',
    'notice-1.txt': '',
    'notice.dep': '',
  });
  expect(filesAt(folder).map((path) => basename(path))).toEqual(['notice-1.txt', 'notice.dep']);
});

test.skipIf(process.platform === 'win32')('a pipe is read whole, though its format is told from its start', () => {
  const text = 'Rain fell on the harbour.\n'.repeat(4000);
  const script = 'cat "$2" | "$0" "$1" convert /dev/stdin --to text';
  expect(execFileSync('sh', ['-c', script, process.execPath, bin, saved(text)]).length).toBe(text.length);
});

test.skipIf(process.platform === 'win32')('writing to a link changes its file, and keeps the link', async () => {
  const [file, link] = [saved('old'), join(scratch(), 'link')];
  symlinkSync(file, link);
  await writeWhole(link, ['new']);
  expect([readFileSync(file, 'utf8'), lstatSync(link).isSymbolicLink()]).toEqual(['new', true]);
});
