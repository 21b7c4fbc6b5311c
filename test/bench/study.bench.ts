// The matrix of the paper's number of sentences, beside reading and aligning their graphs.
import { graphsOf } from '../../core/formats/graph/graphs.ts';
import { withClauses } from '../../core/formats/graph/with-clauses.ts';
import { placeGraph } from '../../core/graph/placement.ts';
import { relationEdges } from '../../electron/cli/commands/study.ts';
import { corpus, hasCorpora, readPath } from '../support/data.ts';
import { figure, fullSize, ms, skipped, timed } from './harness.ts';

/** The parser's graphs for the HCA dev sentences, read again and again until there are enough. */
function* graphs(trees, size: number) {
  for (let count = 0; ;) {
    for (const entry of withClauses(readPath(corpus('hca/dev.predicted.amr')).entries, trees)) {
      if (!entry.trees.clauses) continue;
      if (count++ === size) return;
      yield entry;
    }
  }
}

if (hasCorpora) {
  const trees = readPath(corpus('hca/dev.txt.features')).entries;
  function align(size: number) {
    for (const entry of graphs(trees, size))
      placeGraph(graphsOf(entry, 'amr')[0].graph, { item: entry.item, tree: entry.trees.clauses! });
  }
  const matrix = (size: number) => relationEdges(graphs(trees, size), [], { rulings: [], wide: true });
  align(2000);
  matrix(2000);
  const aligning = await timed(() => align(fullSize));
  let counts;
  const counting = await timed(() => (counts = matrix(fullSize).json.relationAgreement));
  figure(`reading and aligning ${fullSize} graphs`, ms(aligning));
  figure(
    `the matrix of ${counts.count} relations in ${counts.sentences} sentences`,
    `${ms(counting)}, ${(counting / aligning).toFixed(2)} times that`,
    {
      text: '1.5 times',
      met: counting <= 1.5 * aligning,
    },
  );
} else skipped('study', 'the corpora are absent');
