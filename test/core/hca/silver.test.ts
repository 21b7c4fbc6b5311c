import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Diagnostic } from '../../../core/formats/format.ts';
import { readText } from '../../../core/formats/in-memory.ts';
import { faultOf } from '../../../core/hca/checks.ts';
import { wordedDifferences } from '../../../core/team/clause-differences.ts';
import { silverEntries } from '../../../core/silver/index.ts';
import { rootsOf } from '../../../core/hca/tree.ts';
import { scoreEntries } from '../../../core/score/scores.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus, readPath } from '../../support/data.ts';
import { segmentationOf, sentence, structureOf } from '../../support/notation.ts';
import { conlluOf } from '../../support/parses.ts';

function silverOf(entries) {
  const diagnostics: Diagnostic[] = [];
  return { entries: [...silverEntries(entries, (diagnostic) => diagnostics.push(diagnostic))], diagnostics };
}
const silver = (text, format) => silverOf(readText(text, { format }).entries);
function shown(text, format) {
  const [{ item, trees }] = silver(text, format).entries;
  return `${segmentationOf(item, trees.clauses!)}  ${structureOf(trees.clauses!)}`;
}
const isSound = ({ item, trees }) => !faultOf(trees.clauses, item.tokens.length) && rootsOf(trees.clauses).length === 1;

