import { UserError } from '../../files/faults.ts';
import type { Order, ReportOf, TrainingNews } from '../../inference/training/training.entry.ts';
import type { Host } from '../host.ts';
import type { Job } from '../jobs.ts';

/** Trains in a process of its own. Gives nothing if the job is cancelled. */
export function trainApart<O extends Order>(host: Host, order: O, job: Job): Promise<ReportOf<O> | undefined> {
  if (job.signal.aborted) return Promise.resolve(undefined);
  const child = host.fork('training');
  return new Promise<ReportOf<O> | undefined>((resolve, reject) => {
    job.signal.addEventListener('abort', () => resolve(undefined));
    child.onExit(() => reject(new UserError('Training stopped unexpectedly; the project is unchanged')));
    child.onMessage((message) => {
      const news = message as TrainingNews;
      if ('share' in news) job.progress(news.share);
      else if ('report' in news) resolve(news.report as ReportOf<O>);
      else reject(new UserError(news.fault));
    });
    child.send(order);
  }).finally(() => child.kill());
}
