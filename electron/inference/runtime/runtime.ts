/** ONNX Runtime: choosing a device, and running graphs on plain arrays. */
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import type * as Ort from 'onnxruntime-node';
import type { Device } from '../../../core/parse/model.ts';
import { UserError } from '../../files/faults.ts';
import { type Loaded, loadLibrary } from './library.ts';

export interface Tensor<Data = Float32Array | BigInt64Array> {
  readonly data: Data;
  readonly dims: readonly number[];
}

export interface Session {
  /** What it runs on, in words for the user. */
  readonly device: string;
  run(feeds: Readonly<Record<string, Tensor>>): Promise<Record<string, Tensor<Float32Array>>>;
}

export const isGpu = (device: string): boolean => device.startsWith('GPU');

/** In order of preference. */
const gpus = [
  { provider: 'cuda', title: 'CUDA', platforms: ['linux'] },
  { provider: 'dml', title: 'DirectML', platforms: ['win32'] },
  { provider: 'coreml', title: 'CoreML', platforms: ['darwin'] },
  { provider: 'webgpu', title: 'WebGPU', platforms: ['linux', 'win32', 'darwin'] },
].filter(({ platforms }) => platforms.includes(process.platform));

export function integers(values: readonly number[], dims: readonly number[]): Tensor {
  // Written as two little-endian halves, which is many times faster than making a BigInt of each.
  const halves = new Int32Array(2 * values.length);
  for (let at = 0; at < values.length; at++) {
    halves[2 * at] = values[at];
    halves[2 * at + 1] = values[at] >> 31;
  }
  return { data: new BigInt64Array(halves.buffer), dims };
}

export const usualThreads = (): number => Math.min(availableParallelism(), 8);

export class Runtime {
  /** Milliseconds spent inside ONNX Runtime. */
  spent = 0;
  /** Once the library has loaded: what the user should know of it, if it is the slow one. */
  caution: string | undefined;
  readonly #device: Device;
  readonly #threads: number;
  readonly #sessions = new Map<string, Promise<Session>>();
  readonly #created: Ort.InferenceSession[] = [];
  #loading: Promise<Loaded> | undefined;

  constructor(device: Device, threads = usualThreads()) {
    this.#device = device;
    this.#threads = threads;
  }

  /**
   * Opens `STEM.gpu.onnx` on the first GPU provider that can run `trial`, and otherwise `STEM.cpu.onnx`.
   * Both read `STEM.weights` (see resources/training/shared/quantise.py).
   */
  open(stem: string, trial: Readonly<Record<string, Tensor>>): Promise<Session> {
    return this.#once(stem, async () => {
      const { whyNotNative } = await this.#load();
      const refusals = whyNotNative ? [`the native ONNX Runtime did not load: ${whyNotNative}`] : [];
      for (const { provider, title } of !whyNotNative && this.triesGpu() ? gpus : []) {
        try {
          const session = await this.#create(`${stem}.gpu.onnx`, provider, `GPU (${title})`);
          const outputs = Object.values(await session.run(trial));
          if (!outputs.every(({ data }) => data.every(Number.isFinite))) refusals.push(`${title}: gives no numbers`);
          else if (this.#device === 'gpu' || (await isPrompt(session, trial))) return session;
        } catch (error) {
          refusals.push(`${title}: ${causeOf(error)}`);
        }
      }
      if (this.#device !== 'gpu') return this.openOnCpu(`${stem}.cpu.onnx`);
      throw new UserError(`no GPU can run the model; use the CPU (${refusals.join('; ') || 'none is supported here'})`);
    });
  }

  /** For a graph too small to be worth sending to a GPU. */
  openOnCpu(path: string): Promise<Session> {
    return this.#once(path, async () => {
      const native = !(await this.#load()).whyNotNative;
      try {
        return await (native ? this.#create(path, 'cpu', 'CPU') : this.#create(path, 'wasm', 'CPU (WebAssembly)'));
      } catch (error) {
        throw new UserError(`${path} is missing or damaged (${causeOf(error)})`);
      }
    });
  }

  /** On Linux, a machine without a graphics device is not asked: that takes time, and the drivers complain. */
  triesGpu(): boolean {
    if (this.#device !== 'auto') return this.#device === 'gpu';
    return process.platform !== 'linux' || ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some((path) => existsSync(path));
  }

  /** Frees the memory of every session. None can be run afterwards. */
  async release(): Promise<void> {
    for (const session of this.#created.splice(0)) await session.release();
  }

  async #load(): Promise<Loaded> {
    const loaded = await (this.#loading ??= loadLibrary(this.#threads));
    if (loaded.whyNotNative) {
      this.caution = `Models run on WebAssembly, which is slower, since the native ONNX Runtime did not load: ${loaded.whyNotNative}.`;
    }
    return loaded;
  }

  #once(key: string, open: () => Promise<Session>): Promise<Session> {
    if (!this.#sessions.has(key)) {
      const opening = open();
      this.#sessions.set(key, opening);
      opening.catch(() => this.#sessions.delete(key));
    }
    return this.#sessions.get(key)!;
  }

  async #timed<T>(work: () => Promise<T>): Promise<T> {
    const began = performance.now();
    try {
      return await work();
    } finally {
      this.spent += performance.now() - began;
    }
  }

  async #create(path: string, provider: string, device: string): Promise<Session> {
    const { library, saturating } = await this.#load();
    const options: Ort.InferenceSession.SessionOptions = {
      executionProviders: [provider],
      intraOpNumThreads: this.#threads,
      logSeverityLevel: 4,
      // Electron's allocator refuses the large blocks that the arena asks for.
      enableCpuMemArena: !process.versions.electron,
      enableMemPattern: false,
      extra: { session: { x64quantprecision: saturating ? '1' : '0', force_spinning_stop: '1' } },
    };
    const weights = path.replace(/\.cpu\.onnx$/, '.weights');
    if (provider === 'wasm' && weights !== path && existsSync(weights)) {
      options.externalData = [{ path: basename(weights), data: await readFile(weights) }];
    }
    const session = await this.#timed(() => library.InferenceSession.create(path, options));
    this.#created.push(session);
    return {
      device,
      run: async (feeds) => {
        const tensors = Object.entries(feeds).map(
          ([name, { data, dims }]) => [name, new library.Tensor(data as Float32Array, dims)] as const,
        );
        const outputs = await this.#timed(() => session.run(Object.fromEntries(tensors)));
        return outputs as unknown as Record<string, Tensor<Float32Array>>;
      },
    };
  }
}

function causeOf(error: unknown): string {
  return (error as Error).message
    .trim()
    .split('\n')[0]
    .split(/was false\. |_Cuda: /)
    .at(-1)!
    .slice(-160);
}

/** False of a GPU that is emulated in software, and so far slower than the CPU. */
async function isPrompt(session: Session, trial: Readonly<Record<string, Tensor>>): Promise<boolean> {
  const began = performance.now();
  await session.run(trial);
  return performance.now() - began < 100;
}
