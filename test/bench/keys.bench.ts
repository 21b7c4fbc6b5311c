// The keys that it takes to turn a model's trees for GUM's dev documents into the gold ones, by the editor's commands.
// CLAUSEWORKS_MODEL names a model's folder to use in place of en-general.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unattachedTree } from '../../core/discourse/tree.ts';
import { writeText } from '../../core/index.ts';
import { resourcePath } from '../../electron/files/resources.ts';
import { scratch } from '../support/cli.ts';
import { corpus, hasCorpora, readPath } from '../support/data.ts';
import { figure, skipped } from './harness.ts';
import { correctDocument, isRight, type Keys, keysWithoutChoices } from './typist.ts';
import { call, editor, openSuggested, workspace } from './undrawn-editor.ts';

const own = process.env.CLAUSEWORKS_MODEL;
const model = own ? basename(own) : 'en-general';
/** Parsing the rest after each paragraph is slow, so it is tried on one document in so many. */
const stride = 5;
const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** The project holds their units alone. */
async function importDevDocuments() {
  const names = readFileSync(corpus('gum/splits.tsv'), 'utf8').match(/^\S+(?=\tdev)/gm)!;
  const entries = names.map((name) => readPath(corpus(`gum/rst/dependencies/${name}.rsd`)).entries[0]);
  const bare = entries.map(({ item, trees }) => {
    const spans = trees.discourse!.units.map(({ span }) => span);
    return { item, analyses: [], trees: { discourse: unattachedTree(spans, 'gum') }, line: 1 };
  });
  await call('setAnnotator', { name: 'annotator-1' });
  await call('createProject', { path: join(scratch(), 'project') });
  await call('import', { paths: [scratch({ 'u.hca': writeText(bare, { format: 'hca' }).text })], layer: 'imported' });
  if (own) await call('addModel', { path: own });
  await call('chooseModel', { name: model, own: !!own });
  return entries;
}

async function replay(entries: Awaited<ReturnType<typeof importDevDocuments>>, reparsing: boolean) {
  const replays = [];
  for (const { item, trees } of entries) {
    const gold = trees.discourse!;
    await openSuggested(item.id);
    replays.push({
      units: gold.units.length,
      right: gold.units.filter((_, at) => isRight(editor.tree, gold, at + 1)).length,
      typed: keysWithoutChoices(editor.tree, gold),
      keys: await correctDocument(gold, reparsing),
    });
  }
  return replays;
}

type Replay = Awaited<ReturnType<typeof replay>>[number];
const perUnit = (replays: readonly Replay[], count: (one: Replay) => number) =>
  sum(replays.map(count)) / sum(replays.map(({ units }) => units));
const allKeys = ({ keys }: Replay) => sum(Object.values(keys));

if (!hasCorpora) skipped('keys', 'the corpora are absent');
else if (!existsSync(own ?? resourcePath('models', model))) skipped('keys', `there is no model ${own ?? model}`);
else {
  const entries = await importDevDocuments();
  const replays = await replay(entries, false);
  const size = `${entries.length} documents, ${sum(replays.map(({ units }) => units))} units`;
  figure(`${model} on ${size}: LAS`, (100 * perUnit(replays, ({ right }) => right)).toFixed(1));
  const rate = perUnit(replays, allKeys);
  figure('keys a unit, from suggestion to gold', rate.toFixed(2), { text: 'at most 3', met: rate <= 3 });
  for (const use of Object.keys(replays[0].keys) as (keyof Keys)[])
    figure(`  ${use}`, perUnit(replays, ({ keys }) => keys[use]).toFixed(2));
  figure('with every correction typed (counted, not pressed)', perUnit(replays, ({ typed }) => typed).toFixed(2));

  const sample = <T>(all: readonly T[]) => all.filter((_, at) => at % stride === 0);
  const rates = [await replay(sample(entries), true), sample(replays)].map((some) => perUnit(some, allKeys).toFixed(2));
  figure('every fifth document: parsing the rest when offered, and never', rates.join(' and '));
}
await workspace.dispose();
