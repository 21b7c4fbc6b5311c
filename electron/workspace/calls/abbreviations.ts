import type { abbreviationCalls } from '../../../core/api/abbreviations.ts';
import type { Handlers } from '../../../core/api/call.ts';
import { abbreviationsOf, saveAbbreviations } from '../abbreviations.ts';
import type { Workspace } from '../workspace.ts';

export function abbreviationHandlers(workspace: Workspace): Handlers<typeof abbreviationCalls> {
  return {
    abbreviations: () => abbreviationsOf(workspace.project),
    async saveAbbreviations({ list, seen }) {
      const { project, annotator } = workspace;
      await saveAbbreviations(project, list, { seen, author: annotator });
      return abbreviationsOf(project);
    },
  };
}
