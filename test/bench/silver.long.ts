// The accuracy figures of docs/silver.md: the rules against the gold dev set, and the two procedures against each other.
// CLAUSEWORKS_GOLD names a file with some of the dev set's gold trees, to score those too.
import { wordedDifferences } from '../../core/team/clause-differences.ts';
import { silverEntries } from '../../core/silver/index.ts';
import { carryTree } from '../../core/hca/carry.ts';
import { pairEntries } from '../../core/score/pairs.ts';
import { scoreEntries } from '../../core/score/scores.ts';
import { wordsOf } from '../../core/text/item.ts';
import { corpus, hasCorpora, readPath } from '../support/data.ts';
import { figure, skipped } from './harness.ts';

const read = (path: string) => readPath(corpus(path)).entries;
const silverOf = (entries, strict = false) => [
  ...silverEntries(entries, ({ message }) => console.error(message), { strict }),
];

function scores(name: string, gold, predicted, least?: number) {
  const { items, details, boundary, clause, marker, rstParseval } = Object(scoreEntries(gold, predicted).json);
  const interval = details.clauses.counts.boundary.interval.map((end) => end.toFixed(1)).join('–');
  const target = least ? { text: `${least}`, met: boundary.f1 >= least } : undefined;
  figure(`${name}, ${items} sentences: boundary F1`, `${boundary.f1.toFixed(1)} (${interval})`, target);
  const others = { 'clause F1': clause.f1, 'marker F1': marker?.f1, 'RST-Parseval full': rstParseval?.full };
  for (const [metric, value] of Object.entries(others)) if (value) figure(`  ${metric}`, value.toFixed(1));
}

/** The kinds of difference that most sentences have first, without the words that they quote. */
function commonestDifferences(first, second) {
  const counts = new Map<string, number>();
  for (const { gold, predicted } of pairEntries(first, second).pairs) {
    const words = wordsOf(gold.item);
    const other = carryTree(predicted.trees.clauses!, wordsOf(predicted.item), words)!;
    const found = wordedDifferences(words, [gold.trees.clauses!, other]);
    const cause = found.find(({ readings }) => readings.includes('boundary')) ?? found.at(0);
    const kind = cause?.readings.map((reading) => reading.replace(/ “.*/, '')).join(' / ') ?? 'the same tree';
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  for (const [kind, count] of [...counts].sort((a, b) => b[1] - a[1]).slice(0, 10)) figure(`  ${kind}`, `${count}`);
}

if (hasCorpora) {
  const dev = read('hca/eng.hca.amr_dev.conllu');
  scores('dev .conllu', dev, silverOf(dev), 85);
  scores('dev .conllu, --strict', dev, silverOf(dev, true));
  scores('dev trees', read('hca/dev.txt.features'), silverOf(dev));
  if (process.env.CLAUSEWORKS_GOLD)
    scores('held-out trees', readPath(process.env.CLAUSEWORKS_GOLD).entries, silverOf(dev));
  const gum = ['gum/dep', 'gum/const'].map((path) => silverOf(read(path)));
  scores('GUM, constituents against dependencies', gum[0], gum[1]);
  console.log('  Sentences by their first difference, dependencies / constituents');
  commonestDifferences(gum[0], gum[1]);
} else skipped('silver accuracy', 'the corpora are absent');
