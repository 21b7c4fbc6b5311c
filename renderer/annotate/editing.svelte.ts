import type { Task, TreeTask } from '../../core/project/tasks.ts';
import { app } from '../app/app.svelte.ts';
import type { Editor } from '../app/editor.ts';
import { features } from '../app/feature.ts';
import { session } from './session.svelte.ts';

export function editorOf(task: Task): Editor | undefined {
  return features.map(({ editors }) => editors?.[task as TreeTask]).find(Boolean);
}

class Editing {
  /** That of the open item's task. */
  get editor(): Editor | undefined {
    return session.task && editorOf(session.task);
  }

  /** Whether the comment field is open. */
  flagging = $state(false);

  /** Whether the annotation screen shows an item of this task, or of any. For a command's `when`. */
  active(task?: Task): boolean {
    return app.screen === 'annotate' && !!session.task && session.task === (task ?? session.task);
  }
}

export const editing = new Editing();
