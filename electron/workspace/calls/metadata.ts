import type { Handlers } from '../../../core/api/call.ts';
import type { metadataCalls } from '../../../core/api/metadata.ts';
import { readColumns } from '../../../core/formats/columns.ts';
import { attempt, BadInput } from '../../../core/formats/format.ts';
import { type Condition, fieldName } from '../../../core/text/metadata.ts';
import { UserError } from '../../files/faults.ts';
import { fileSource } from '../../files/source.ts';
import { collectDiagnostics } from '../diagnostics.ts';
import { History } from '../history.ts';
import { importFieldTable } from '../importing/field-table.ts';
import { fieldCounts, fieldRevision, fieldTest } from '../metadata.ts';
import type { Project } from '../project.ts';
import { packageOf } from '../team/campaign.ts';
import type { Workspace } from '../workspace.ts';

const mostValues = 200;

function titleOf(fields: readonly Condition[], document: string | undefined): string {
  const names = fields.map(({ name }) => fieldName(name)).join(', ');
  return `${fields.every(({ value }) => value.trim() === '') ? 'Remove' : 'Set'} ${names}${document === undefined ? '' : ` of ${document}`}`;
}

export function metadataHandlers(workspace: Workspace): Handlers<typeof metadataCalls> {
  function describable(): Project {
    if (packageOf(workspace.project))
      throw new UserError('Fields do not travel with a work package; ask the lead to change them');
    return workspace.project;
  }

  return {
    fieldCounts: () =>
      fieldCounts(workspace.project).map((count) => ({ ...count, values: count.values.slice(0, mostValues) })),

    itemsWhere({ where }) {
      const { project } = workspace;
      return project.items.heads.filter(fieldTest(project, where)).map(({ id }) => id);
    },

    async setFields({ item, of, fields }) {
      const project = describable();
      const head = project.items.head(item);
      if (!head) throw new UserError(`The project has no item ${item}`);
      const id = of === 'item' ? head.id : head.document;
      if (id === undefined) throw new UserError(`${item} is in no document`);
      const about = of === 'item' ? project.items.described(head) : (`document ${id}` as const);
      const author = workspace.annotator;
      const action = new History(project).stamp(
        titleOf(fields, about.startsWith('document ') ? id : undefined),
        author,
      );
      const revision = fieldRevision(project, about, fields, { action, author, time: new Date().toISOString() });
      if (revision) await project.saveFields([revision]);
    },

    tableColumns({ path, encoding }) {
      const table = attempt(
        () => {},
        undefined,
        () => readColumns(fileSource(path, encoding)),
      );
      return table?.names.filter(Boolean) ?? [];
    },

    async importFields({ path, encoding, choices, dryRun }) {
      const { report, result } = collectDiagnostics();
      try {
        const summary = await importFieldTable(describable(), fileSource(path, encoding), { choices, report }, dryRun);
        return { summary, diagnostics: result() };
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        report({ file: path, ...error.diagnostic() });
        return { diagnostics: result() };
      }
    },
  };
}
