import { leavingQuestion } from '../../core/api/leaving.ts';
import { ask } from '../ui/question.svelte.ts';
import { app } from './app.svelte.ts';

/** Ask this before any call that opens another project. */
export async function mayLeaveProject(): Promise<boolean> {
  const question = leavingQuestion(app.jobs);
  return !question || ask(question);
}
