/** A sentence for each kind of construction: its tree in the notation of the training sentences, then its parse. */
import { describe, expect, test } from 'vitest';
import { readText } from '../../../core/formats/in-memory.ts';
import { readBrackets } from '../../../core/hca/brackets.ts';
import { silverEntries } from '../../../core/silver/index.ts';
import { segmentationOf, structureOf } from '../../support/notation.ts';
import { conlluOf } from '../../support/parses.ts';

/** `parse` has tag/head/label for each word of `expected`. */
function check(expected: string, parse: string) {
  const read = readBrackets(expected);
  if (!read.ok) throw new Error(read.reason);
  const rows = parse.split(' ');
  expect(rows).toHaveLength(read.words.length);
  const { entries } = readText(conlluOf(rows.map((row, at) => `${read.words[at]}/${row}`).join(' ')), {
    format: 'conllu',
  });
  const [{ item, trees }] = silverEntries(entries, ({ message }) => expect.unreachable(message));
  const shown = (tree) => `${segmentationOf(item, tree)}  ${structureOf(tree)}`;
  expect(shown(trees.clauses)).toBe(shown(read.tree));
}

// prettier-ignore
const constructions = {
  participles: [
    ['She rose , [Manner wiping her hands]', 'PRP/2/nsubj VBD/0/root ,/4/punct VBG/2/advcl PRP$/6/nmod:poss NNS/4/obj'],
    ['She rose , [Manner wiping her brow]', 'PRP/2/nsubj VBD/0/root ,/4/punct VBG/2/xcomp PRP$/6/nmod:poss NN/4/obj'],
    ['It froze , [Result causing delays]', 'PRP/2/nsubj VBD/0/root ,/4/punct VBG/2/advcl NNS/4/obj'],
    ['[Reason Fearing rain ,] we left', 'VBG/5/advcl NN/1/obj ,/1/punct PRP/5/nsubj VBD/0/root'],
    ['[Time Having paid ,] we left', 'VBG/2/aux VBN/5/advcl ,/2/punct PRP/5/nsubj VBD/0/root'],
    ['Ann ran , [Manner coat flapping]', 'NNP/2/nsubj VBD/0/root ,/5/punct NN/5/nsubj VBG/2/advcl'],
    ['[Adverbial Built in 1900 ,] it stands', 'VBN/6/advcl IN/3/case CD/1/obl ,/1/punct PRP/6/nsubj VBZ/0/root'],
    ['Ann/A [Relative ( born in Rome )] sings', 'NNP/7/nsubj -LRB-/3/punct VBN/1/parataxis IN/5/case NNP/3/obl -RRB-/3/punct VBZ/0/root'],
    ['All came , including me', 'DT/2/nsubj VBD/0/root ,/4/punct VBG/2/advcl PRP/4/obj'],
  ],
  'verbless brackets, lists and asides': [
    ['Parking is free ( first hour only )', 'NN/3/nsubj VBZ/3/cop JJ/0/root -LRB-/6/punct JJ/6/amod NN/3/parataxis RB/6/advmod -RRB-/6/punct'],
    ['Bring these : rope , nails', 'VB/0/root DT/1/obj :/4/punct NN/1/parataxis ,/6/punct NNS/4/conj'],
    ['Ann ( age : 30 ) sings', 'NNP/7/nsubj -LRB-/5/punct NN/5/nsubj :/3/punct CD/1/parataxis -RRB-/5/punct VBZ/0/root'],
  ],
  'a matrix around an inserted clause': [
    ['Buyers may , [Condition if/S they wish ,] pay later', 'NNS/8/nsubj MD/8/aux ,/6/punct IN/6/mark PRP/6/nsubj VBP/8/advcl ,/6/punct VB/0/root RB/8/advmod'],
    ['Ann [Concession ( although/S she limped )] won', 'NNP/7/nsubj -LRB-/5/punct IN/5/mark PRP/5/nsubj VBD/7/parataxis -RRB-/5/punct VBD/0/root'],
  ],
  'the scope of coordination': [
    ['[Condition If/S it rains] {And we stay | and/C they go}', 'IN/3/mark PRP/3/nsubj VBZ/5/advcl PRP/5/nsubj VBP/0/root CC/8/cc PRP/8/nsubj VBP/5/conj'],
    ['{But [Condition If/S it rains] we stay , | but/C they go}', 'IN/3/mark PRP/3/nsubj VBZ/5/advcl PRP/5/nsubj VBP/0/root ,/9/punct CC/9/cc PRP/9/nsubj VBP/5/conj'],
    ['Pay [Condition {Or if/S it breaks ; | it leaks ; | or/C it rusts}]', 'VB/0/root IN/4/mark PRP/4/nsubj VBZ/1/advcl :/7/punct PRP/7/nsubj VBZ/4/conj :/11/punct CC/11/cc PRP/11/nsubj VBZ/4/conj'],
    ['{Or Either/C we stay | or/C we go}', 'CC/3/cc:preconj PRP/3/nsubj VBP/0/root CC/6/cc PRP/6/nsubj VBP/3/conj'],
    ['We want to sit down and read', 'PRP/2/nsubj VBP/0/root TO/4/mark VB/2/xcomp RP/4/compound:prt CC/7/cc VB/4/conj'],
  ],
  connectives: [
    ['Go [Condition provided/S that/S you pay]', 'VB/0/root VBN/1/advcl IN/5/mark PRP/5/nsubj VBP/2/ccomp'],
    ['Go [Condition provided/S ,/S however/S ,/S that/S you pay]', 'VB/0/root VBN/8/mark ,/4/punct RB/8/advmod ,/4/punct IN/8/mark PRP/8/nsubj VBP/1/advcl'],
    ['Go [Time as/S soon/S as/S you can]', 'VB/0/root RB/3/advmod RB/1/advmod IN/6/mark PRP/6/nsubj MD/3/advcl'],
    ['Go [Time the/S moment/S it stops]', 'VB/0/root DT/3/det NN/1/obl:unmarked PRP/5/nsubj VBZ/3/acl:relcl'],
    ['Run [Purpose lest/S it close]', 'VB/0/root IN/4/mark PRP/4/nsubj VB/1/advcl'],
    ['We left , [Reason for/S it rained]', 'PRP/2/nsubj VBD/0/root ,/6/punct CC/6/cc PRP/6/nsubj VBD/2/conj'],
    ['It rained , [Result so/S we left]', 'PRP/2/nsubj VBD/0/root ,/6/punct RB/6/advmod PRP/6/nsubj VBD/2/parataxis'],
    ['We left , [Reason as/S it was late]', 'PRP/2/nsubj VBD/0/root ,/7/punct IN/7/mark PRP/7/nsubj VBD/7/cop JJ/2/advcl'],
    ['She waved [Time as/S we left]', 'PRP/2/nsubj VBD/0/root IN/5/mark PRP/5/nsubj VBD/2/advcl'],
    ['[Condition Had/S we known ,] we would have', 'VBD/3/aux PRP/3/nsubj VBN/7/advcl ,/3/punct PRP/7/nsubj MD/7/aux VB/0/root'],
    ['[Comparison The/S more/S we pay ,] the less we get', 'DT/2/det JJR/4/obj PRP/4/nsubj VBP/9/advcl ,/4/punct DT/7/det JJR/9/obj PRP/9/nsubj VBP/0/root'],
    ['It was so cold [Result that/S we left]', 'PRP/4/nsubj VBD/4/cop RB/4/advmod JJ/0/root IN/7/mark PRP/7/nsubj VBD/4/ccomp'],
    ['She said [Objective after dinner we left]', 'PRP/2/nsubj VBD/0/root IN/4/case NN/6/obl PRP/6/nsubj VBD/2/ccomp'],
  ],
  'nominal clauses': [
    ['Face the possibility/A [Appositive that/S we lose]', 'VB/0/root DT/3/det NN/1/obj IN/6/mark PRP/6/nsubj VBP/3/acl:relcl'],
    ['Face the possibility/A [Relative that/S scares us]', 'VB/0/root DT/3/det NN/1/obj WDT/5/nsubj VBZ/3/acl:relcl PRP/5/obj'],
    ['It seems [Predicative that/S we won]', 'PRP/2/expl VBZ/0/root IN/5/mark PRP/5/nsubj VBD/2/csubj'],
    ['She pointed out , [Objective we lost]', 'PRP/2/nsubj VBD/0/root RP/2/compound:prt ,/6/punct PRP/6/nsubj VBD/2/parataxis'],
  ],
  antecedents: [
    ['Take the map/A of Rome , [Relative which/S I drew]', 'VB/0/root DT/3/det NN/1/obj IN/5/case NNP/3/nmod ,/9/punct WDT/9/obj PRP/9/nsubj VBD/3/acl:relcl'],
    ['We lost the map , [Relative which/S hurt]', 'PRP/2/nsubj VBD/0/root DT/4/det NN/2/obj ,/7/punct WDT/7/nsubj VBD/2/advcl:relcl'],
    ['We lost the map , [Relative which/S means trouble]', 'PRP/2/nsubj VBD/0/root DT/4/det NN/2/obj ,/7/punct WDT/7/nsubj VBZ/4/acl:relcl NN/7/obj'],
    ['Take the map/A [Relative which/S I want to sell]', 'VB/0/root DT/3/det NN/1/obj WDT/8/obj PRP/6/nsubj VBP/3/acl:relcl TO/8/mark VB/6/xcomp'],
    ['We met at the inn/A [Relative where/S she works]', 'PRP/2/nsubj VBD/0/root IN/5/case DT/5/det NN/2/obl WRB/8/advmod PRP/8/nsubj VBZ/2/advcl'],
  ],
};

describe.each(Object.entries(constructions))('%s', (_, cases) => {
  test.each(cases)('%s', check);
});
