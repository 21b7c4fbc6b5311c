import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBrackets } from '../../../core/hca/brackets.ts';
import { problemsOf } from '../../../core/hca/checks.ts';
import { ruleOn } from '../../../core/hca/chinese/rules.ts';
import { likelyGaps } from '../../../core/hca/hints.ts';
import { liftAndJoin, mergeAndUnmark } from '../../../core/hca/propose.ts';
import { blankTree, boundariesOf, clauseOfTokens, rootsOf, segmentedTree } from '../../../core/hca/tree.ts';
import { correctedReader } from '../../../core/parse/clauses/learn/corrected.ts';
import { learnClauses } from '../../../core/parse/clauses/learn/learn.ts';
import { parseClauses } from '../../../core/parse/clauses/reader.ts';
import { doubtful } from '../../../core/parse/suggestion.ts';
import { silverTree } from '../../../core/silver/index.ts';
import { type Item, joinWords, wordsOf } from '../../../core/text/item.ts';
import { loadRules } from '../../../electron/inference/clauses/rules.ts';
import { findModel } from '../../../electron/inference/models.ts';
import { chineseSentences, resultsCoordinated, spelt } from '../../support/chinese.ts';
import { segmentationOf, structureOf } from '../../support/notation.ts';

const reader = await loadRules(findModel('zh-clauses'));
const itemOf = (words: readonly string[]): Item => ({ id: 's', kind: 'sentence', ...joinWords(words, () => false) });
const suggest = async (text: string, starts?: number[]) => {
  const item = itemOf(text.split(' '));
  return (await parseClauses(reader, [{ item, units: starts && segmentedTree(starts, item.tokens.length) }]))[0];
};

describe('zh-clauses', () => {
  // Only the share is shown, so that no change is tuned on a held-out sentence.
  test.each([
    ['development', 0.97],
    ['held-out', 5 / 6],
  ])('gets enough %s sentences wholly right, from raw text', async (name, least) => {
    const sentences = chineseSentences(name);
    const suggestions = await parseClauses(reader, sentences);
    const right = sentences.filter(({ item, expected }, at) => spelt(item, suggestions[at].tree) === expected);
    expect(right.length / sentences.length).toBeGreaterThan(least);
  });

  test("learns a team's convention, and applies it to a new sentence", async () => {
    const taught = chineseSentences('development').filter((_, at) => at % 4 === 0);
    const examples = taught.map(({ gold }) => ({ ...gold, tree: resultsCoordinated(gold.tree) }));
    const { corrections, report } = await learnClauses(reader, examples, {
      seed: 1,
      holdOut: 0.5,
      bareAdverbial: false,
    });
    expect(report.heldOut?.better).toBe(true);
    const items = ['桥 断 了 ， 所以 我们 绕 了 路 。', '如果 桥 断 了 ， 我们 就 绕路 。'].map((text) => ({
      item: itemOf(text.split(' ')),
    }));
    const structures = async (model: typeof reader) =>
      (await parseClauses(model, items)).map(({ tree }) => structureOf(tree));
    expect(await structures(reader)).toEqual(['1[Result 2]', '2[Condition 1]']);
    expect(await structures(correctedReader(reader, corrections))).toEqual(['And(1, 2)', '2[Condition 1]']);
  });

  test('doubts a relation that no connective shows, and not one that a pair does', async () => {
    const doubted = async (text: string) =>
      (await suggest(text)).doubts.filter(({ chance }) => chance >= doubtful).map(({ about }) => about);
    expect(await doubted('因为 下雨 ， 所以 我们 没 去 。')).toEqual([]);
    expect(await doubted('下雨 了 ， 我们 没 去 。')).toEqual(['attachment']);
  });

  test('doubts a boundary that falls inside a word', async () => {
    const { tree, doubts } = await suggest('他 觉得很 多 人 不 会 来 。');
    const inside = doubts.filter(({ about, chance }) => about === 'boundary' && chance > 0.4);
    expect(inside.map(({ at }) => at)).toEqual(boundariesOf(tree));
  });

  test.each([
    ['他 说 真话 。', [2], '1[Objective 2]'],
    ['虽然 下雨 ， 但是 我们 走 了 ， 也 不 后悔 。', [3], '2[Concession 1]'],
    ['三 天 以后 ， 他 回来 了 ， 所以 我 很 高兴 。', [8], '1[Result 2]'],
  ])('labels the boundaries that a person drew in %s', async (text, starts, structure) => {
    const { tree } = await suggest(text, starts);
    expect([boundariesOf(tree), structureOf(tree)]).toEqual([starts, structure]);
  });

  test('any row of connectives, words and marks gives one sound tree', async () => {
    const vocabulary =
      `如果 就 虽然 但是 因为 所以 不但 而且 要么 越 一 当 的 时候 的话 说 觉得 告诉 问题 是 我 他 我也 觉得很 下雨 买 书 了
      ， ， ， 。 ； ： ？ “ ” （ ） constructor`.split(/\s+/);
    const rows = fc.sample(fc.array(fc.constantFrom(...vocabulary), { minLength: 1, maxLength: 24, size: 'max' }), {
      seed: 1,
      numRuns: 300,
    });
    const suggestions = await parseClauses(
      reader,
      rows.map((words) => ({ item: itemOf(words) })),
    );
    rows.forEach((words, at) => {
      for (const tree of [ruleOn(words).tree, suggestions[at].tree]) {
        const found = [rootsOf(tree).length, Object.keys(clauseOfTokens(tree)).length, problemsOf(tree)];
        expect(found, words.join(' ')).toEqual([1, words.length, []]);
      }
    });
  });
});

