/** What `clauseworks score` does not say of a model from the recipe, on the gold that it held out. */
import { join } from 'node:path';
import { clausesOf, type ClauseTree } from '../../core/hca/tree.ts';
import { totalDoubt } from '../../core/parse/suggestion.ts';
import { loadClauseParser } from '../../electron/inference/clauses/parser.ts';
import { modelAt } from '../../electron/inference/models.ts';
import { Runtime } from '../../electron/inference/runtime/runtime.ts';
import { readPath } from '../support/data.ts';
import { figure, skipped } from './harness.ts';

const discontinuous = (tree: ClauseTree) =>
  clausesOf(tree).flatMap(({ ranges }) => (ranges.length > 1 ? ranges.join(' ') : []));

async function measure(folder: string) {
  const model = modelAt(folder);
  const { entries } = readPath(join(`${model.folder}.work`, 'held-out.hca'));
  const parser = await loadClauseParser(model, new Runtime('cpu'));
  const suggestions = await parser.parse(entries.map(({ item }) => ({ item })));
  const pairs = suggestions.map(({ tree, doubts }, at) => ({ tree, doubts, gold: entries[at].trees.clauses! }));

  const found = pairs.flatMap(({ gold, tree }) => discontinuous(gold).map((own) => discontinuous(tree).includes(own)));
  figure('discontinuous clauses found exactly', `${found.filter(Boolean).length} of ${found.length}`);
  figure('discontinuous clauses predicted', `${pairs.flatMap(({ tree }) => discontinuous(tree)).length}`);

  pairs.sort((a, b) => totalDoubt(b.doubts) - totalDoubt(a.doubts));
  const size = Math.ceil(pairs.length / 3);
  for (const [at, name] of ['most doubtful', 'middle', 'least doubtful'].entries()) {
    const third = pairs.slice(at * size, (at + 1) * size);
    const right = third.filter(({ gold, tree }) => JSON.stringify(gold.nodes) === JSON.stringify(tree.nodes));
    figure(`trees wholly right, markers aside, in the ${name} third`, `${right.length} of ${third.length}`);
  }
}

if (process.env.CLAUSEWORKS_MODEL) await measure(process.env.CLAUSEWORKS_MODEL);
else skipped('the clause model', 'set CLAUSEWORKS_MODEL to the folder that the recipe wrote');
