/** `tsx ship.ts [MODEL...]`: trains the shipped discourse models on their networks, from `CLAUSEWORKS_CORPORA`. */
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { resourcePath } from '../../../electron/files/resources.ts';
import { Runtime } from '../../../electron/inference/runtime/runtime.ts';
import { trainModel } from '../../../electron/inference/training/training.ts';
import { documentsIn, gumFiles } from '../../../test/bench/discourse-splits.ts';
import { scratch } from '../../../test/support/cli.ts';

const gcdt = 'gcdt/data/rsd';

/** The networks have seen the training trees, so doubts are calibrated on others; but none has seen SciCDTB's. */
const models = [
  ['en-general', 'English', 'writing and speech of many kinds', 'GUM', gumFiles('train'), gumFiles('dev')],
  ['zh-general', 'Chinese', 'writing of many kinds', 'GUM', [`${gcdt}/train`], [`${gcdt}/dev`]],
  ['en', 'English', 'scientific abstracts', 'SciDTB', ['scidtb/train'], ['scidtb/dev/gold']],
  ['zh', 'Chinese', 'news', 'CDTB', ['cdtb/train'], ['cdtb/dev']],
  ['zh-science', 'Chinese', 'scientific abstracts', 'SciDTB', ['scicdtb'], undefined],
] as const;

const wanted = process.argv.slice(2);
const runtime = new Runtime('cpu', 1);
for (const [name, language, genre, labels, training, unseen] of models) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const read = (paths: readonly string[]) =>
    paths.flatMap((path) => documentsIn(path, labels === 'GUM' ? '.rsd' : '.dep'));
  const [made, folder] = [scratch(), resourcePath('models', name)];
  const trees = { documents: read(training), development: unseen && read(unseen), holdOut: 0.25 };
  const title = `${language} ${genre} (${labels} labels)`;
  const report = await trainModel({ parser: 'encoder', ...trees, folder: made, title, seed: 1 }, runtime, () => {});
  console.log(name, report.heldOut);

  mkdirSync(folder, { recursive: true });
  copyFileSync(join(made, 'weights.json.gz'), join(folder, 'weights.json.gz'));
  const manifest = JSON.parse(readFileSync(join(made, 'manifest.json'), 'utf8')) as object;
  const own = { relationSet: report.relationSet, genre, default: name === 'en' || name === 'zh' };
  writeFileSync(join(folder, 'manifest.json'), `${JSON.stringify({ ...manifest, ...own }, null, 2)}\n`);
}
