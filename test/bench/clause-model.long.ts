// What `clauseworks score` does not say of a clause model. CLAUSEWORKS_MODEL names its folder, and CLAUSEWORKS_GOLD a file
// of gold trees that it has not learnt from; by default, those that the recipe held out.
import { join } from 'node:path';
import { clausesOf, type ClauseTree } from '../../core/hca/tree.ts';
import { totalDoubt } from '../../core/parse/suggestion.ts';
import type { Item } from '../../core/text/item.ts';
import { loadClauseParser } from '../../electron/inference/clauses/parser.ts';
import { modelAt } from '../../electron/inference/models.ts';
import { Runtime } from '../../electron/inference/runtime/runtime.ts';
import { readPath } from '../support/data.ts';
import { keysToGold } from './clause-keys.ts';
import { figure, skipped } from './harness.ts';
import { headlessEditor } from './headless-editor.ts';

const discontinuous = (tree: ClauseTree) =>
  clausesOf(tree).flatMap(({ ranges }) => (ranges.length > 1 ? ranges.join(' ') : []));

interface Pair {
  readonly item: Item;
  readonly gold: ClauseTree;
  readonly tree: ClauseTree;
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const rightButMarkers = ({ gold, tree }: Pair) => same(gold.nodes, tree.nodes);
const whollyRight = (pair: Pair) => rightButMarkers(pair) && same(pair.gold.markers, pair.tree.markers);

function reportRight(name: string, pairs: readonly Pair[]) {
  if (pairs.length === 0) return;
  const share = (test: (pair: Pair) => boolean) => {
    const { length } = pairs.filter(test);
    return `${length} of ${pairs.length} (${((100 * length) / pairs.length).toFixed(1)}%)`;
  };
  figure(`${name} wholly right, markers aside`, share(rightButMarkers));
  figure('  with their markers', share(whollyRight));
}

async function reportKeys(pairs: readonly Pair[]) {
  const editor = await headlessEditor();
  const found = pairs.flatMap(({ item, tree, gold }) => keysToGold(editor, item, tree, gold) ?? []);
  const mean = (keys: readonly unknown[]) => (keys.flat(2).length / found.length).toFixed(2);
  figure('keys a sentence from suggestion to gold, before accepting', mean(found.map(Object.values)));
  for (const stage of ['clauses', 'links', 'markers']) figure(`  on ${stage}`, mean(found.map((keys) => keys[stage])));
  figure('  sentences left out, as the search found no way', `${pairs.length - found.length} of ${pairs.length}`);
}

async function measure(folder: string) {
  const model = modelAt(folder);
  const { entries } = readPath(process.env.CLAUSEWORKS_GOLD ?? join(`${model.folder}.work`, 'held-out.hca'));
  const parser = await loadClauseParser(model, new Runtime('cpu'));
  const suggestions = await parser.parse(entries.map(({ item }) => ({ item })));
  const pairs = suggestions.map(({ tree, doubts }, at) => ({
    tree,
    doubts,
    item: entries[at].item,
    gold: entries[at].trees.clauses!,
  }));

  reportRight('trees', pairs);
  reportRight(
    'trees of complex sentences',
    pairs.filter(({ gold }) => gold.nodes.length > 1),
  );

  const found = pairs.flatMap(({ gold, tree }) => discontinuous(gold).map((own) => discontinuous(tree).includes(own)));
  figure('discontinuous clauses found exactly', `${found.filter(Boolean).length} of ${found.length}`);
  figure('discontinuous clauses predicted', `${pairs.flatMap(({ tree }) => discontinuous(tree)).length}`);

  pairs.sort((a, b) => totalDoubt(b.doubts) - totalDoubt(a.doubts));
  const size = Math.ceil(pairs.length / 3);
  for (const [at, name] of ['most doubtful', 'middle', 'least doubtful'].entries()) {
    const third = pairs.slice(at * size, (at + 1) * size);
    const right = third.filter(rightButMarkers);
    figure(`trees wholly right, markers aside, in the ${name} third`, `${right.length} of ${third.length}`);
  }

  await reportKeys(pairs);
}

if (process.env.CLAUSEWORKS_MODEL) await measure(process.env.CLAUSEWORKS_MODEL);
else skipped('the clause model', 'set CLAUSEWORKS_MODEL to its folder');
