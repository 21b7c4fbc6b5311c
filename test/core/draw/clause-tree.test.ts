import { parseXml } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { drawClauseTree } from '../../../core/draw/clause-tree.ts';
import { boundsOf, intersects } from '../../../core/draw/scene.ts';
import { toSvg } from '../../../core/draw/svg.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus, readPath } from '../../support/data.ts';
import { sentence } from '../../support/notation.ts';

/** Pairs of cards, pills and link labels that overlap, and those that leave the scene. */
function collisions({ figures, width, height }) {
  const boxes = figures.filter(({ key }) => key).map(({ key, shapes }) => ({ key, ...boundsOf(shapes[0]) }));
  const outside = boxes.filter(
    (box) => box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height,
  );
  return [...outside, ...boxes.flatMap((a, at) => boxes.slice(0, at).filter((b) => intersects(a, b)))].map(
    ({ key }) => key,
  );
}

test('text stays text in SVG', () => {
  const { item, tree } = sentence('<script>alert(1)</script> R&D | "\u0001" 𠮷', '1[Time 2]');
  const svg = toSvg(drawClauseTree(item, tree));
  expect(svg).not.toContain('<script');
  expect(parseXml(svg).text).toMatch(/<script>alert\(1\)<\/script> R&D.*𠮷/s);
});

test('every word is drawn, and an ellipsis is always a gap in the clause', () => {
  const long = `${'and the long road went on '.repeat(20)}https://example.org/${'a1'.repeat(40)}`;
  const { item, tree } = sentence(`1: ${long} | 2: if dry | 1: again`, '1[Condition 2]');
  const scene = drawClauseTree(item, tree);
  const lines = scene.figures.find(({ key }) => key === 'node:0').shapes.slice(2);
  const drawn = lines.flatMap(({ runs }) => runs.map(({ text }) => text)).join('');
  expect(drawn.replaceAll(' ', '')).toBe(`${long}…again`.replaceAll(' ', ''));
  expect(scene.width).toBeLessThan(450);
});

withCorpora('clause trees', () => {
  test('nothing overlaps in any tree of the dev file', () => {
    const { entries } = readPath(corpus('hca/dev.txt.features'));
    expect(entries.flatMap(({ item, trees }) => collisions(drawClauseTree(item, trees.clauses!)))).toEqual([]);
  });
});
