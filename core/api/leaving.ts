import type { JobState } from './app.ts';

/** What to ask before another project is opened, which stops every job. Nothing, if none is running. */
export function leavingQuestion(jobs: readonly JobState[]): Record<'title' | 'text' | 'action', string> | undefined {
  if (jobs.length === 0) return undefined;
  const titles = new Intl.ListFormat('en').format(jobs.map(({ title }) => `“${title}”`));
  return {
    title: 'Leave this project?',
    text: `Opening another project stops what is still running here: ${titles}.`,
    action: 'Stop and leave',
  };
}
