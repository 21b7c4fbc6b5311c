import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { resourcePath } from '../../../electron/files/resources.ts';
import { findModel } from '../../../electron/inference/models.ts';
import { ParserPool } from '../../../electron/inference/pool.ts';
import { explainLoadFault } from '../../../electron/inference/runtime/library.ts';
import { Runtime } from '../../../electron/inference/runtime/runtime.ts';
import { bin, scratch } from '../../support/cli.ts';
import { readPath, root } from '../../support/data.ts';

/** Chromium's software Vulkan driver, with a loader beside it. It tests the GPU path's results, not its speed. */
const swiftShader = process.env.CLAUSEWORKS_SWIFTSHADER ?? '/usr/lib/chromium/vk_swiftshader_icd.json';
const onSwiftShader = { VK_ICD_FILENAMES: swiftShader, LD_LIBRARY_PATH: dirname(swiftShader) };
const absent = !existsSync(swiftShader);
if (absent && process.env.CLAUSEWORKS_REQUIRE_E2E) throw new Error(`The GPU path needs ${swiftShader}.`);
if (absent) console.warn(`Skipped the GPU path: there is no ${swiftShader} (set CLAUSEWORKS_SWIFTSHADER).`);

// Two lengths, so that one is padded. Software takes a third of a second a word.
const input = join(scratch({ 'in.txt': 'The man who called has left.\nIf it rains, we will stay home.' }), 'in.txt');

function node(args: string[], env = {}) {
  return spawnSync(process.execPath, args, {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    env: { ...process.env, ...env },
  });
}
const parse = (device: string, env = {}) => node([bin, 'parse', input, '--to', 'hca', '--device', device], env);

let onCpu: string;
beforeAll(() => void (onCpu = parse('cpu').stdout));

describe.skipIf(absent)('WebGPU on SwiftShader', { timeout: 600_000 }, () => {
  test('gives the trees of the CPU', () => {
    const { stdout, stderr } = parse('gpu', onSwiftShader);
    expect(stderr).toContain('2 records parsed by en-clauses on the GPU');
    expect(stdout).toBe(onCpu);
  });

  test('runs every matrix product itself', () => {
    const folder = scratch();
    const profiled = `
      const { InferenceSession, Tensor } = require('onnxruntime-node');
      const ones = (...dims) => new Tensor(new BigInt64Array(dims.reduce((a, b) => a * b)).fill(1n), dims);
      const [graph, profileFilePrefix] = process.argv.slice(1);
      InferenceSession.create(graph, { executionProviders: ['webgpu'], enableProfiling: true, profileFilePrefix })
        .then(async (session) => {
          await session.run({ ids: ones(1, 3), mask: ones(1, 3), starts: ones(1, 1), letters: ones(1, 1, 6) });
          session.endProfiling();
          await session.release();
        });`;
    const graph = resourcePath('models', 'en-clauses', 'tagger.gpu.onnx');
    node(['-e', profiled, graph, join(folder, 'run')], { ...onSwiftShader, ORT_DISABLE_TELEMETRY: '1' });
    const events = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8'));
    const products = events.filter(({ args }) => args?.provider && /MatMul|Gemm|Attention/.test(args.op_name));
    expect(products.length).toBeGreaterThan(40);
    expect([...new Set(products.map(({ args }) => args.provider))]).toEqual(['WebGpuExecutionProvider']);
  });
});

test.runIf(process.platform === 'linux' && !existsSync('/dev/nvidiactl'))(
  'with no working GPU, auto takes the CPU and gpu says why it cannot run',
  () => {
    const noDriver = { VK_ICD_FILENAMES: join(scratch(), 'none.json') };
    expect(parse('auto', noDriver)).toMatchObject({ stdout: onCpu, stderr: expect.stringContaining('on the CPU in') });
    expect(parse('gpu', noDriver)).toMatchObject({ status: 2, stderr: expect.stringContaining('no GPU can run') });
  },
);

test.runIf(process.platform === 'linux' && !existsSync('/dev/nvidiactl'))(
  'a long input is shared between threads after auto has fallen back from a GPU',
  async () => {
    vi.stubEnv('VK_ICD_FILENAMES', join(scratch(), 'none.json'));
    vi.spyOn(Runtime.prototype, 'triesGpu').mockReturnValue(true);
    const started = vi.fn();
    process.on('worker', started);
    const pool = new ParserPool('auto', {}, 2);
    onTestFinished(() => pool.close());
    const [{ item }] = readPath(input).entries;
    const { device, suggestions } = await pool.parse(findModel('en-clauses'), new Array(200).fill({ item }));
    expect([device, suggestions.length, started.mock.calls.length]).toEqual(['CPU', 200, 2]);
  },
);

test.each([1, 3])(
  'without the native runtime, WebAssembly says why, and gives the same trees on %i threads',
  (threads) => {
    const counter = `data:text/javascript,process.on('worker', () => console.error('A thread began'))`;
    const { stdout, stderr } = node([
      '--no-addons',
      '--import',
      counter,
      bin,
      'parse',
      input,
      '--to',
      'hca',
      '--threads',
      `${threads}`,
    ]);
    expect(stdout).toBe(onCpu);
    expect(stderr).toMatch(/did not load: .*addons[^]*on the CPU \(WebAssembly\)/);
    expect(stderr.split('A thread began')).toHaveLength(threads);
  },
);

test.each([
  ['win32', 'x64', '10.0.26100', 'ERR_DLOPEN_FAILED', 'Visual C++'],
  ['win32', 'x64', '10.0.26100', 'ERR_MODULE_NOT_FOUND', 'not installed'],
  ['darwin', 'arm64', '22.6.0', 'ERR_DLOPEN_FAILED', 'macOS 14'],
  ['darwin', 'x64', '24.0.0', 'MODULE_NOT_FOUND', 'Intel Macs'],
  ['darwin', 'arm64', '23.0.0', 'ERR_DLOPEN_FAILED', 'the loader’s words'],
])('on %s %s %s, %s is explained by “%s”', (platform, arch, release, code, cause) => {
  const error = Object.assign(new Error('the loader’s words'), { code });
  expect(explainLoadFault(error, { platform, arch, release })).toContain(cause);
});
