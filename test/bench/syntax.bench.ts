/** `parse --syntax` given the words, on dev splits that the model was not trained on, beside spaCy's small model. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseConllu } from '../../core/formats/conllu/sentence.ts';
import { clauseworks, scratch } from '../support/cli.ts';
import { corpus, hasCorpora, readPath, root } from '../support/data.ts';
import { syntaxScores } from '../support/syntax.ts';
import { figure, hasPythonModule, python, skipped, timed } from './harness.ts';

const targets: Record<string, number> = { LAS: 85, ELAS: 81 };
const sentencesIn = (path: string) =>
  readPath(path).entries.map(({ analyses }) => parseConllu(analyses[0].source).words);

function besideSpacy(name: string, gold: ReturnType<typeof sentencesIn>) {
  if (!hasPythonModule('en_core_web_sm')) return skipped('spaCy', 'CLAUSEWORKS_PYTHON has no en_core_web_sm');
  const peer = spawnSync(python, ['-B', '-X', 'utf8', join(root, 'test/bench/syntax-peer.py')], {
    input: JSON.stringify(gold.map((words) => words.map(({ form }) => form))),
    encoding: 'utf8',
    env: { ...process.env, OMP_NUM_THREADS: '1' },
  });
  if (peer.status !== 0) throw new Error(peer.stderr);
  const { seconds, tags } = JSON.parse(peer.stdout) as { seconds: number; tags: string[] };
  // Its trees follow another scheme than UD's, so only the tags can be compared.
  const right = gold.flat().filter(({ upos }, at) => upos === tags[at]).length;
  figure(`${name}, spaCy: UPOS`, ((100 * right) / tags.length).toFixed(1));
  figure(`${name}, spaCy: once loaded, one thread`, `${Math.round(tags.length / seconds)} words a second`);
}

function validate(name: string, path: string) {
  if (!hasPythonModule('udtools')) return skipped('UD’s validator', 'CLAUSEWORKS_PYTHON has no udtools');
  const run = 'import sys; from udtools.cli import main; sys.exit(main())';
  const { status, stderr } = spawnSync(python, ['-c', run, '--lang', 'en', '--level', '2', path], { encoding: 'utf8' });
  figure(`${name}: UD’s validator, level 2`, stderr.trim().split('\n').at(-1)!, { text: 'passes', met: status === 0 });
}

async function measure(name: string, files: string[]) {
  const output = join(scratch(), 'parsed.conllu');
  const flags = ['--syntax', '--to', 'conllu', '--device', 'cpu', '--threads', '1', '-o', output];
  const time = await timed(() => clauseworks('parse', ...files, ...flags));
  const gold = files.flatMap(sentencesIn);
  for (const [metric, value] of Object.entries(syntaxScores(gold.flat(), sentencesIn(output).flat()))) {
    const least = targets[metric];
    figure(`${name}: ${metric}`, value.toFixed(1), least ? { text: `${least}`, met: value >= least } : undefined);
  }
  figure(`${name}: the whole command, one thread`, `${Math.round((1000 * gold.flat().length) / time)} words a second`);
  validate(name, output);
  besideSpacy(name, gold);
}

if (hasCorpora) {
  const dev = readFileSync(corpus('gum', 'splits.tsv'), 'utf8').match(/^\S+(?=\tdev)/gm)!;
  await measure(
    'GUM dev',
    dev.map((name) => corpus('gum', 'dep', `${name}.conllu`)),
  );
  await measure('EWT dev', [corpus('ud-ewt', 'en_ewt-ud-dev.conllu')]);
} else skipped('syntax', 'the corpora are absent');
