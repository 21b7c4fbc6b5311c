/** Projects of any size, with UD, AMR and three layers on every sentence, from GUM's sentences and Little Prince graphs. */
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { writeText } from '../../core/formats/in-memory.ts';
import { silverEntries } from '../../core/silver/index.ts';
import { home, scratch } from '../support/cli.ts';
import { corpus, readPath } from '../support/data.ts';

const placeholder = 'THE-ID';
const parsed = readPath(corpus('gum/dep')).entries;
const graphs = readPath(corpus('amr/amr-bank-struct-v3.0.txt')).entries.map(({ analyses }) =>
  analyses[0].source.replace(/^#.*\n/gm, ''),
);
const blocks = [...silverEntries(parsed, () => {})].map((entry, at) => {
  const item = { ...entry.item, id: placeholder, meta: undefined };
  return {
    conllu: `# sent_id = ${placeholder}\n${parsed[at].analyses[0].source.replace(/^# (?!text ).*\n/gm, '')}\n\n`,
    amr: `# ::id ${placeholder}\n# ::snt ${item.text}\n${graphs[at % graphs.length]}\n\n`,
    hca: writeText([{ item, analyses: [], trees: entry.trees }], { format: 'hca' }).text,
  };
});

/** Runs a build's command line with a heap of at most 2 GB, and gives its milliseconds. */
export function limited(cli: string, ...args: string[]) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--max-old-space-size=2048', cli, ...args], {
    env: { ...process.env, CLAUSEWORKS_HOME: home },
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  if (status !== 0) throw new Error(`${args[0]} failed: ${stderr.slice(-2000)}`);
  return performance.now() - start;
}

/** A folder with the parses, the graphs and the trees. */
export function largeFiles(size: number) {
  const folder = scratch();
  const files = (['conllu', 'amr', 'hca'] as const).map((kind) => {
    const path = join(folder, `corpus.${kind}`);
    const file = openSync(path, 'w');
    for (let at = 0; at < size; at++) writeSync(file, blocks[at % blocks.length][kind].replace(placeholder, `s${at}`));
    closeSync(file);
    return path;
  });
  return { folder, files };
}

export function largeProject(size: number, cli: string) {
  const { folder, files } = largeFiles(size);
  const [conllu, amr, hca] = files;
  const project = join(folder, 'project');
  // The parses bring the third layer, silver-dependency.
  const importing =
    limited(cli, 'import', project, conllu, amr, hca) + limited(cli, 'import', project, hca, '--layer', 'model');
  return { folder, project, importing };
}

/** The most memory that a process has held, in MB. Linux only. */
export function peakMemory(pid: number) {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
}
