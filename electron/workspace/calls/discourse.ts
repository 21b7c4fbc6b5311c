import type { Handlers } from '../../../core/api/call.ts';
import type { discourseCalls } from '../../../core/api/discourse.ts';
import type { Workspace } from '../workspace.ts';

export function discourseHandlers(workspace: Workspace): Handlers<typeof discourseCalls> {
  void workspace;
  return {};
}
