import type { Handlers } from '../../../core/api/call.ts';
import type { corpusCalls } from '../../../core/api/corpus.ts';
import { UserError } from '../../files/faults.ts';
import { contentsOf, documentRows } from '../corpus/contents.ts';
import { type Asker, restrictionOn } from '../corpus/permission.ts';
import { bringBack, planRemoval, renameLayer } from '../corpus/removing.ts';
import type { Project } from '../project.ts';
import type { Workspace } from '../workspace.ts';

export function corpusHandlers(workspace: Workspace): Handlers<typeof corpusCalls> {
  const asker = (): Asker => ({ name: workspace.annotator });

  /** Works on the project as it is on disk, and answers once the change shows. */
  async function changing<T>(change: (project: Project) => Promise<T>): Promise<T> {
    const { project } = workspace;
    await project.refresh();
    const result = await change(project);
    await project.refresh();
    return result;
  }

  /** A job would go on writing under the old name, or onto items that have gone. */
  function checkNoJobRuns(): void {
    const [job] = workspace.jobs.states;
    if (job) throw new UserError(`Wait for “${job.title}” to finish, or stop it.`);
  }

  return {
    corpusContents: () => contentsOf(workspace.project, asker()),

    corpusDocuments({ text, most }) {
      const wanted = text.trim().toLowerCase();
      const all = documentRows(workspace.project);
      const found = all.filter(({ id, opening }) => `${id}\n${opening}`.toLowerCase().includes(wanted));
      const removable = !restrictionOn(workspace.project, asker());
      return { total: all.length, found: found.length, removable, rows: found.slice(0, most) };
    },

    previewRemoval: (part) => planRemoval(workspace.project, part, asker()).effect,

    remove: ({ part, reason }) =>
      changing(async (project) => {
        if ('import' in part || 'layer' in part) checkNoJobRuns();
        const removal = planRemoval(project, part, asker());
        const left = await removal.make(reason);
        const done = 'import' in part ? 'Took back' : 'layer' in part ? 'Removed' : 'Excluded';
        return `${done} ${removal.effect.what}. ${left ?? 'It is listed under Removed.'}`;
      }),

    bringBack: (part) => changing((project) => bringBack(project, part, asker())),

    async renameLayer({ layer, name }) {
      checkNoJobRuns();
      const { annotator } = workspace;
      const said = await changing((project) => renameLayer(project, layer, name, asker()));
      if (workspace.annotator !== annotator) workspace.emit({ type: 'state' });
      return said;
    },
  };
}
