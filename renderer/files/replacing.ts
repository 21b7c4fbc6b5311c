import type { Question } from '../../core/api/call.ts';
import { ask } from '../ui/question.svelte.ts';
import { choosing } from './choose.svelte.ts';

/**
 * Makes a call that takes `replace`, and asks first if it would replace anything. Undefined if the user says no.
 * `path` spares a second question about a file that the system's own dialog has asked about.
 */
export async function askingToReplace<T>(
  write: (replace: boolean) => Promise<T>,
  path?: string,
): Promise<T | undefined> {
  try {
    return await write(path !== undefined && path === choosing.confirmed);
  } catch (error) {
    const question = (error as Error).cause as Question | undefined;
    if (!question) throw error;
    return (await ask(question)) ? write(true) : undefined;
  }
}
