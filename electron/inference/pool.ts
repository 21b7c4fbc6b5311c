/**
 * Parses a long input on several threads, each with a copy of the model. On a CPU that is faster than dividing each
 * small matrix product between the cores, and the decoding is shared out too.
 */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Device, Model } from '../../core/parse/model.ts';
import type { Suggestion } from '../../core/parse/suggestion.ts';
import { UserError } from '../files/faults.ts';
import { entryPath } from '../files/resources.ts';
import type { Request } from './parser.ts';
import { type AnyTree, Parsers } from './parsers.ts';
import { isGpu, Runtime, usualThreads } from './runtime/runtime.ts';
import { turnOffTelemetry } from './runtime/telemetry.ts';

export interface LaneSetup {
  readonly threads: number;
  readonly settings: Readonly<Record<string, unknown>>;
}

export interface LaneQuestion {
  readonly model: Model;
  readonly requests: readonly Request<AnyTree>[];
}

interface Parsed {
  readonly suggestions: Suggestion<AnyTree>[];
  readonly device: string;
}

export type LaneAnswer = (Parsed & Pick<Runtime, 'spent' | 'caution'>) | { readonly fault: string };

/** Each copy of a model takes about 150 MB. */
const mostLanes = 4;
/** Fewer records than this do not repay starting the threads. */
const leastRequests = 200;

export class ParserPool {
  readonly #device: Device;
  readonly #runtime: Runtime;
  readonly #parsers: Parsers;
  readonly #threads: number;
  readonly #settings: LaneSetup['settings'];
  readonly #lanes: { readonly worker: Worker; spent: number; caution?: string }[] = [];

  constructor(device: Device, settings: LaneSetup['settings'], threads = usualThreads()) {
    this.#device = device;
    this.#runtime = new Runtime(device, threads);
    this.#parsers = new Parsers(this.#runtime, settings);
    this.#threads = threads;
    this.#settings = settings;
  }

  /** Milliseconds inside ONNX Runtime; of lanes that work at once, the mean. */
  get spent(): number {
    return this.#lanes.reduce((sum, { spent }) => sum + spent / this.#lanes.length, this.#runtime.spent);
  }

  /** As a `Runtime`'s. */
  get caution(): string | undefined {
    return this.#lanes.at(0)?.caution ?? this.#runtime.caution;
  }

  /** One call at a time. */
  async parse(model: Model, requests: readonly Request<AnyTree>[]): Promise<Parsed> {
    const repays = requests.length >= leastRequests && this.#threads > 1;
    if (this.#lanes.length === 0 && repays && (await this.#runsOnCpu(model, requests[0]))) await this.#start();
    const count = this.#lanes.length;
    if (count === 0) {
      const parser = await this.#parsers.of(model);
      return { suggestions: await parser.parse(requests), device: parser.device };
    }
    // Dealt out in order of length, so that the lanes finish together.
    const order = [...requests.keys()].sort((a, b) => requests[a].item.text.length - requests[b].item.text.length);
    const suggestions = new Array<Suggestion<AnyTree>>(requests.length);
    const results = await Promise.allSettled(
      this.#lanes.map(async (lane, number) => {
        const places = order.filter((_, at) => at % count === number);
        lane.worker.postMessage({ model, requests: places.map((at) => requests[at]) } satisfies LaneQuestion);
        const [answer] = (await once(lane.worker, 'message')) as [LaneAnswer];
        if ('fault' in answer) throw new UserError(answer.fault);
        lane.spent = answer.spent;
        lane.caution = answer.caution;
        places.forEach((place, at) => (suggestions[place] = answer.suggestions[at]));
        return answer.device;
      }),
    );
    // A fault waits for the other lanes, since a thread cannot safely be ended inside the runtime.
    const [device] = results.map((result) => {
      if (result.status === 'rejected') throw result.reason;
      return result.value;
    });
    return { suggestions, device };
  }

  async close(): Promise<void> {
    await Promise.all(this.#lanes.map(({ worker }) => worker.terminate()));
  }

  /** Where a GPU is tried, only parsing something shows which device opens. */
  async #runsOnCpu(model: Model, request: Request<AnyTree>): Promise<boolean> {
    if (this.#device === 'gpu') return false;
    if (!this.#runtime.triesGpu()) return true;
    const parser = await this.#parsers.of(model);
    await parser.parse([request]);
    return !isGpu(parser.device);
  }

  async #start(): Promise<void> {
    await this.#runtime.release();
    turnOffTelemetry();
    // The most lanes that share the threads evenly.
    let count = mostLanes;
    while (this.#threads % count > 0) count--;
    const workerData: LaneSetup = { threads: this.#threads / count, settings: this.#settings };
    for (let lane = 0; lane < count; lane++) {
      this.#lanes.push({ worker: new Worker(entryPath('lane'), { workerData, execArgv: [] }), spent: 0 });
    }
  }
}
