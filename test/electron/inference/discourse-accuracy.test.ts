/** A floor under each shipped discourse model, on text that it was not trained on. The cards have the whole figures. */
import { expect, test } from 'vitest';
import { f1Of, outcomesOf, previousUnitTree } from '../../../core/parse/discourse/held-out.ts';
import { countDiscourseTrees } from '../../../core/score/discourse.ts';
import { findModel } from '../../../electron/inference/models.ts';
import { Parsers } from '../../../electron/inference/parsers.ts';
import { Runtime } from '../../../electron/inference/runtime/runtime.ts';
import { documentsIn, gumFiles, unspaced } from '../../bench/discourse-splits.ts';
import { withCorpora } from '../../support/corpora.ts';
import { annotated } from '../../support/treebank.ts';

const parsers = new Parsers(new Runtime('cpu', 1));

async function measure(model: string, documents: ReturnType<typeof documentsIn>) {
  const parser = await parsers.of(findModel(model));
  const given = await parser.parse(documents.map(({ item, tree }) => ({ item, units: tree })));
  const raw = await parser.parse(documents.map(({ item }) => ({ item })));
  const score = (metric: string, parsed: readonly Pick<(typeof given)[number], 'tree'>[]) =>
    f1Of(
      documents.map(({ tree }, at) => countDiscourseTrees(tree, parsed[at].tree)),
      metric,
    );
  const previous = documents.map(({ tree }) => ({ tree: previousUnitTree(tree) }));
  const outcomes = given.flatMap(({ tree, doubts }, at) => {
    const chances = tree.units.map((_, unit) => doubts.find((doubt) => doubt.at === unit)?.chance ?? 0);
    return outcomesOf(documents[at].tree, { tree, doubts: chances });
  });
  const errors = (some: typeof outcomes) => some.filter(({ wrong }) => wrong).length / some.length;
  const worst = outcomes.toSorted((a, b) => b.doubt - a.doubt).slice(0, outcomes.length / 5);
  return {
    gain: score('uas', given) - score('uas', previous),
    las: score('las', given),
    boundaries: score('unitBoundary', raw),
    triage: errors(worst) / errors(outcomes),
    miscalibration: Math.abs(outcomes.reduce((sum, { doubt }) => sum + doubt, 0) / outcomes.length - errors(outcomes)),
  };
}

withCorpora('the accuracy of the shipped discourse models', () => {
  const gum = () => gumFiles('dev').flatMap((file, at) => (at % 8 === 0 ? documentsIn(file, '.rsd') : []));
  const gcdt = () => documentsIn('gcdt/data/rsd/test', '.rsd').slice(1, 3).map(unspaced);

  test.each([
    ['en-general', gum, { gain: 25, las: 44, boundaries: 91 }],
    ['zh-general', gcdt, { gain: 29, las: 33, boundaries: 77 }],
    ['en', () => documentsIn('scidtb/dev/gold').slice(0, 30), { gain: 30, las: 65, boundaries: 92 }],
    ['zh', () => documentsIn('cdtb/dev').slice(0, 60), { gain: 7, las: 75, boundaries: 89 }],
  ])('%s', async (model, read, floor) => {
    const found = await measure(model, read());
    expect(found.gain).toBeGreaterThan(floor.gain);
    expect(found.las).toBeGreaterThan(floor.las);
    expect(found.boundaries).toBeGreaterThan(floor.boundaries);
    expect(found.triage).toBeGreaterThan(1.3);
    expect(found.miscalibration).toBeLessThan(0.12);
  });
});

// It has learnt all the public trees of SciCDTB, so these abstracts are made up, and model-labelled.
const abstracts = [
  annotated([
    ['古籍断句是古籍整理的基础工作,', 3, 'bg-general'],
    ['但是人工断句费时费力。', 1, 'contrast'],
    ['该文提出一种基于字向量的自动断句方法。', 0, 'ROOT'],
    ['首先利用大规模古文语料训练字向量,', 3, 'elab-process_step'],
    ['然后通过序列标注模型预测句子边界。', 4, 'joint'],
    ['实验结果表明,', 7, 'attribution'],
    ['该方法的F值达到了百分之八十以上。', 3, 'evaluation'],
  ]),
  annotated([
    ['针对方言语音数据稀少的问题,', 2, 'bg-goal'],
    ['本文提出了一种跨方言的迁移学习模型。', 0, 'ROOT'],
    ['该模型共享不同方言的声学特征,', 2, 'elab-addition'],
    ['以减少对标注数据的依赖。', 3, 'enablement'],
    ['在三种方言上的实验表明,', 7, 'attribution'],
    ['与基线系统相比,', 7, 'comparison'],
    ['该模型显著降低了识别错误率。', 2, 'evaluation'],
  ]),
  annotated([
    ['为了提高菜谱检索的准确率,', 2, 'enablement'],
    ['该文构建了一个食材知识库,', 0, 'ROOT'],
    ['并设计了相应的查询扩展算法。', 2, 'joint'],
    ['实验结果显示,', 5, 'attribution'],
    ['该算法能够有效改善检索结果,', 2, 'evaluation'],
    ['并且具有较快的响应速度。', 5, 'joint'],
  ]),
];

test('the accuracy of zh-science', async () => {
  const found = await measure(
    'zh-science',
    abstracts.map(({ entry, text, tree }) => ({ item: entry.item, text, tree })),
  );
  expect(found.gain).toBeGreaterThan(50);
  expect(found.las).toBeGreaterThan(75);
  expect(found.boundaries).toBeGreaterThan(85);
});
