import { setImmediate } from 'node:timers/promises';
import type { JobState } from '../../core/api/app.ts';

/** What long work sees of whoever waits for it. */
export interface Job {
  readonly signal: AbortSignal;
  /** From 0 to 1. Cheap enough to call for every item. */
  progress(share: number): void;
  /** Lets other calls through if this job has held the thread for long. Await it for every item. */
  breathe(): Promise<void> | undefined;
}

export function createJob(
  signal: AbortSignal = new AbortController().signal,
  onProgress?: (share: number) => void,
): Job {
  let [told, breathed] = [0, performance.now()];
  return {
    signal,
    progress(share) {
      if (performance.now() - told < 100) return;
      told = performance.now();
      onProgress?.(Math.min(1, share));
    },
    breathe: () =>
      performance.now() - breathed < 25 ? undefined : setImmediate().then(() => void (breathed = performance.now())),
  };
}

/** The long work in progress, which the status bar shows and can cancel. */
export class Jobs {
  readonly #running = new Map<number, { state: JobState; controller: AbortController }>();
  readonly #announce: (state: JobState) => void;
  #count = 0;

  constructor(announce: (state: JobState) => void) {
    this.#announce = announce;
  }

  get states(): JobState[] {
    return [...this.#running.values()].map(({ state }) => state);
  }

  async run<T>(title: string, work: (job: Job) => Promise<T>): Promise<T> {
    const running = { state: { id: ++this.#count, title } as JobState, controller: new AbortController() };
    const update = (change: Partial<JobState>): void =>
      this.#announce((running.state = { ...running.state, ...change }));
    this.#running.set(running.state.id, running);
    update({});
    try {
      return await work(createJob(running.controller.signal, (progress) => update({ progress })));
    } finally {
      this.#running.delete(running.state.id);
      update({ finished: true });
    }
  }

  /** Cancels one job, or all. */
  cancel(id?: number): void {
    for (const [key, { controller }] of this.#running) if (key === (id ?? key)) controller.abort();
  }
}
