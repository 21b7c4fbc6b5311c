import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseConllu } from '../../../core/formats/conllu/sentence.ts';
import { clauseworks, scratch } from '../../support/cli.ts';

const folder = scratch({
  'my story.txt': "The boys who sang didn't stay.\n",
  'mixed.txt': '如果下雨，我们就不去。\nIt rained.\n',
});
const parse = (file, ...flags) => clauseworks('parse', join(folder, file), '--syntax', '--to', 'conllu', ...flags);

test('a raw sentence gets tags, lemmas, a tree and an enhanced graph', () => {
  const { status, stdout, stderr } = parse('my story.txt');
  const { words, comments } = parseConllu(stdout.trim());
  expect(words.map(({ lemma, upos, deps }) => `${lemma} ${upos} ${deps}`)).toEqual([
    'the DET 2:det',
    'boy NOUN 4:nsubj|7:nsubj',
    'who PRON 2:ref',
    'sing VERB 2:acl:relcl',
    'do AUX 7:aux',
    'not PART 7:advmod',
    'stay VERB 0:root',
    '. PUNCT 7:punct',
  ]);
  expect([status, comments.get('sent_id'), words[4].misc]).toEqual([0, 'my_story-1', 'BeginSeg=Yes|SpaceAfter=No']);
  expect(stderr).toContain('its sent_id has _');
});

test('parsing the output again gives the same file, and says that a parse was replaced', () => {
  const [first, second] = ['1.conllu', '2.conllu'].map((name) => join(folder, name));
  parse('my story.txt', '-o', first);
  expect(parse('1.conllu', '-o', second).stderr).toContain('takes the place of its own');
  expect(readFileSync(second, 'utf8')).toBe(readFileSync(first, 'utf8'));
});

test('a sentence that gets no parse is named, and fails the command', () => {
  const { status, stdout, stderr } = parse('mixed.txt');
  expect([status, stdout.includes('\train\tVERB')]).toEqual([1, true]);
  expect(stderr).toContain('mixed-1: left without a parse');
});

test.each([
  [['--to', 'dep'], 'dep holds no parse'],
  [['--model', 'zh'], 'zh parses no syntax'],
])('%j is refused', (flags, message) => expect(parse('mixed.txt', ...flags).stderr).toContain(message));
