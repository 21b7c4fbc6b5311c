// The figures of zh-clauses' card: textbook sentences wholly right, and commas against the units of two corpora.
import { byShape } from '../../core/hca/chinese/pieces.ts';
import { boundariesOf, type ClauseTree, clausesOf } from '../../core/hca/tree.ts';
import { chineseReader } from '../../core/parse/clauses/chinese.ts';
import { correctedReader } from '../../core/parse/clauses/learn/corrected.ts';
import { learnClauses } from '../../core/parse/clauses/learn/learn.ts';
import { type ClauseReader, parseClauses } from '../../core/parse/clauses/reader.ts';
import { doubtful } from '../../core/parse/suggestion.ts';
import { seededRandom, shuffled } from '../../core/score/random.ts';
import { silverEntries } from '../../core/silver/index.ts';
import { type Item, joinWords } from '../../core/text/item.ts';
import { tokenise } from '../../core/text/tokenise.ts';
import { loadRules } from '../../electron/inference/clauses/rules.ts';
import { findModel } from '../../electron/inference/models.ts';
import { chineseSentences, markersSpelt, resultsCoordinated, spelt } from '../support/chinese.ts';
import { corpus, hasCorpora, readPath } from '../support/data.ts';
import { documentsIn } from './discourse-splits.ts';
import { figure, skipped, timed } from './harness.ts';

const shipped = await loadRules(findModel('zh-clauses'));
const share = (part: number, whole: number) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

async function textbook(name: string, least?: number) {
  const sentences = chineseSentences(name);
  const results = (await parseClauses(shipped, sentences)).map(({ tree, doubts }, at) => {
    const { item, expected, markers, clauses } = sentences[at];
    const right = spelt(item, tree) === expected;
    const doubted = doubts.some(({ chance }) => chance >= doubtful);
    return { right, marked: right && markersSpelt(item, tree) === markers, doubted, complex: clauses > 1 };
  });
  const among = (some: typeof results, key: keyof (typeof results)[number]) =>
    share(some.filter((one) => one[key]).length, some.length);
  const right = results.filter((one) => one.right);
  const target = least ? { text: 'five in six', met: right.length >= least * results.length } : undefined;
  figure(`${name}: clauses, structure and labels right`, among(results, 'right'), target);
  figure(
    '  of those with several clauses',
    among(
      results.filter(({ complex }) => complex),
      'right',
    ),
  );
  figure('  with their markers too', among(results, 'marked'));
  figure(
    '  wrong trees with a marked doubt',
    among(
      results.filter((one) => !one.right),
      'doubted',
    ),
  );
  figure('  right trees with a marked doubt', among(right, 'doubted'));
}

/** Held-out sentences, given their words, under a convention in which Result is And. */
async function learning() {
  const [taught, tested] = ['development', 'held-out'].map((name) =>
    chineseSentences(name).map(({ gold }) => ({ ...gold, tree: resultsCoordinated(gold.tree) })),
  );
  for (const count of [0, 20, 200]) {
    const examples = shuffled(taught, seededRandom(1)).slice(0, count);
    const learnt = count > 0 && (await learnClauses(shipped, examples, { seed: 1, holdOut: 0, bareAdverbial: false }));
    const found = await parseClauses(
      learnt ? correctedReader(shipped, learnt.corrections) : shipped,
      tested.map(({ item }) => ({ item })),
    );
    const right = tested.filter(({ item, tree }, at) => spelt(item, tree) === spelt(item, found[at].tree));
    figure(`another convention, after learning from ${count} trees`, share(right.length, tested.length));
  }
}

/** For each comma, whether a clause begins after it. `starts` count characters. */
const afterCommas = ({ text }: Item, starts: readonly number[]) =>
  [...text.matchAll(/，(?=[\p{L}\p{N}])/gu)].map(({ index }) => starts.includes(index + 1));
const startsOf = (item: Item, tree: ClauseTree) => boundariesOf(tree).map((at) => item.tokens[at][0]);

function agreement(name: string, wanted: readonly boolean[], found: readonly boolean[]) {
  figure(`  ${name}`, share(wanted.filter((cut, at) => cut === found[at]).length, wanted.length));
}

async function commas(name: string, cases: readonly { item: Item; starts: number[] }[]) {
  console.log(`  ${name}: commas judged alike`);
  const wanted = cases.flatMap(({ item, starts }) => afterCommas(item, starts));
  agreement(
    'a cut at every comma',
    wanted,
    wanted.map(() => true),
  );
  const readers: Record<string, ClauseReader> = { 'the rules alone': chineseReader(byShape), 'zh-clauses': shipped };
  for (const [title, reader] of Object.entries(readers)) {
    const suggestions = await parseClauses(reader, cases);
    agreement(
      title,
      wanted,
      cases.flatMap(({ item }, at) => afterCommas(item, startsOf(item, suggestions[at].tree))),
    );
  }
}

function unitsIn(folder: string, extension: string) {
  return documentsIn(folder, extension).flatMap(({ id, text, tree }) => {
    const units = tree.units.map(({ span }) => text.slice(...span).replace(/\s+/g, ''));
    const sentences: string[][] = [[]];
    for (const unit of units) {
      sentences.at(-1)!.push(unit);
      if (/[。！？]$/.test(unit)) sentences.push([]);
    }
    return sentences
      .filter((parts) => parts.join('') !== '')
      .map((parts) => {
        const joined = joinWords(parts, () => false);
        const item: Item = { id, kind: 'sentence', text: joined.text, tokens: tokenise(joined.text) };
        return { item, starts: joined.tokens.map(([start]) => start) };
      });
  });
}

await textbook('development');
await textbook('held-out', 5 / 6);
await learning();
if (hasCorpora) {
  const news = unitsIn('cdtb/dev', '.dep');
  await commas('CDTB dev', news);
  await commas('GCDT dev', unitsIn('gcdt/data/rsd/dev', '.rsd'));
  const { entries } = readPath(corpus('ud-chinese', 'zh_gsdsimp-ud-dev.conllu'));
  const silver = [...silverEntries(entries, ({ message }) => console.error(message))];
  const count = silver.reduce((sum, { trees }) => sum + clausesOf(trees.clauses!).length, 0);
  figure('UD Chinese dev: silver trees', `${silver.length} of ${entries.length}, with ${count} clauses`);
  await commas(
    'Those silver trees',
    silver.map(({ item, trees }) => ({ item, starts: startsOf(item, trees.clauses!) })),
  );
  figure(
    'CDTB dev: sentences a second',
    (news.length / ((await timed(() => parseClauses(shipped, news))) / 1000)).toFixed(0),
  );
} else skipped('commas against corpora', 'the corpora are absent');
