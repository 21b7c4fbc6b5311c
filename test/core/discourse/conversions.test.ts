import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { carrySpans } from '../../../core/discourse/carry.ts';
import { isWellFormed } from '../../../core/discourse/checks.ts';
import { GrowingTree } from '../../../core/discourse/completion.ts';
import { corpusOf } from '../../../core/discourse/corpus.ts';
import { Excerpts } from '../../../core/discourse/excerpt.ts';
import { treeFromClauses } from '../../../core/discourse/from-clauses.ts';
import { lossReasons, treeFromRelations, unitsForRelations } from '../../../core/discourse/from-relations.ts';
import { cdtbSet, gumSet, pdtbSet, scidtbSet, unifiedSet } from '../../../core/discourse/relations/schemes.ts';
import { builtInSets, unifiedLabel, unifyTree } from '../../../core/discourse/relations/sets.ts';
import { resegment } from '../../../core/discourse/resegment.ts';
import { segmentUnits } from '../../../core/discourse/segment.ts';
import { arcsOf, discourse, headsFrom, headsOf, unitsOf } from '../../support/discourse.ts';
import { sentence } from '../../support/notation.ts';

const spansOf = (text: string) => discourse(text).tree.units.map(({ span }) => span);
const cut = (text: string, spans) => spans.map((span) => text.slice(...span)).join(' | ');

describe('relation sets', () => {
  it('maps every built-in label into the unified 17', () => {
    const unified = unifiedSet.relations.map(({ label }) => label);
    expect(new Set([...unified, 'ROOT']).size).toBe(17);
    for (const { relations } of builtInSets)
      for (const relation of relations) expect(unified).toContain(relation.unified);
  });

  it.each([
    ['例证关系', 'cdtb', 'explanation'],
    ['contrast', 'scidtb', 'adversative'],
    ['contrast', 'unified', 'contrast'],
    ['Contingency.Cause+Belief.Reason+Belief', 'pdtb', 'causality'],
    ['expansion.progression.arg2-as-progr', 'pdtb', 'progressive'],
    ['joint-list', 'gum', 'joint'],
  ])('maps %s of %s to %s', (label, set, unified) => expect(unifiedLabel(label, set)).toBe(unified));

  it('keeps the original, lists what it cannot map, and is idempotent', () => {
    const { tree, unmapped } = unifyTree(discourse('a | b | c | d', '0 1:comparison 1:odd 1:cause').tree);
    expect([arcsOf(tree), unmapped]).toEqual(['0 1:contrast 1:odd 1:causality', ['odd']]);
    expect(tree.units.map(({ original }) => original)).toEqual([undefined, 'comparison', undefined, 'cause']);
    expect(unifyTree(tree).tree).toEqual(tree);
  });

  it('names a corpus by its folder', () => {
    expect(['a/cdtb/train/1.dep', 'gum\\rst\\rstweb\\x.rs4', 'x.dep'].map(corpusOf)).toEqual([
      'cdtb',
      'gum',
      undefined,
    ]);
  });
});

describe('the built-in segmenter', () => {
  it.each([
    'If it rains, | we stay at home | because the roof leaks. | Bring tea, bread and jam.',
    '去年，镇上修了一座桥， | 所以孩子们不用再绕路。 | 如果下雨， | 我们就不去了。',
    'It cost 1,200 pounds at 10:30 today.',
  ])('%s', (marked) => {
    const { text } = discourse(marked);
    expect(cut(text, segmentUnits(text))).toBe(marked);
  });
});

describe('marker rules', () => {
  it.each([
    ['The keeper , | who was new , | had left .', scidtbSet, '0? 1:elab-addition? 1:same-unit?'],
    ['We left | because he thought | that it was late .', scidtbSet, '0? 3:attribution? 1:exp-reason?'],
    ['It grows | ( see below ) | when it rains .', gumSet, '0? 1:elaboration-additional_r? 1:context-circumstance_r?'],
    ['如果下雨， | 大家不去， | 所以店里没有人。', cdtbSet, '2:条件关系? 0? 2:因果关系?'],
    ['他修好了 | 漏水的 | 屋顶。', gumSet, '0? 3:elaboration-attribute_r? 1:same-unit_m?'],
    ['We stay | although it rains .', unifiedSet, '0? 1:concession?'],
  ])('%s', (marked, set, arcs) => {
    const { text, tree } = discourse(marked);
    const units = new GrowingTree(text, spansOf(marked), set)
      .finish()
      .map((arc, at) => ({ ...tree.units[at], ...arc }));
    expect(arcsOf({ ...tree, units })).toBe(arcs);
  });
});

