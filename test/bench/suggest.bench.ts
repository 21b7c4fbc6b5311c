/** `parse` beside the same network in eager PyTorch, the latency of one sentence, and memory on a long file. */
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { tokenise } from '../../core/text/tokenise.ts';
import { InferenceClient } from '../../electron/inference/process/client.ts';
import { findModel } from '../../electron/inference/models.ts';
import { nodeHost } from '../../electron/workspace/host.ts';
import { bin, clauseworks, scratch } from '../support/cli.ts';
import { corpus, hasCorpora, root } from '../support/data.ts';
import { baselineCli, baselineCommit } from './baseline.ts';
import { figure, hasPythonModule, ms, percentile, python, skipped, timed } from './harness.ts';

const folder = scratch();
const output = join(folder, 'out.hca');
const threads = String(Math.min(availableParallelism(), 8));
/** 400,000 sentences take a quarter of an hour or more on two cores, so they run only when asked for. */
const memorySentences = Number(process.env.CLAUSEWORKS_BENCH_SENTENCES ?? 0);

function parse(input: string, cli = bin) {
  const peak = 'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';
  const args = ['parse', input, '--to', 'hca', '--device', 'cpu', '--threads', threads, '-o', output];
  const began = performance.now();
  const { stderr, status } = spawnSync(process.execPath, ['--import', peak, cli, ...args], { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  return {
    time: performance.now() - began,
    inside: 1000 * Number(/([\d.]+) s of it in ONNX Runtime/.exec(stderr)![1]),
    megabytes: Number(/peak (\d+)/.exec(stderr)![1]) / 1024,
  };
}

async function latency() {
  const text =
    'When the river rose , the farmers who lived along its banks moved their cattle to the hills , ' +
    'but they said that they would come back in spring .';
  const requests = [{ item: { id: 's', kind: 'sentence', text, tokens: tokenise(text) } as const }];
  const [client, model, times] = [new InferenceClient(nodeHost), findModel('en-clauses'), [] as number[]];
  for (let run = 0; run < 105; run++) times.push(await timed(() => client.parse(model, requests, 'cpu')));
  client.stop();
  const slow = percentile(times.slice(5), 0.95);
  const name = `a warm ${requests[0].item.tokens.length}-token sentence through the inference process, p95`;
  figure(name, ms(slow), { text: 'under 50 ms', met: slow < 50 });
}

function throughput(input: string) {
  const count = readFileSync(input, 'utf8').trim().split('\n').length;
  const released = baselineCli();
  // One run can be a quarter off, so the two versions take turns, and each gets the median of three.
  const runs = [1, 2, 3].map(() => ({ before: released ? parse(input, released).time : 0, ...parse(input) }));
  const before = percentile(
    runs.map((run) => run.before),
    0.5,
  );
  const { time, inside, megabytes } = runs.sort((a, b) => a.time - b.time)[1];
  figure(
    `the whole parse command, ${count} sentences, ${threads} threads`,
    `${Math.round((1000 * count) / time)} a second`,
  );
  if (before) {
    const ratio = time / before;
    figure(`its time against ${baselineCommit}`, `${ratio.toFixed(2)}×`, { text: 'at most 1.25×', met: ratio <= 1.25 });
  } else skipped(baselineCommit, 'git does not have that commit');
  const share = (100 * inside) / time;
  figure('its time inside ONNX Runtime', `${share.toFixed(0)}%`, { text: 'at least 80%', met: share >= 80 });
  figure('its peak memory', `${Math.round(megabytes)} MB`);
  if (!hasPythonModule('transformers')) return skipped('eager PyTorch', 'see resources/training/requirements.txt');
  const peer = spawnSync(
    python,
    ['-B', join(root, 'test/bench/eager.py'), output, threads, findModel('en-clauses').folder],
    {
      encoding: 'utf8',
      env: { ...process.env, PYTHONPATH: join(root, 'resources/training') },
    },
  );
  if (peer.status !== 0) throw new Error(peer.stderr);
  const eager = 1000 * Number(peer.stdout);
  figure('eager PyTorch, network only, once loaded', `${Math.round((1000 * count) / eager)} a second`);
  const gain = eager / time;
  figure('parse in 8 bits against PyTorch in 32', `${gain.toFixed(2)}×`, { text: 'at least 2.3×', met: gain >= 2.3 });
}

function memory(input: string) {
  const texts = readFileSync(input, 'utf8').trim().split('\n');
  const long = join(folder, 'long.txt');
  // Each sentence has a word of its own, as the vocabulary of a real corpus keeps growing.
  writeFileSync(
    long,
    Array.from({ length: memorySentences }, (_, at) => `w${at} ${texts[at % texts.length]}\n`).join(''),
  );
  const { megabytes } = parse(long);
  const target = memorySentences >= 400_000 ? { text: 'under 1 GB', met: megabytes < 1000 } : undefined;
  figure(`peak memory of parse, ${memorySentences} sentences`, `${Math.round(megabytes)} MB`, target);
}

await latency();
if (hasCorpora) {
  const input = join(folder, 'in.txt');
  const files = ['dev.txt.features', 'ood_bio_hca_feature.txt', 'ood_new3_hca_feature.txt', 'ood_tlp_hca_feature.txt'];
  clauseworks('convert', ...files.map((file) => corpus('hca', file)), '--to', 'text', '-o', input);
  throughput(input);
  if (memorySentences > 0) memory(input);
  else skipped('memory at 400,000 sentences', 'set CLAUSEWORKS_BENCH_SENTENCES=400000');
} else skipped('throughput and memory', 'the corpora are absent');
