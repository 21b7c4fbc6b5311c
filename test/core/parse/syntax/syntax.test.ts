import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseConllu } from '../../../../core/formats/conllu/sentence.ts';
import { analysisOf } from '../../../../core/parse/syntax/analysis.ts';
import { decodeSyntax, inventorySchema } from '../../../../core/parse/syntax/decode.ts';
import { enhanced } from '../../../../core/parse/syntax/enhance.ts';
import { dependencyFault } from '../../../../core/silver/dependency-tree.ts';
import { joinWords } from '../../../../core/text/item.ts';

const inventory = inventorySchema.parse({
  tags: ['VERB\tVBD\t_', 'PRON\tWP\tPronType=Rel'],
  lemmas: ['lower\ties\ty', 'lower\t\t', 'keep\ts\t'],
  labels: ['acl:relcl', 'case', 'cc', 'conj', 'nsubj', 'obj', 'obl', 'root', 'xcomp'],
});

function randomScores(count, seed) {
  const random = (width) =>
    Float32Array.from({ length: count * width }, () => (seed = (seed * 48271) % 2147483647) % 97);
  return { tags: random(2), lemmas: random(3), labels: random(9), heads: random(129) };
}

test('whatever the scores, the parse is a tree with one root, and its graph reaches every word', () => {
  const counts = fc.oneof(
    { arbitrary: fc.integer({ min: 1, max: 14 }), weight: 40 },
    fc.integer({ min: 201, max: 420 }),
  );
  fc.assert(
    fc.property(counts, fc.integer({ min: 1, max: 1e9 }), (count, seed) => {
      const forms = Array.from({ length: count }, (_, at) => ['Tries', 's', 'and'][at % 3]);
      const item = { id: 'a b/c', kind: 'sentence', ...joinWords(forms) } as const;
      const { source } = analysisOf(item, decodeSyntax(forms, randomScores(count, seed), inventory), 'm');
      const { words, comments } = parseConllu(source);
      expect([dependencyFault(words), comments.get('sent_id')]).toEqual([undefined, 'a_b_c']);
      expect(words.filter(({ head, deprel }) => head === 0 || deprel === 'root')).toHaveLength(1);
      expect(words.filter(({ lemma }) => lemma === '_')).toEqual([]);
      const reached = new Set([0]);
      for (const head of reached)
        words.forEach(({ deps }, at) => `|${deps}`.includes(`|${head}:`) && reached.add(at + 1));
      expect(reached.size).toBe(count + 1);
    }),
    { seed: 16, numRuns: 120 },
  );
});

test('a lemma comes of the likeliest rule that fits the word', () => {
  const lemmas = Float32Array.of(3, 2, 1, 3, 1, 2);
  const words = decodeSyntax(['Tries', 'Alps'], { ...randomScores(2, 1), lemmas }, inventory);
  expect(words.map(({ lemma }) => lemma)).toEqual(['try', 'Alp']);
});

test.each([
  ['We/2/nsubj ate/0/root in/4/case town/2/obl', '2:nsubj 0:root 4:case 2:obl:in'],
  ['We/2/nsubj ate/0/root and/4/cc left/2/conj', '2:nsubj|4:nsubj 0:root 4:cc 2:conj:and'],
  ['Eat/0/root figs/1/obj or/4/cc nuts/2/conj', '0:root 1:obj 4:cc 1:obj|2:conj:or'],
  ['We/2/nsubj told/0/root him/2/obj to/5/mark go/2/xcomp', '2:nsubj 0:root 2:obj|5:nsubj:xsubj 5:mark 2:xcomp'],
  ['men/0/root who/3/nsubj sing/1/acl:relcl', '0:root|3:nsubj 1:ref 1:acl:relcl'],
  ['figs/0/root we/3/nsubj ate/1/acl:relcl', '0:root|3:obj 3:nsubj 1:acl:relcl'],
])('%s is enhanced to %s', (tree, graph) => {
  const words = tree.split(' ').map((word) => {
    const [form, head, deprel] = word.split('/');
    return { form, lemma: form, upos: 'VERB', feats: form === 'who' ? 'PronType=Rel' : '_', head: +head, deprel };
  });
  expect(
    enhanced(words)
      .map(({ deps }) => deps)
      .join(' '),
  ).toBe(graph);
});
