import type { Handlers } from '../../../core/api/call.ts';
import type { teamCalls } from '../../../core/api/team.ts';
import type { Workspace } from '../workspace.ts';

export function teamHandlers(workspace: Workspace): Handlers<typeof teamCalls> {
  void workspace;
  return {};
}
