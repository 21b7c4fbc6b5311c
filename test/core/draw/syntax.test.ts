import { join } from 'node:path';
import { expect, test } from 'vitest';
import { boundsOf, intersects } from '../../../core/draw/scene.ts';
import { drawParse } from '../../../core/draw/syntax/parse.ts';
import { readText } from '../../../core/formats/in-memory.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus, readPath, root } from '../../support/data.ts';
import { sentence } from '../../support/notation.ts';

function crowded({ item, analyses }) {
  const { figures, width, height } = drawParse(item, analyses[0])!;
  const labels = figures.flatMap(({ shapes }) => shapes.filter(({ type }) => type === 'label')).map(boundsOf);
  return labels.some(
    (own, at) =>
      Math.min(own.x, own.y, width - own.x - own.width, height - own.y - own.height) < 0 ||
      labels.slice(0, at).some((other) => intersects(own, other)),
  );
}

test('words take the tint and the key of the tokens of the item', () => {
  const { item, tree } = sentence("I can't | if you go");
  const brackets = "(S (PRP I) (MD ca) (RB n't) (SBAR (IN if) (PRP you) (VBP go)))";
  const { figures } = drawParse(item, readText(brackets, { format: 'ptb' }).entries[0].analyses[0], tree)!;
  const words = figures.filter(({ key }) => key?.startsWith('token'));
  expect(words.map(({ key, shapes }) => `${key!.at(-1)} ${Object(shapes[0]).fill}`).join()).toBe(
    '0 tint-0,1 tint-0,1 tint-0,2 tint-1,3 tint-1,4 tint-1',
  );
});

test.each(['parses.ptb', 'parses.conllu'])('no label of %s meets another or the edge', (name) => {
  expect(readPath(join(root, 'resources/sample', name)).entries.filter(crowded)).toEqual([]);
});

withCorpora('parses of GUM', () => {
  test('no label meets another or the edge', () => {
    expect(readPath(corpus('gum/const/GUM_bio_bernoulli.ptb')).entries.filter(crowded)).toEqual([]);
  });
});
