import type { Trees } from '../../core/project/tasks.ts';
import { app } from '../app/app.svelte.ts';
import { session } from './session.svelte.ts';

/** What the frame needs from the editor that is mounted, which sets it in an effect. */
export interface Editor {
  /** The tree on show, which is a blank one if no layer is. */
  tree(): Trees['clauses' | 'discourse'];
  /** Why the tree cannot be accepted yet, if it cannot. */
  obstacle(): string | undefined;
  /** True while it waits for the user to pick something, and so needs Enter for itself. */
  busy(): boolean;
}

class Editing {
  editor = $state.raw<Editor>();
  /** Whether the comment field is open. */
  flagging = $state(false);

  /** Whether the annotation screen shows an item of this task, or of any. For a command's `when`. */
  active(task?: 'clauses' | 'discourse'): boolean {
    return app.screen === 'annotate' && !!session.task && session.task === (task ?? session.task);
  }

  /** Gives the way to withdraw the editor, so it can be returned from an effect. */
  register(editor: Editor): () => void {
    this.editor = editor;
    return () => void (this.editor === editor && (this.editor = undefined));
  }
}

export const editing = new Editing();