// prettier-ignore
const cases = [
  ['He wants to leave .  1',
    'He/PRP/2/nsubj wants/VBZ/0/root to/TO/4/mark leave/VB/2/xcomp ././2/punct',
    '(S (NP (PRP He)) (VP (VBZ wants) (S (VP (TO to) (VP (VB leave))))) (. .))'],
  ['Let me go  1',
    'Let/VB/0/root me/PRP/1/obj go/VB/1/xcomp',
    '(S (VP (VB Let) (S (NP (PRP me)) (VP (VB go)))))'],
  ['If/S it rains , | we stay .  2[Condition 1]',
    'If/IN/3/mark it/PRP/3/nsubj rains/VBZ/6/advcl ,/,/6/punct we/PRP/6/nsubj stay/VBP/0/root ././6/punct',
    '(S (SBAR (IN If) (S (NP (PRP it)) (VP (VBZ rains)))) (, ,) (NP (PRP we)) (VP (VBP stay)) (. .))'],
  ['1: The man/A | 2: who/S left | 1: is back  1[Relative 2]',
    'The/DT/2/det man/NN/6/nsubj who/WP/4/nsubj left/VBD/2/acl:relcl is/VBZ/6/cop back/RB/0/root',
    '(S (NP (NP (DT The) (NN man)) (SBAR (WHNP (WP who)) (S (VP (VBD left))))) (VP (VBZ is) (ADVP (RB back))))'],
  ['He left , | waving his hat  1[Manner 2]',
    'He/PRP/2/nsubj left/VBD/0/root ,/,/4/punct waving/VBG/2/advcl his/PRP$/6/nmod:poss hat/NN/4/obj',
    '(S (NP (PRP He)) (VP (VBD left) (, ,) (S (VP (VBG waving) (NP (PRP$ his) (NN hat))))))'],
  ['She said | that/S we won | but/C they lost  1[Objective But(2, 3)]',
    'She/PRP/2/nsubj said/VBD/0/root that/IN/5/mark we/PRP/5/nsubj won/VBD/2/ccomp but/CC/8/cc they/PRP/8/nsubj lost/VBD/5/conj',
    '(S (NP (PRP She)) (VP (VBD said) (SBAR (IN that) (S (S (NP (PRP we)) (VP (VBD won))) (CC but) (S (NP (PRP they)) (VP (VBD lost)))))))'],
  ['When/S it rains | we sit down | or/C read books  Or(2, 3)[Time 1]',
    'When/WRB/3/advmod it/PRP/3/nsubj rains/VBZ/5/advcl we/PRP/5/nsubj sit/VBP/0/root down/RP/5/compound:prt or/CC/8/cc read/VBP/5/conj books/NNS/8/obj',
    '(S (SBAR (WHADVP (WRB When)) (S (NP (PRP it)) (VP (VBZ rains)))) (NP (PRP we)) (VP (VP (VBP sit) (PRT (RP down))) (CC or) (VP (VBP read) (NP (NNS books)))))'],
  ['The reason is | that/S we left  1[Predicative 2]',
    'The/DT/2/det reason/NN/6/nsubj:outer is/VBZ/6/cop that/IN/6/mark we/PRP/6/nsubj left/VBD/0/root',
    '(S (NP (DT The) (NN reason)) (VP (VBZ is) (SBAR (IN that) (S (NP (PRP we)) (VP (VBD left))))))'],
  ['What/S we need | is time  2[Subjective 1]',
    'What/WP/5/nsubj we/PRP/3/nsubj need/VBP/1/acl:relcl is/VBZ/5/cop time/NN/0/root',
    '(S (SBAR (WHNP (WP What)) (S (NP (PRP we)) (VP (VBP need)))) (VP (VBZ is) (NP (NN time))))'],
  ['It is clear | that/S we won  1[Subjective 2]',
    'It/PRP/3/expl is/VBZ/3/cop clear/JJ/0/root that/IN/6/mark we/PRP/6/nsubj won/VBD/3/csubj',
    '(S (NP (PRP It)) (VP (VBZ is) (ADJP (JJ clear)) (SBAR (IN that) (S (NP (PRP we)) (VP (VBD won))))))'],
  ['I heard news/A | that/S we won  1[Appositive 2]',
    'I/PRP/2/nsubj heard/VBD/0/root news/NN/2/obj that/IN/6/mark we/PRP/6/nsubj won/VBD/3/acl',
    '(S (NP (PRP I)) (VP (VBD heard) (NP (NN news) (SBAR (IN that) (S (NP (PRP we)) (VP (VBD won)))))))'],
  ['It works , | she said  2[Objective 1]',
    'It/PRP/2/nsubj works/VBZ/0/root ,/,/5/punct she/PRP/5/nsubj said/VBD/2/parataxis',
    '(S (S (NP (PRP It)) (VP (VBZ works))) (, ,) (NP (PRP she)) (VP (VBD said)))'],
  ['We talked about | whether/S it works  1[Objective 2]',
    'We/PRP/2/nsubj talked/VBD/0/root about/IN/6/mark whether/IN/6/mark it/PRP/6/nsubj works/VBZ/2/advcl',
    '(S (NP (PRP We)) (VP (VBD talked) (PP (IN about) (SBAR (IN whether) (S (NP (PRP it)) (VP (VBZ works)))))))'],
  ['Ann ( poet ; 1900 ) wrote  1',
    'Ann/NNP/7/nsubj (/-LRB-/3/punct poet/NN/1/parataxis ;/:/5/punct 1900/CD/3/parataxis )/-RRB-/3/punct wrote/VBD/0/root',
    '(S (NP (NNP Ann) (PRN (-LRB- -LRB-) (NN poet) (: ;) (CD 1900) (-RRB- -RRB-))) (VP (VBD wrote)))'],
  ['Yes . | We won  MulSnt(1, 2)',
    'Yes/UH/4/discourse ././4/punct We/PRP/4/nsubj won/VBD/0/root',
    '(S (INTJ (UH Yes)) (. .) (NP (PRP We)) (VP (VBD won)))'],
  ['We won ; | they lost  And(1, 2)',
    'We/PRP/2/nsubj won/VBD/0/root ;/:/5/punct they/PRP/5/nsubj lost/VBD/2/parataxis',
    '(S (S (NP (PRP We)) (VP (VBD won))) (: ;) (S (NP (PRP they)) (VP (VBD lost))))'],
];

