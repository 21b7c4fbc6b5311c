import type { Handlers } from '../../../core/api/call.ts';
import type { silverCalls } from '../../../core/api/silver.ts';
import type { Workspace } from '../workspace.ts';

export function silverHandlers(workspace: Workspace): Handlers<typeof silverCalls> {
  void workspace;
  return {};
}
