import { resolve } from 'node:path';
import type { appCalls } from '../../../core/api/app.ts';
import type { Handlers } from '../../../core/api/call.ts';
import { annotatorFault } from '../../../core/project/layer.ts';
import { UserError } from '../../files/faults.ts';
import { Project } from '../project.ts';
import { openSample } from '../sample.ts';
import { createManifest } from '../store/manifest.ts';
import type { Workspace } from '../workspace.ts';

export function appHandlers(workspace: Workspace): Handlers<typeof appCalls> {
  return {
    state: () => workspace.state,
    setAnnotator({ name }) {
      const fault = annotatorFault(name);
      if (fault) throw new UserError(fault);
      workspace.annotator = name.trim().replace(/\s+/g, ' ');
    },
    async createProject({ path }) {
      await createManifest(resolve(path));
      await workspace.open(new Project(path));
    },
    openProject: ({ path }) => workspace.open(new Project(path)),
    openSample: async () => workspace.open(await openSample()),
    closeProject: () => workspace.open(undefined),
    compact: () => workspace.jobs.run('Compacting', (job) => workspace.project.compact(job)),
    cancelJob: ({ id }) => workspace.jobs.cancel(id),
    setMenu: (menu) => workspace.host.setMenu?.(menu),
  };
}
