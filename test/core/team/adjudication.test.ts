import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWellFormed } from '../../../core/discourse/checks.ts';
import { isComplete } from '../../../core/hca/checks.ts';
import { blankTree } from '../../../core/hca/tree.ts';
import { defaultTask, rulesOf, teamRulesOf } from '../../../core/project/tasks.ts';
import { openDispute, readingOf, rule } from '../../../core/team/adjudication.ts';
import { joinWords } from '../../../core/text/item.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus, readPath } from '../../support/data.ts';
import { arcsOf, discourse, headsFrom, unitsOf } from '../../support/discourse.ts';
import { segmentationOf, sentence, structureOf } from '../../support/notation.ts';
import { anyEdits, anyWords, editOf } from '../../support/random-trees.ts';

const open = (item, trees) =>
  openDispute(
    defaultTask(item),
    item,
    trees.map((tree, at) => ({ name: `${at}`, tree })),
  );

/** Rules by `choose` until there is gold, and gives the kinds of difference that were asked about. */
function settled(item, trees, choose) {
  const asked: string[] = [];
  let outcome = open(item, trees);
  while (!outcome.gold) {
    if (asked.push(outcome.differences[0].kind) > 3000) throw new Error('The dispute does not end');
    for (const side of [0, 1] as const) readingOf(outcome, side);
    outcome = rule(outcome, { side: choose(asked.length - 1) });
  }
  return { gold: outcome.gold, asked };
}

function expectSound(item, trees, choices, wellFormed) {
  for (const side of [0, 1])
    expect(teamRulesOf(defaultTask(item)).key(settled(item, trees, () => side).gold)).toBe(
      teamRulesOf(defaultTask(item)).key(trees[side]),
    );
  const { gold } = settled(item, trees, (at) => choices[at % choices.length]);
  expect(rulesOf(defaultTask(item)).fault(gold, item)).toBeUndefined();
  expect(wellFormed(gold) || !trees.every(wellFormed)).toBe(true);
}

test('a boundary from one side goes with a label from the other', () => {
  const a = sentence('if it rains | we stay and read | since we can', '2[Condition 1, Reason 3]');
  const b = sentence('if it rains | we stay | and read | since we can', 'And(2, 3)[Time 1, Reason 4]');
  const first = open(a.item, [a.tree, b.tree]);
  expect([0, 1].map((side) => readingOf(first, side).claim)).toEqual(['One clause', '2 clauses']);
  const { gold, asked } = settled(a.item, [a.tree, b.tree], (at) => [1, 0][at] ?? 1);
  expect(asked).toEqual(['boundary', 'label', 'attachment']);
  expect(segmentationOf(a.item, gold)).toBe('if it rains | we stay | and read | since we can');
  expect(structureOf(gold)).toBe('And(2[Condition 1], 3)[Reason 4]');
});

test('a third tree meets the outcome of the first two', () => {
  const [a, b, c] = ['Time', 'Reason', 'Condition'].map((label) => sentence('a | b', `1[${label} 2]`));
  const trees = [a.tree, b.tree, c.tree];
  expect(
    [
      [1, 0],
      [1, 1],
    ].map((sides) => structureOf(settled(a.item, trees, (at) => sides[at]).gold)),
  ).toEqual(['1[Reason 2]', '1[Condition 2]']);
});

test('an edit of a document settles what it touched, and leaves the other differences', () => {
  const [a, b, edited] = ['0 1:x 1:x 1:x', '0 1:y 2:y 1:y', '0 1:z 1:w 1:x'].map((arcs) =>
    discourse('a | b | c | d', arcs),
  );
  const next = rule(open(a.entry.item, [a.tree, b.tree]), { tree: edited.tree });
  expect(next.differences).toEqual([{ kind: 'label', segments: [[3], [3]] }]);
  expect(arcsOf(rule(next, { side: 1 }).gold)).toBe('0 1:z 1:w 1:y');
});

test('units are mixed across two segmentations', () => {
  const [a, b] = [discourse('a b | c | d', '0 1:x 2:x'), discourse('a | b | c d', '2:y 0 2:y')];
  const { gold } = settled(a.entry.item, [a.tree, b.tree], (at) => [1, 0][at] ?? 0);
  expect([unitsOf(a.text, gold), arcsOf(gold)]).toEqual(['a | b | c | d', '2:y 0 2:x 3:x']);
});

const anyChoices = fc.array(fc.constantFrom(0, 1), { minLength: 1 });

test('any choices end in a clause tree, and one side throughout gives that side', () => {
  fc.assert(
    fc.property(anyWords, anyEdits, anyEdits, anyChoices, (words, first, second, choices) => {
      const trees = [first, second].map((edits) =>
        edits.reduce((tree, numbers) => editOf(words, tree, numbers).tree ?? tree, blankTree(words.length)),
      );
      const attached = (tree) => tree.nodes.filter(({ link }) => !link).length === 1;
      expectSound({ id: 's', kind: 'sentence', ...joinWords(words) }, trees, choices, attached);
    }),
  );
});

test('any choices end in a well-formed discourse tree', () => {
  const side = fc.array(fc.tuple(fc.boolean(), fc.nat(99)), { minLength: 9, maxLength: 9 });
  fc.assert(
    fc.property(side, side, anyChoices, (first, second, choices) => {
      const [a, b] = [first, second].map((cells) => {
        const starts = cells.filter(([cut], at) => cut || at === 0);
        const text = cells.map(([cut], at) => `${cut && at > 0 ? '| ' : ''}w${at}`).join(' ');
        return discourse(
          text,
          headsFrom(starts.map(([, key]) => key))
            .map((head, at) => `${head}:r${starts[at][1] % 2}`)
            .join(' '),
        );
      });
      expectSound(a.entry.item, [a.tree, b.tree], choices, isWellFormed);
    }),
  );
});

withCorpora('real pairs of trees', () => {
  test("SciDTB's two annotators, and gold clause trees against blank ones", () => {
    const [first, second] = ['gold', 'second_annotate'].map((name) => readPath(corpus('scidtb/dev', name)).entries);
    const others = new Map(second.map((entry) => [entry.item.id, entry]));
    const same = first.filter(({ item }) => others.get(item.id)?.item.text === item.text);
    expect(same.length).toBeGreaterThan(100);
    for (const { item, trees } of same)
      expectSound(item, [trees.discourse, others.get(item.id)!.trees.discourse], [0, 1, 1], isWellFormed);
    for (const { item, trees } of readPath(corpus('hca/dev.txt.features')).entries.filter(({ trees }) => trees.clauses))
      expectSound(item, [trees.clauses, blankTree(item.tokens.length)], [0, 0, 1], isComplete);
  });
});
