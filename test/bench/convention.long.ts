/**
 * How well another convention is learnt, on trees that the base has not seen: the gold that a twin held out
 * (CLAUSEWORKS_MODEL), or else the written sentences that the shipped model held out.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clauseTask } from '../../core/hca/task.ts';
import type { ClauseTree } from '../../core/hca/tree.ts';
import { correctedReader } from '../../core/parse/clauses/learn/corrected.ts';
import { countsOf, scoresOf } from '../../core/parse/clauses/learn/errors.ts';
import { learnClauses } from '../../core/parse/clauses/learn/learn.ts';
import type { Example } from '../../core/parse/clauses/learn/lessons.ts';
import { parseClauses } from '../../core/parse/clauses/reader.ts';
import { rememberingReader } from '../../core/parse/clauses/remembering.ts';
import { seededRandom, shuffled } from '../../core/score/random.ts';
import { loadReader } from '../../electron/inference/clauses/parser.ts';
import { findModel } from '../../electron/inference/models.ts';
import { Runtime } from '../../electron/inference/runtime/runtime.ts';
import { givenUp, inOtherConvention } from '../support/convention.ts';
import { readPath, root } from '../support/data.ts';
import { exampleOf } from '../support/lessons.ts';
import { figure } from './harness.ts';

const twin = process.env.CLAUSEWORKS_MODEL;
const model = findModel(twin ?? 'en-clauses');
const draws = 5;

function heldOut(): Example[] {
  if (twin)
    return readPath(join(`${model.folder}.work`, 'held-out.hca')).entries.map(({ item, trees }) => ({
      item,
      tree: trees.clauses!,
    }));
  const lines = readFileSync(join(root, 'resources/training/sentences/held-out/tenth.txt'), 'utf8').split('\n');
  return lines.filter((line) => line && !line.startsWith('# ')).map((line) => exampleOf(line));
}

const unseen = heldOut();
const base = rememberingReader(
  await loadReader(model, new Runtime('cpu')),
  unseen.map(({ item }) => item),
);
const drafts = await parseClauses(base, unseen);
const examples = shuffled(
  unseen.map((example, at) => ({ ...example, draft: drafts[at].tree })),
  seededRandom(1),
);

interface Trial {
  readonly gold: ClauseTree;
  readonly draft: ClauseTree;
  readonly learnt: ClauseTree;
  /** The convention leaves its gold tree as it was. */
  readonly unchanged: boolean;
}

/** The trees outside each of some samples, taken in rotation, as parsed by the model that `train` would make of the sample. */
async function trials(size: number, convention: (tree: ClauseTree) => ClauseTree): Promise<Trial[]> {
  const found: Trial[] = [];
  for (let seed = 1; seed <= draws; seed++) {
    const cut = Math.round((seed * examples.length) / draws);
    const order = [...examples.slice(cut), ...examples.slice(0, cut)];
    const taught = order.slice(0, size).map(({ item, tree }) => ({ item, tree: convention(tree) }));
    const { corrections, report } = await learnClauses(base, taught, { seed, holdOut: 0.2, bareAdverbial: true });
    const rest = order.slice(size);
    const parsed = report.heldOut!.better ? await parseClauses(correctedReader(base, corrections), rest) : undefined;
    for (const [at, { tree, draft }] of rest.entries()) {
      const gold = convention(tree);
      const unchanged = JSON.stringify(clauseTask.canonical(gold)) === JSON.stringify(clauseTask.canonical(tree));
      found.push({ gold, draft, learnt: parsed?.[at].tree ?? draft, unchanged });
    }
  }
  return found;
}

const scored = (own: readonly Trial[], treeOf: (trial: Trial) => ClauseTree) =>
  scoresOf(own.map((trial) => countsOf(trial.gold, treeOf(trial), true)));

/** `slack` is how far the learnt model may fall behind. */
function compare(name: string, own: readonly Trial[], slack?: number, rival = ({ draft }: Trial) => draft) {
  const [ours, theirs] = [scored(own, ({ learnt }) => learnt), scored(own, rival)];
  for (const key of ['boundary', 'full'] as const) {
    const target =
      slack === undefined
        ? undefined
        : { text: slack ? `within ${slack}` : 'no worse', met: ours[key]! >= theirs[key]! - slack };
    figure(`${name}: ${key} F1`, `${ours[key]!.toFixed(1)} against ${theirs[key]!.toFixed(1)}`, target);
  }
}

const givenUpIn = (trees: readonly ClauseTree[]) =>
  trees.flatMap(({ nodes }) => nodes).filter(({ link }) => givenUp.includes(link?.relation ?? '')).length;

const many = await trials(200, inOtherConvention);
const [before, after] = [givenUpIn(many.map(({ draft }) => draft)), givenUpIn(many.map(({ learnt }) => learnt))];
figure(`200 trees: suggested ${givenUp.join(', ')}`, `${after} against ${before}`, {
  text: 'under a tenth',
  met: after < before / 10,
});
const byRule = ({ draft }: Trial) => inOtherConvention(draft);
const elsewhere = many.filter(({ unchanged }) => unchanged);
compare('200 trees, against the base', many);
compare('  against the base converted by rule', many, undefined, byRule);
compare(`  the ${elsewhere.length} whose gold is unchanged`, elsewhere, 1);
compare('  those, against the base converted by rule', elsewhere, undefined, byRule);
compare('20 trees', await trials(20, inOtherConvention), 0);
compare("20 trees in the base's own convention", await trials(20, (tree) => tree), 0);
