import { SingleBar } from 'cli-progress';
import { createJob, type Job } from '../workspace/jobs.ts';

/** Runs long work with a progress bar on standard error, if that is a terminal. */
export async function withProgress<T>(title: string, work: (job: Job) => Promise<T>): Promise<T> {
  const bar = new SingleBar({ format: `${title} {bar} {percentage}%`, stream: process.stderr, clearOnComplete: true });
  const started = performance.now();
  const show = (share: number): void => {
    if (bar.isActive) bar.update(share * 100);
    else if (process.stderr.isTTY && performance.now() - started > 500) bar.start(100, share * 100);
  };
  try {
    return await work(createJob(undefined, show));
  } finally {
    bar.stop();
  }
}
