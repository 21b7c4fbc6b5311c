import type { Handlers } from '../../../core/api/call.ts';
import type { graphCalls } from '../../../core/api/graph.ts';
import type { Workspace } from '../workspace.ts';

export function graphHandlers(workspace: Workspace): Handlers<typeof graphCalls> {
  void workspace;
  return {};
}
