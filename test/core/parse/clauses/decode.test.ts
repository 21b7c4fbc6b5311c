import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { binarise, type BinaryNode } from '../../../../core/hca/binary.ts';
import { faultOf, isComplete } from '../../../../core/hca/checks.ts';
import { markerRoles } from '../../../../core/hca/relations.ts';
import { boundariesOf, clauseOfTokens, clausesOf, type ClauseTree } from '../../../../core/hca/tree.ts';
import { limits } from '../../../../core/limits.ts';
import { decodeClauses } from '../../../../core/parse/clauses/decode.ts';
import { parsedRelations } from '../../../../core/parse/clauses/labels.ts';
import { decodeTogether, type Query } from '../../../../core/parse/clauses/queries.ts';
import { markerTags } from '../../../../core/parse/clauses/segment.ts';
import { seededRandom } from '../../../../core/score/random.ts';
import { sentence, structureOf } from '../../../support/notation.ts';
import { anySentence } from '../../../support/random-trees.ts';

const sure = (count: number, at: number) => Array.from({ length: count }, (_, other) => (other === at ? 20 : 0));

/** The scores of a model that knows the tree. */
function oracle(tree: ClauseTree) {
  const [owners, clauses] = [clauseOfTokens(tree), clausesOf(tree)];
  const branches = new Map();
  const extent = (node: BinaryNode) => {
    if ('clause' in node) return [clauses[node.clause].ranges[0][0], clauses[node.clause].ranges.at(-1)![1]];
    const [left, right] = [extent(node.left), extent(node.right)];
    branches.set(`${left} ${right}`, node);
    return [left[0], Math.max(left[1], right[1])];
  };
  extent(binarise(tree)[0]);
  const tagOf = (at: number) => {
    const marker = tree.markers.find(({ range }) => range[0] <= at && at < range[1]);
    return marker ? 1 + 2 * markerRoles.indexOf(marker.role) + +(at > marker.range[0]) : 0;
  };
  const tokens = {
    boundary: Float32Array.from(owners.flatMap((_, at) => sure(2, +boundariesOf(tree).includes(at)))),
    marker: Float32Array.from(owners.flatMap((_, at) => sure(markerTags, tagOf(at)))),
  };
  const spans = ({ left, right }: Query) => {
    const branch = branches.get(`${left} ${right}`);
    const labels = {
      nuclearity: sure(3, ['nucleus-satellite', 'satellite-nucleus', 'nucleus-nucleus'].indexOf(branch?.nuclearity)),
      relation: sure(parsedRelations.length, parsedRelations.indexOf(branch?.relation)),
    };
    const [join, split] = [owners[left[0]] === owners[right[0]] ? 20 : -20, branch ? 20 : -20];
    return { join, split, reduce: split, topDown: labels, bottomUp: labels };
  };
  return { tokens, spans };
}

function noise(count: number, seed: number) {
  const random = seededRandom(seed);
  const values = (length: number) => Float32Array.from({ length }, () => 8 * random() - 4);
  const labels = () => ({ nuclearity: values(3), relation: values(parsedRelations.length) });
  const spans = () => {
    const [join, split, reduce] = values(3);
    return { join, split, reduce, topDown: labels(), bottomUp: labels() };
  };
  return { tokens: { boundary: values(2 * count), marker: values(markerTags * count) }, spans };
}

async function decode({ tokens, spans }, strategy, given?: ClauseTree) {
  const score = async (asked) => asked.map(({ query }) => spans(query));
  return (await decodeTogether([decodeClauses(tokens, strategy, given)], score))[0];
}

describe.each(['top-down', 'bottom-up'] as const)('%s', (strategy) => {
  test.each([
    ['Rain fell .', '1'],
    ['If/S it rains | we stay | but/C they go', 'But(2[Condition 1], 3)'],
    ['we came | we saw | and/C we left | as/S soon/S as/S it ended', 'And(1, 2, 3)[Time 4]'],
    ['we stay | or/C go | and/C they wait', 'And(Or(1, 2), 3)'],
    ['1: The man/A | 2: who/S called | 1: said | 3: that/S he left', '1[Relative 2, Objective 3]'],
    ['1: a | 2: b | 1: c | 3: d | 1: e', '1[Relative 2, Time 3]'],
  ])('rebuilds “%s” from the right scores, with no doubt', async (text, structure) => {
    const { tree } = sentence(text, structure);
    expect(await decode(oracle(tree), strategy)).toEqual({ tree, doubts: [] });
  });

  test('gives a valid, complete tree whatever the scores', () =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 40 }), fc.nat(), async (count, seed) => {
        const { tree, doubts } = await decode(noise(count, seed), strategy);
        expect([faultOf(tree, count), isComplete(tree)]).toEqual([undefined, true]);
        expect(doubts.filter(({ about, at }) => at >= (about === 'attachment' ? tree.nodes.length : count))).toEqual(
          [],
        );
      }),
    ));

  test('keeps the clauses that it is given', () =>
    fc.assert(
      fc.asyncProperty(anySentence, fc.nat(), async ({ item, tree: given }, seed) => {
        const { tree } = await decode(noise(item.tokens.length, seed), strategy, given);
        expect([clauseOfTokens(tree), faultOf(tree, item.tokens.length)]).toEqual([clauseOfTokens(given), undefined]);
      }),
    ));

  test('stays within the limits on the longest sentence', async () => {
    const { tree } = await decode(noise(limits.sentenceTokens, 1), strategy);
    expect(faultOf(tree, limits.sentenceTokens)).toBeUndefined();
  });
});

test('a doubt is the chance that the decision is wrong', async () => {
  const { tokens, spans } = oracle(sentence('we left | since it rained', '1[Reason 2]').tree);
  tokens.boundary.set([0, 0], 4);
  const torn = (query: Query) => {
    const scores = spans(query);
    scores.topDown.relation[parsedRelations.indexOf('Time')] = 20 - Math.log(4);
    return scores;
  };
  const { tree, doubts } = await decode({ tokens, spans: torn }, 'top-down');
  expect(structureOf(tree)).toBe('1[Reason 2]');
  expect(doubts).toEqual([
    { about: 'boundary', at: 2, chance: 0.25 },
    { about: 'attachment', at: 1, chance: 0.2 },
  ]);
});