describe('the editor', () => {
  test('hints at a comma and a reporting verb, but not after a phrase', () => {
    expect(likelyGaps('其实 ， 他 说 你 会 来 ， 可是 我 不 信 。'.split(' '))).toEqual([4, 8]);
  });

  test('lifts an attribute with its antecedent after it, and merging unmarks both', () => {
    const item = itemOf('这 是 妈妈 做 的 菜 。'.split(' '));
    const words = wordsOf(item);
    const { tree } = Object(liftAndJoin(words, blankTree(words.length), [2, 5]));
    expect(structureOf(tree)).toBe('1[Relative 2]');
    expect(segmentationOf(item, tree)).toBe('1: 这 是 | 2: 妈妈 做 的/S | 1: 菜/A 。');
    expect(Object(mergeAndUnmark(words, tree, 0, 1)).tree).toEqual(blankTree(words.length));
  });
});

describe('silver trees', () => {
  const conllu = (line: string, parse: string): string => {
    const { words } = Object(readBrackets(line));
    return parse
      .split(' ')
      .map((arc, at) => {
        const [tag, head, label] = arc.split('/');
        return [at + 1, words[at], '_', tag, '_', '_', head, label, '_', '_'].join('\t');
      })
      .join('\n');
  };
  const check = (line: string, procedure: 'dependency' | 'constituency', source: string) => {
    const { words, tree } = Object(readBrackets(line));
    const parse = { kind: procedure === 'dependency' ? 'ud' : procedure, name: 'p', format: '', source } as const;
    expect(silverTree(itemOf(words), procedure, parse)).toEqual({ ok: true, tree });
  };

  test.each([
    [
      '[Concession 虽/S 阴 ，] 但 暖 。',
      'SCONJ/2/mark ADJ/5/advcl PUNCT/2/punct SCONJ/5/mark ADJ/0/root PUNCT/5/punct',
    ],
    ['{And 桥 垮 ， | 路 塌}', 'NOUN/2/nsubj VERB/5/advcl PUNCT/2/punct NOUN/5/nsubj VERB/0/root'],
    ['[Subjective 他 缺席] 可惜', 'PRON/2/nsubj VERB/3/csubj ADJ/0/root'],
    ['他 梦见 [Objective 花 开 。]', 'PRON/2/nsubj VERB/0/root NOUN/4/nsubj VERB/2/ccomp PUNCT/2/punct'],
    ['[Relative 猫 叼 的/S] 鱼/A 大', 'NOUN/2/nsubj VERB/4/acl:relcl SCONJ/2/mark:rel NOUN/5/nsubj ADJ/0/root'],
    ['学习 计划 ， 很 好', 'VERB/2/compound NOUN/5/nsubj PUNCT/2/punct ADV/5/advmod ADJ/0/root'],
  ])('from UD: %s', (line, parse) => check(line, 'dependency', conllu(line, parse)));

  test('from the Chinese Treebank', () =>
    check(
      '[Condition 如果/S 桥 垮 ，] 就 绕行',
      'constituency',
      '(IP (CP (ADVP (CS 如果)) (IP (NP (NN 桥)) (VP (VV 垮)))) (PU ，) (VP (ADVP (AD 就)) (VP (VV 绕行))))',
    ));
});
