import { expect, test } from 'vitest';
import { parseBehind, silverTree } from '../../../core/silver/index.ts';
import { sentence } from '../../support/notation.ts';

const { item } = sentence('we left because it rained');
const parse = (name, source) => ({ kind: 'constituency', name, format: 'ptb', source });
const flat = parse('flat', '(S (NP (PRP we)) (VP (VBD left) (PP (IN because) (NP (PRP it) (NN rained)))))');
const nested = parse(
  'nested',
  '(S (NP (PRP we)) (VP (VBD left) (SBAR (IN because) (S (NP (PRP it)) (VP (VBD rained))))))',
);

test('a silver tree is traced to its own parse, in either order of import', () => {
  for (const analyses of [
    [flat, nested],
    [nested, flat],
  ]) {
    for (const source of analyses) {
      const stored = JSON.parse(JSON.stringify(silverTree(item, 'constituency', source).tree));
      expect(parseBehind(item, 'constituency', analyses, stored)).toBe(source);
    }
    expect(parseBehind(item, 'constituency', analyses)).toBe(analyses[1]);
  }
});
