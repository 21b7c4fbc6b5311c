import type { Handlers } from '../../../core/api/call.ts';
import type { suggestCalls } from '../../../core/api/suggest.ts';
import type { Workspace } from '../workspace.ts';

export function suggestHandlers(workspace: Workspace): Handlers<typeof suggestCalls> {
  void workspace;
  return {};
}
