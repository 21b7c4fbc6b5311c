// Smatch beside the reference implementation (PyPI smatch), each reading and scoring the same two files.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { graphsOf } from '../../core/formats/graph/graphs.ts';
import { printPenman } from '../../core/formats/graph/penman/print.ts';
import type { Graph } from '../../core/graph/graph.ts';
import { scoreEntries } from '../../core/score/scores.ts';
import { clauseworks, scratch } from '../support/cli.ts';
import { corpus, hasCorpora, readPath } from '../support/data.ts';
import { garbled } from '../support/graph/faults.ts';
import { figure, hasPythonModule, ms, python, skipped, timed } from './harness.ts';

const reference = `
import sys, time, smatch
start = time.perf_counter()
(_, _, f1), = smatch.score_amr_pairs(*(open(path, encoding="utf8") for path in sys.argv[1:]))
print(100 * f1, 1000 * (time.perf_counter() - start))`;

/** No public corpus has both gold graphs and a parser's, so `predict` makes the second file. */
function filesOf(path: string, count: number, predict = (graphs: Graph[], at: number) => garbled(graphs[at], at)) {
  const entries = readPath(corpus(path)).entries.slice(0, count);
  const graphs = entries.map((entry) => graphsOf(entry, 'amr')[0].graph);
  const record = (graph: Graph, at: number) => `${printPenman({ ...graph, comments: graphs[at].comments }, '')}\n\n`;
  const folder = scratch({
    'gold.amr': graphs.map(record).join(''),
    'predicted.amr': graphs.map((_, at) => record(predict(graphs, at), at)).join(''),
  });
  return [join(folder, 'gold.amr'), join(folder, 'predicted.amr')];
}

/**
 * On `large` graphs the reference's random restarts often miss the best mapping, so a higher score is no
 * fault there. `unrelated` graphs test the agreement alone: they leave the reference little to search.
 */
async function compare(name: string, [gold, predicted]: string[], { large = false, unrelated = false } = {}) {
  let [f1, output] = [0, ''];
  const ours = await timed(() => {
    f1 = scoreEntries(readPath(gold).entries, readPath(predicted).entries, { resamples: 0, seed: 1 }).json.smatch.f1;
  }, 5);
  const command = await timed(() => clauseworks('score', gold, predicted), 3);
  figure(name, `Smatch ${f1.toFixed(2)} in ${ms(ours)}`);
  if (!hasPythonModule('smatch')) return skipped('  the reference', `${python} has no smatch`);
  const process = await timed(() => (output = spawnSync(python, ['-c', reference, predicted, gold]).stdout.toString()));
  const [theirF1, theirs] = output.split(' ').map(Number);
  figure('  the reference', `Smatch ${theirF1.toFixed(2)} in ${ms(theirs)}`, {
    text: large ? 'at most 0.2 above ours' : 'within 0.2',
    met: (large ? theirF1 - f1 : Math.abs(f1 - theirF1)) <= 0.2,
  });
  figure(
    '  speed',
    `${(theirs / ours).toFixed(1)} ×`,
    unrelated ? undefined : { text: '10 ×', met: theirs >= 10 * ours },
  );
  figure('  as a command, with start-up and intervals', `${ms(command)}, ${(process / command).toFixed(1)} ×`);
}

if (hasCorpora) {
  const releases = ['3.0', '1.6'].map((version) => corpus(`amr/amr-bank-struct-v${version}.txt`));
  await compare('Little Prince, release 1.6 against 3.0', releases);
  const shifted = filesOf('amr/amr-bank-struct-v3.0.txt', 800, (graphs, at) => graphs.at(at - 1)!);
  await compare('Little Prince, 800 graphs against the one before', shifted, { unrelated: true });
  await compare('HCA dev, 400 graphs with seeded errors', filesOf('hca/dev.predicted.amr', 400));
  await compare('Bio, 150 graphs with seeded errors', filesOf('amr/amr-release-test-bio.txt', 150), { large: true });
} else skipped('Smatch', 'the corpora are absent');
