// Writes public corpora for other tools, and has those tools read them: rst2dep, conllu, pandas and datasets.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { treesIn } from '../../core/formats/annotations.ts';
import { layerEntries } from '../../electron/workspace/export.ts';
import { Project } from '../../electron/workspace/project.ts';
import { clauseworks, scratch } from '../support/cli.ts';
import { corpus, hasCorpora, readPath, root } from '../support/data.ts';
import { figure, hasPythonModule, python, skipped } from './harness.ts';

function run(...args: string[]) {
  const { status, stderr } = clauseworks(...args);
  if (status !== 0) throw new Error(stderr);
}

function peer(kind: string, path: string) {
  const env = { ...process.env, HF_HUB_OFFLINE: '1', HF_HOME: scratch() };
  const args = [join(import.meta.dirname, 'readers-peer.py'), kind, path];
  const { status, stdout, stderr } = spawnSync(python, args, { encoding: 'utf8', maxBuffer: 1 << 28, env });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

function converted(format: string, ...paths: string[]) {
  const out = join(scratch(), format === 'rs3' ? 'out' : `out.${format}`);
  run('convert', ...paths.map((path) => corpus(path)), '--to', format, '-o', out);
  return out;
}

const all = (name: string, [found, count]: number[]) =>
  figure(name, `${found} of ${count}`, { text: 'all', met: count > 0 && found === count });

function rs3() {
  const source = 'gum/rst/dependencies';
  const entries = readPath(corpus(source)).entries.sort((a, b) => (`${a.item.id}.` < `${b.item.id}.` ? -1 : 1));
  const arcs = entries.flatMap(({ trees }) => trees.discourse!.units.map((unit) => `${unit.head} ${unit.relation}`));
  const found = peer('rs3', converted('rs3', source));
  all("rst2dep: GUM's arcs, from our rs3", [arcs.filter((arc, at) => arc === found[at]).length, arcs.length]);
}

function rels() {
  for (const source of ['scidtb/dev/gold', 'scicdtb'])
    all(`conllu and pandas: rows of ${source} that point at their words`, peer('rels', converted('rels', source)));
}

function csv() {
  const path = converted('csv', 'hca/dev.txt.features', 'scidtb/dev/gold', 'scicdtb');
  all("pandas: clauses and units that find their head's row", peer('csv', path));
}

async function dataset() {
  const [path, sample] = [join(scratch(), 'p'), (name: string) => join(root, 'resources/sample', name)];
  const own = ['sentences.features', 'gold.amr', 'semantics.sdp', 'night-library.dep'].map(sample);
  run('import', path, ...own, corpus('scidtb/dev/gold'), '--layer', 'source');
  const project = new Project(path);
  const revisions = [...layerEntries(project, { layer: 'source' })].flatMap(({ item, trees }) =>
    treesIn(trees).map(({ task, tree }) =>
      project.successor('gold', { item: item.id, task, status: 'adjudicated', tree }),
    ),
  );
  await project.save({ name: 'gold', kind: 'gold' }, revisions);
  await project.close();
  for (const [name, ...flags] of [['whole'], ['stand-off', '--standoff']]) {
    const out = join(scratch(), name);
    run('release', path, ...flags, '-o', out);
    all(`datasets: records of a ${name} release, loaded as written`, peer('dataset', out));
  }
}

const parts = [
  [rs3, 'rst2dep'],
  [rels, 'conllu', 'pandas'],
  [csv, 'pandas'],
  [dataset, 'datasets'],
] as const;
for (const [part, ...modules] of parts) {
  if (!hasCorpora) skipped(part.name, 'the corpora are absent');
  else if (modules.every(hasPythonModule)) await part();
  else skipped(part.name, `not installed (pip install ${modules.join(' ')})`);
}