describe('both procedures', () => {
  test.each(cases)('%s', (expected, dependencies, brackets) => {
    expect(shown(conlluOf(dependencies), 'conllu')).toBe(expected);
    expect(shown(brackets, 'ptb')).toBe(expected);
  });

  test.each([
    ['after', 'Time'],
    ['where', 'Place'],
    ['as long as', 'Condition'],
    ['even though', 'Concession'],
    ['because', 'Reason'],
    ['so', 'Result'],
    ['so that', 'Purpose'],
    ['as if', 'Manner'],
    ['than', 'Comparison'],
  ])('“%s” opens an adverbial of %s', (connective, relation) => {
    const words = connective.split(' ');
    const [marks, verb] = [words.map((word) => `${word}/S`).join(' '), words.length + 4];
    const expected = `We ran | ${marks} they did  1[${relation} 2]`;
    const rows = words.map((word) => `${word}/IN/${verb}/mark`).join(' ');
    const line = `We/PRP/2/nsubj ran/VBD/0/root ${rows} they/PRP/${verb}/nsubj did/VBD/2/advcl`;
    expect(shown(conlluOf(line), 'conllu')).toBe(expected);
    const leaves = words.map((word) => `(IN ${word})`).join(' ');
    const brackets = `(S (NP (PRP We)) (VP (VBD ran) (SBAR ${leaves} (S (NP (PRP they)) (VP (VBD did))))))`;
    expect(shown(brackets, 'ptb')).toBe(expected);
  });
});

test.each([
  [
    'We have a council/A | chosen by lot',
    '(VP (VBP have) (NP (NP (DT a) (NN council)) (VP (VBN chosen) (PP (IN by) (NP (NN lot))))))',
  ],
  ['We left | after/S paying him', '(VP (VBD left) (PP (IN after) (S (VP (VBG paying) (NP (PRP him))))))'],
])('as in the gold corpus, unless strict: %s', (expected, verbPhrase) => {
  const { entries } = readText(`(S (NP (PRP We)) ${verbPhrase})`, { format: 'ptb' });
  const [usual, strict] = [false, true].map((strict) => [...silverEntries(entries, () => {}, { strict })][0]);
  expect(segmentationOf(usual.item, usual.trees.clauses!)).toBe(expected);
  expect(structureOf(strict.trees.clauses!)).toBe('1');
});

