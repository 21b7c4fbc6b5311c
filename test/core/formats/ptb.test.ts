import { describe, expect, test } from 'vitest';
import { readText, writeText } from '../../../core/formats/in-memory.ts';

const bare = ['one', 'two', 'three'].map((word) => `(S\n  (NP (NN ${word}))\n  (VP (VBZ goes)))`);
const indented = (tree) => tree.replaceAll('\n', '\n  ');
const layouts = {
  indented: (trees) => trees.join('\n'),
  'in ROOT': (trees) => trees.map((tree) => `(ROOT\n  ${indented(tree)})`).join('\n\n'),
  'in a bare bracket': (trees) => trees.map((tree) => `( ${indented(tree)})`).join('\n'),
  'one a line': (trees) => trees.map((tree) => tree.replace(/\s+/g, ' ')).join('\n'),
  'not indented': (trees) => trees.map((tree) => `(ROOT\n${tree.replace(/\n +/g, '\n')})`).join('\n'),
};
const read = (text, path = 'f.ptb') => {
  const { entries, diagnostics } = readText(text, { path });
  return { items: entries.map(({ item }) => `${item.id} ${item.text}`), diagnostics };
};
const all = ['f-1 one goes', 'f-2 two goes', 'f-3 three goes'];

describe.each(Object.entries(layouts))('trees %s', (_, lay) => {
  const text = lay(bare);

  test.each([
    ['clean', text],
    ['with BOM and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['with blank rows and trailing spaces', text.replaceAll('\n', ' \n\n')],
    ['with leading spaces', text.replace(/^/gm, '  ')],
    ['with a header', `*x* A treebank (ours) *x*\n# notes\n${text}`],
  ])('%s', (_, variant) => {
    expect(read(variant)).toEqual({ items: all, diagnostics: [] });
    expect(read(variant, 'f.txt').items).toEqual(all);
  });

  test.each([
    ['(NN two)', '(NN two', /1 “\(” is never closed/],
    ['(NN two)', '(NN two)))', /“\)” closes nothing/],
  ])('unbalanced brackets cost one tree: %s as %s', (good, bad, cause) => {
    const { items, diagnostics } = read(text.replace(good, bad));
    expect(items).toEqual([all[0], all[2]]);
    expect(diagnostics).toMatchObject([{ severity: 'error', message: expect.stringMatching(cause) }]);
    expect(diagnostics[0].line).toBe(readText(text, { format: 'ptb' }).entries[1].line);
  });

  test('are written back as they came', () => {
    const { entries } = readText(text, { format: 'ptb' });
    const written = writeText(entries, { format: 'ptb' });
    expect(written.text.replace(/\n+/g, '\n').trim()).toBe(text.replace(/\n+/g, '\n'));
    expect(written.diagnostics).toEqual([]);
  });
});

test('escapes are undone, traces dropped, and an id comment is used', () => {
  const text = '# sent_id = mine\n(S (NP (-NONE- *)) (-LRB- -LRB-) (CD 1\\/2) (# #) (-RRB- -RRB-)) (S (NN next))';
  expect(read(text).items).toEqual(['mine ( 1/2 # )', 'f-2 next']);
});

test('a title line is skipped with a warning', () => {
  expect(read(`My trees\n${bare.join('\n')}`)).toMatchObject({
    items: all,
    diagnostics: [{ severity: 'warning', line: 1 }],
  });
});

test.each([
  ['(S (NP (-NONE- *)))', 'the tree has no words'],
  [`${'(S '.repeat(100_000)}x${')'.repeat(100_000)}`, 'the brackets are more than 200 levels deep'],
])('a tree that cannot be held is refused (%#)', (text, message) => {
  expect(read(text)).toMatchObject({ items: [], diagnostics: [{ severity: 'error', line: 1, message }] });
});
