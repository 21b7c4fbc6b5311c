import type { Handlers } from '../../../core/api/call.ts';
import type { trainCalls } from '../../../core/api/train.ts';
import type { Workspace } from '../workspace.ts';

export function trainHandlers(workspace: Workspace): Handlers<typeof trainCalls> {
  void workspace;
  return {};
}