describe('dependencies', () => {
  // prettier-ignore
  test.each([
    ['He said | we won | and/C they lost  1[Objective And(2, 3)]',
      'He/PRP/2/nsubj said/VBD/0/root we/PRP/4/nsubj won/VBD/2/ccomp and/CC/7/cc they/PRP/7/nsubj lost/VBD/2/conj'],
    ['We took towns | and/C friends were freed  And(1, 2)',
      'We/PRP/2/nsubj took/VBD/0/root towns/NNS/2/obj and/CC/5/cc friends/NNS/3/conj were/VBD/7/aux:pass freed/VBN/2/conj'],
  ])('a common slip of parsers is mended: %s', (expected, line) => expect(shown(conlluOf(line), 'conllu')).toBe(expected));

  // prettier-ignore
  test.each([
    ['I saw men/A | who/S ran off | and/C hid it  1[Relative And(2, 3)]',
      'I/PRP/2/nsubj saw/VBD/0/root men/NNS/2/dobj who/WP/5/nsubjpass ran/VBD/3/rcmod off/RP/5/prt and/CC/5/cc hid/VBD/5/conj it/PRP/8/dobj'],
    ['After/S eating , | we left  2[Time 1]',
      'After/IN/5/prep eating/VBG/1/pcomp ,/,/5/punct we/PRP/5/nsubj left/VBD/0/root'],
    ['We ran | but/C they hid in it  But(1, 2)',
      'We/PRP/2/nsubj ran/VBD/0/root but/CC/0/erased they/PRP/5/nsubj hid/VBD/2/conj_but in/IN/0/erased it/PRP/5/prep_in'],
    ['We ran | they hid  Or(1, 2)', 'We/PRP/2/nsubj ran/VBD/0/root they/PRP/4/nsubj hid/VBD/2/conj:or'],
    ['He wants to go  1', 'He/PRP/2/nsubj wants/VBZ/0/root to/TO/4/aux go/VB/2/xcomp'],
  ])('Stanford labels: %s', (expected, line) => expect(shown(conlluOf(line), 'conllu')).toBe(expected));

  test('universal tags alone are enough', () => {
    const [expected, line] = cases[3];
    const tags = { DT: 'DET', NN: 'NOUN', WP: 'PRON', VBD: 'VERB', VBZ: 'AUX', RB: 'ADV' };
    const text = conlluOf(line).replace(/_\t([A-Z]+)\t/g, (_, tag) => `${tags[tag]}\t_\t`);
    expect(shown(text, 'conllu')).toBe(expected);
  });

  test.each([
    ['a/NN/2/nsubj b/VB/1/conj c/VB/0/root', 'the heads form a cycle through word 1 (“a”)'],
    ['a/NN/1/nsubj', 'the heads form a cycle through word 1 (“a”)'],
    ['a/NN/_/nsubj b/VB/0/root', 'word 1 (“a”) has no head'],
    ['a/NN/7/nsubj b/VB/0/root', 'word 1 (“a”) has the head 7, but there are 2 words'],
  ])('a malformed parse costs its own sentence: %s', (line, cause) => {
    const { entries, diagnostics } = silver(conlluOf(line, 'bad') + conlluOf(cases[0][1], 'good'), 'conllu');
    expect(entries.map(({ item }) => item.id)).toEqual(['good']);
    expect(diagnostics).toMatchObject([{ severity: 'error', line: 1, message: `bad: ${cause}` }]);
  });

  test.each([300, 5000])('a chain of %i clauses is refused', (length) => {
    const line = Array.from({ length }, (_, at) => `says/VBZ/${at}/ccomp`).join(' ');
    expect(silver(conlluOf(line), 'conllu').diagnostics[0].message).toMatch(/more than \d+ (levels|clauses)/);
  });
});

test('an adverbial beside a coordination of sentences hangs from the whole', () => {
  const clause = (verb) => `(S (NP (PRP we)) (VP (VBP ${verb})))`;
  expect(
    shown(`(S (SBAR (IN If) ${clause('can')}) (CC either) ${clause('run')} (CC or) ${clause('hide')})`, 'ptb'),
  ).toMatch(/Or\(2, 3\)\[Condition 1\]$/);
});

test('function tags and traces are read, and traces are no tokens', () => {
  const brackets = `( (S (S-TPC-1 (NP-SBJ (PRP It)) (VP (VBZ works) (SBAR-TMP (IN as) (S (NP-SBJ (PRP we)) (VP (VBP speak))))))
    (, ,) (NP-SBJ (NP (NNS men)) (SBAR (WHNP-2 (-NONE- 0)) (S (NP-SBJ (PRP I)) (VP (VBP know) (NP (-NONE- *T*-2))))))
    (VP (VBD boasted) (SBAR (-NONE- 0) (S (-NONE- *T*-1))))) )`;
  expect(shown(brackets, 'ptb')).toBe(
    '1: It works | 2: as/S we speak , | 3: men/A | 4: I know | 3: boasted  3[Objective 1[Time 2], Relative 4]',
  );
});

