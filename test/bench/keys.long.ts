// The keys that it takes to turn a model's trees for GUM's dev documents into the gold ones, pressed in the real app.
// CLAUSEWORKS_MODEL names a model's folder to use in place of en-general; CLAUSEWORKS_DOCUMENTS, a pattern of names.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type DiscourseTree, unattachedTree } from '../../core/discourse/tree.ts';
import { readText, writeText } from '../../core/index.ts';
import { resourcePath } from '../../electron/files/resources.ts';
import { itemOpen, saved, startApp } from '../e2e/app.ts';
import { clauseworks, scratch } from '../support/cli.ts';
import { corpus, hasCorpora, readPath } from '../support/data.ts';
import { figure, skipped } from './harness.ts';
import { correctDocument, type Keys, keysWithoutChoices } from './typist.ts';

const own = process.env.CLAUSEWORKS_MODEL;
const model = own ? basename(own) : 'en-general';
const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const arcs = ({ units }: DiscourseTree) => units.map(({ head, relation }) => `${head} ${relation}`);

function devDocuments() {
  const names = readFileSync(corpus('gum/splits.tsv'), 'utf8').match(/^\S+(?=\tdev)/gm)!;
  return names
    .filter((name) => new RegExp(process.env.CLAUSEWORKS_DOCUMENTS ?? '').test(name))
    .map((name) => readPath(corpus(`gum/rst/dependencies/${name}.rsd`)).entries[0]);
}

type Entry = ReturnType<typeof devDocuments>[number];

/** The project holds the units alone. What it saves must be the gold trees. */
async function replay(entries: readonly Entry[], reparsing: boolean) {
  const bare = entries.map(({ item, trees }) => {
    const spans = trees.discourse!.units.map(({ span }) => span);
    return { item, analyses: [], trees: { discourse: unattachedTree(spans, 'gum') }, line: 1 };
  });
  const project = join(scratch(), 'project');
  clauseworks('import', project, scratch({ 'units.hca': writeText(bare, { format: 'hca' }).text }));
  if (own) cpSync(own, join(project, 'models', model), { recursive: true });
  const { page, close, errors } = await startApp({ project });
  const keys: Keys[] = [];
  try {
    await page.getByLabel('Model', { exact: true }).selectOption({
      label: await page.getByRole('option', { name: new RegExp(`^${model},`) }).innerText(),
    });
    for (const { item, trees } of entries) {
      await itemOpen(page, item.id);
      keys.push(await correctDocument(page, trees.discourse!, model, reparsing));
      const count = `${sum(Object.values(keys.at(-1)!))} keys, ${trees.discourse!.units.length} units`;
      figure(`  ${item.id}${reparsing ? ', parsing the rest' : ''}`, count);
    }
    await saved(page);
  } finally {
    await close();
  }
  if (errors.length > 0) throw new Error(errors.join('\n'));
  const treesIn = (layer: string) =>
    readText(clauseworks('export', project, '--layer', layer, '--to', 'hca').stdout, { format: 'hca' }).entries.map(
      ({ trees }) => trees.discourse!,
    );
  const corrected = treesIn('annotator-1');
  const astray = entries.filter(({ trees }, at) => `${arcs(trees.discourse!)}` !== `${arcs(corrected[at])}`);
  if (astray.length > 0) throw new Error(`Not the gold tree: ${astray.map(({ item }) => item.id).join(', ')}`);
  return { keys, suggested: treesIn('model') };
}

if (!hasCorpora) skipped('keys', 'the corpora are absent');
else if (!existsSync(own ?? resourcePath('models', model))) skipped('keys', `there is no model ${own ?? model}`);
else {
  const entries = devDocuments();
  const golds = entries.map(({ trees }) => trees.discourse!);
  const unitsIn = (trees: readonly DiscourseTree[]) => sum(trees.map(({ units }) => units.length));
  const rateOf = (keys: readonly Keys[], trees: readonly DiscourseTree[]) =>
    sum(keys.flatMap((counts) => Object.values(counts))) / unitsIn(trees);
  const { keys, suggested } = await replay(entries, false);
  const units = unitsIn(golds);
  const right = sum(
    golds.map((gold, at) => arcs(suggested[at]).filter((arc, unit) => arc === arcs(gold)[unit]).length),
  );
  figure(`${model} on ${golds.length} documents, ${units} units: LAS`, ((100 * right) / units).toFixed(1));
  const rate = rateOf(keys, golds);
  figure('keys a unit, from suggestion to gold', rate.toFixed(2), { text: 'at most 3', met: rate <= 3 });
  for (const use of Object.keys(keys[0]) as (keyof Keys)[])
    figure(`  ${use}`, (sum(keys.map((counts) => counts[use])) / units).toFixed(2));
  const typed = sum(golds.map((gold, at) => keysWithoutChoices(suggested[at], gold))) / units;
  figure('with every correction typed (counted, not pressed)', typed.toFixed(2));

  const sample = <T>(all: readonly T[]) => all.filter((_, at) => at % 5 === 0);
  const again = await replay(sample(entries), true);
  const rates = [again.keys, sample(keys)].map((counts) => rateOf(counts, sample(golds)).toFixed(2));
  figure('every fifth document, parsing the rest whenever offered, and never', rates.join(' and '));
}