describe('relations to dependencies', () => {
  const convert = (marked: string, ...written: [string, string, string][]) => {
    const { text } = discourse(marked);
    const find = (words: string) => (words ? [[text.indexOf(words), text.indexOf(words) + words.length] as const] : []);
    const relations = written.map(([arg1, sense, arg2]) => {
      return { type: 'Implicit', sense, anchor: [], arg1: find(arg1), arg2: find(arg2), line: 1 };
    });
    return { text, written: relations, ...treeFromRelations(text, spansOf(marked), relations, pdtbSet) };
  };

  it('completes each argument, then links their roots', () => {
    const { tree } = convert('When we left, | it rained. | We got wet. | Nobody minded.', [
      'When we left, it rained',
      'Contingency.Cause.Result',
      'We got wet',
    ]);
    expect(arcsOf(tree)).toBe('2:Temporal.Synchronous? 0? 2:Contingency.Cause.Result 3:Expansion.Conjunction?');
  });

  it('does the same in Chinese', () => {
    const { tree } = convert('下雨时， | 路很滑。 | 大家走得很慢。', [
      '下雨时，路很滑',
      'Contingency.Cause.Result',
      '大家走得很慢',
    ]);
    expect(arcsOf(tree)).toBe('2:Temporal.Synchronous? 0? 2:Contingency.Cause.Result');
  });

  it('takes the head from the table of senses', () => {
    const heads = (sense) => headsOf(convert('Ask, | you get it.', ['Ask', sense, 'you get it']).tree);
    expect(['Contingency.Condition.Arg1-as-cond', 'Unknown.Sense'].map(heads)).toEqual(['2 0', '0 1']);
  });

  it('uses a marker once', () => {
    const sense = 'Comparison.Concession.Arg2-as-denier';
    const marked = 'We came. | It rained, | but we stayed.';
    const { text, written } = convert(marked, ['It rained', sense, 'we stayed']);
    const { tree } = treeFromRelations(text, spansOf(marked), [{ ...written[0], connective: 'but' }], pdtbSet);
    expect(arcsOf(tree)).toBe(`0? 3:${sense} 1:Expansion.Conjunction?`);
  });

  it('says why each lost relation is lost', () => {
    const { relations } = convert(
      'A one. | B two. | C three. | D four.',
      ['A one', 'x', 'B two'],
      ['B two', 'x', 'C three'],
      ['A one', 'y', 'B two'],
      ['C three', 'x', 'A one'],
      ['D four', 'x', 'B two'],
      ['D', 'x', 'four'],
      ['D four', 'x', ''],
      ['C three', 'NoRel', 'D four'],
    );
    const { linked, cycle, hasHead, oneUnit, noArgument, noRelation } = lossReasons;
    const reasons = [undefined, undefined, linked, cycle, hasHead, oneUnit, noArgument, noRelation];
    expect(relations.map(({ lost }) => lost)).toEqual(reasons);
  });

  it('cuts a built-in unit that holds both arguments', () => {
    const { text, written } = convert('We sang and danced.', ['We sang', 'x', 'danced']);
    expect(cut(text, unitsForRelations(text, [{ ...written[0], anchor: [[8, 11]] }]))).toBe('We sang | and danced.');
  });

  it('gives one well-formed tree whatever the relations', () => {
    const unit = fc.constantFrom('if a,', 'he said', '红的', 'which b', 'But c.', 'D d.', 'e', '（f）');
    const span = fc.tuple(fc.nat(40), fc.nat(20)).map(([start, length]) => [start, start + length] as const);
    const relation = fc.record({
      sense: fc.constantFrom('Hypophora', 'EntRel'),
      arg1: fc.array(span, { maxLength: 2 }),
      arg2: fc.array(span, { maxLength: 2 }),
    });
    fc.assert(
      fc.property(fc.array(unit, { minLength: 1, size: 'small' }), fc.array(relation), (units, written) => {
        const marked = units.join(' | ');
        const all = written.map((own) => ({ ...own, type: 'Implicit', anchor: [], line: 1 }));
        const { tree, relations } = treeFromRelations(discourse(marked).text, spansOf(marked), all, pdtbSet);
        expect(isWellFormed(tree)).toBe(true);
        const fromSource = tree.units.filter(({ origin }) => origin === 'source');
        expect(fromSource).toHaveLength(relations.filter(({ lost }) => !lost).length);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('segmentation mapping', () => {
  const source = discourse('If it rains we stay at home | and read | to pass the time', '0 1:joint 2:enablement');
  it.each([
    ['If it rains | we stay at home | and read | to pass the time', '2:condition? 0 2:joint 3:enablement', [3, 1, 0]],
    ['If it rains we stay at home and read | to pass the time', '0 1:enablement', [2, 0, 1]],
    ['If it rains | we stay at home and read | to pass | the time', '2:condition? 0 2:enablement 3:joint?', [2, 2, 1]],
  ])('%s', (target, arcs, counts) => {
    const { tree, kept, added, dropped } = resegment(source.tree, source.text, spansOf(target), scidtbSet);
    expect([arcsOf(tree), [kept, added, dropped]]).toEqual([arcs, counts]);
  });

  it('labels new arcs in the set of the tree', () => {
    const { tree, text } = discourse('如果下雨我们就不去。', '0');
    expect(arcsOf(resegment(tree, text, spansOf('如果下雨 | 我们就不去。'), cdtbSet).tree)).toBe('2:条件关系? 0');
  });

  it('keeps any tree well-formed on any units, and unchanged on its own', () => {
    const keys = fc.array(fc.nat(99), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(keys, fc.array(fc.boolean(), { minLength: 24, maxLength: 24 }), (own, cuts) => {
        const marked = own.map(() => 'if xx .').join(' | ');
        const { tree, text } = discourse(marked, headsFrom(own).join(' '));
        const target = text.split(' ').reduce((all, word, at) => all + (cuts[at] ? ' | ' : ' ') + word);
        expect(isWellFormed(resegment(tree, text, spansOf(target)).tree)).toBe(true);
        expect(resegment(tree, text, spansOf(marked)).tree).toEqual(tree);
      }),
      { numRuns: 500 },
    );
  });

  it.each([
    ["We ca n't go -LRB- yet -RRB- | so we wait .", 'We can’t go (yet) | so we wait.'],
    ['天 黑 了 ， | 我们 回家 。', '天黑了， | 我们回家。'],
    ['The colour was lovely | and we stayed for hours', 'The color was lovely | and we stayed for hours'],
  ])('finds %s in another spelling', (from, to) => {
    const [a, b] = [from, to].map((marked) => discourse(marked).text);
    expect(cut(b, carrySpans(spansOf(from), a, b))).toBe(to);
  });

  it('refuses another text', () => expect(carrySpans([[0, 9]], 'Rain fell', 'Dogs bark')).toBeUndefined());

  it('finds a sentence in a document', () => {
    const { tree, text } = discourse('It broke . | We fixed it | so it runs .', '0 1:joint 2:result');
    const excerpt = new Excerpts(tree, text).of('We fixed it so it runs.')!;
    expect([unitsOf('We fixed it so it runs.', excerpt), arcsOf(excerpt)]).toEqual([
      'We fixed it | so it runs.',
      '0 1:result',
    ]);
  });
});

describe('clause trees to dependencies', () => {
  it.each([
    ['If/S a | b | c | and/C d', 'And(2[Condition 1], 3, 4)', 'first', '2:Condition 0 2:And 2:And'],
    ['If/S a | b | c | and/C d', 'And(2[Condition 1], 3, 4)', 'chain', '2:Condition 0 2:And 3:And'],
    ['1: a | 2: who b | 1: c', '1[Relative 2]', 'first', '0 1:Relative 1:same-unit'],
    ['a | b', '1; 2', 'first', '_ _'],
  ] as const)('%s as %s, %s', (text, structure, rule, arcs) => {
    const { item, tree } = sentence(text, structure);
    expect(arcsOf(treeFromClauses(item, tree, rule))).toBe(arcs);
  });
});