describe('any parse gives a sound tree', () => {
  const leaves = 'and/CC but/CC if/IN on/IN what/WP which/WDT is/VBZ said/VBD go/VB going/VBG to/TO it/PRP man/NN';
  const connectives = 'as/IN soon/RB provided/VBN that/IN so/RB where/WRB either/CC or/CC had/VBD the/DT more/JJR';
  const leaf = fc.constantFrom(...`${leaves} ${connectives} ,/, ./. ;/: -LRB-/-LRB- -RRB-/-RRB-`.split(' '));

  test('of dependencies', () => {
    const labels =
      'nsubj obj obl case advmod cop aux mark cc conj ccomp xcomp csubj advcl advcl:relcl acl acl:relcl appos ' +
      'parataxis punct pobj pcomp erased';
    const row = fc.tuple(leaf, fc.nat(), fc.nat(), fc.constantFrom(...labels.split(' ')));
    const property = fc.property(fc.array(row, { minLength: 1, maxLength: 16, size: 'max' }), (rows) => {
      const order = [...rows.keys()].sort((a, b) => rows[a][1] - rows[b][1]);
      const words = rows.map(([word, , choice, label], at) => {
        const rank = order.indexOf(at);
        return `${word}/${rank === 0 || choice % 17 === 0 ? 0 : order[choice % rank] + 1}/${label}`;
      });
      expect(silver(conlluOf(words.join(' ')), 'conllu').entries.map(isSound)).toEqual([true]);
    });
    fc.assert(property, { numRuns: 2000 });
  });

  test('of constituents', () => {
    const label = fc.constantFrom(...'S S SBAR SINV SQ VP VP NP PP PRN ADJP FRAG'.split(' '));
    const phrase = fc.memo((depth): fc.Arbitrary<string> => {
      const word = leaf.map((written) => `(${written.split('/').reverse().join(' ')})`);
      const children = fc.array(depth > 1 ? fc.oneof(word, phrase()) : word, { minLength: 1, maxLength: 4 });
      return fc.tuple(label, children).map(([name, inside]) => `(${name} ${inside.join(' ')})`);
    });
    const property = fc.property(phrase(5), (text) => {
      expect(silver(text, 'ptb').entries.map(isSound)).toEqual([true]);
    });
    fc.assert(property, { numRuns: 1000 });
  });
});

withCorpora('silver trees of the corpora', () => {
  const f1 = (gold, predicted) => Object(scoreEntries(gold, predicted, { resamples: 0, seed: 1 }).json).boundary.f1;

  test('boundary F1 on the HCA dev set is 85 or more, whatever its own marks say', () => {
    const gold = readPath(corpus('hca/eng.hca.amr_dev.conllu')).entries;
    const unmarked = gold.map(({ item, analyses: [parse] }) => ({
      item,
      analyses: [{ ...parse, source: parse.source.replaceAll('BeginSeg=Yes', '_') }],
      trees: {},
    }));
    expect(silverOf(unmarked).entries.map(({ trees }) => trees)).toEqual(
      silverOf(gold).entries.map(({ trees }) => trees),
    );
    expect(f1(gold, silverOf(unmarked).entries)).toBeGreaterThanOrEqual(85);
  });

  test('every sentence of GUM and EWT gives a sound tree, and the procedures agree on GUM', () => {
    const made = ['gum/dep', 'gum/const', 'ud-ewt/sources'].map((path) => silverOf(readPath(corpus(path)).entries));
    expect(made.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
    expect(made.map(({ entries }) => entries.filter(isSound).length)).toEqual([11_799, 11_799, 16_622]);
    expect(f1(made[0].entries, made[1].entries)).toBeGreaterThan(90);
  }, 120_000);
});

test('differences name a boundary, else an attachment, else a marker', () => {
  const first = sentence('a/A b | c d | e | f', 'And(1[Time 2], 3, 4)');
  const second = sentence('a b | c d | e f', 'But(1, 3)[Time 2]');
  expect(wordedDifferences([...'abcdef'], [first.tree, second.tree])).toEqual([
    { token: 0, readings: ['antecedent “a”', 'no marker'] },
    { token: 2, readings: ['Time of “a b…”', 'Time of But “a b…”'] },
    { token: 4, readings: ['And with “a b…”', 'But with “a b…”'] },
    { token: 5, readings: ['boundary', 'no boundary'] },
  ]);
  expect(wordedDifferences([...'abcdef'], [first.tree, first.tree])).toEqual([]);
});
