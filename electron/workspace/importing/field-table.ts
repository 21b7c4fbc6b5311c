/** Importing a table of fields. It is an import like any other, and can be taken back. */
import { randomBytes } from 'node:crypto';
import type { TableSummary } from '../../../core/api/metadata.ts';
import { formOf } from '../../../core/formats/csv.ts';
import { type FieldRow, type FieldTable, readFieldTable } from '../../../core/formats/field-table.ts';
import { BadInput, type Context, Losses, type Report, type Source } from '../../../core/formats/format.ts';
import { fileNameOf } from '../../../core/formats/source.ts';
import { groupBy } from '../../../core/group.ts';
import type { Described, GivenFields } from '../../../core/project/field-revision.ts';
import { type ImportRecord, importsTopic } from '../../../core/project/imports.ts';
import { counted } from '../../../core/text/count.ts';
import type { Project } from '../project.ts';
import type { Items } from '../store/items.ts';
import { freshFields } from './fields.ts';

const mostNamed = 20;

/** Finds what an id names: as it is written, or else in another case if only one id is that. */
function finder(named: readonly (readonly [name: string, about: Described])[]): (id: string) => Described[] {
  const exact = groupBy(named, ([name]) => formOf(name));
  const loose = groupBy(exact.keys(), (name) => name.toLowerCase());
  return (id) => {
    const alike = loose.get(formOf(id).toLowerCase());
    const found = exact.get(formOf(id)) ?? (alike?.length === 1 ? exact.get(alike[0])! : []);
    return [...new Set(found.map(([, about]) => about))];
  };
}

/** An item's own id comes before one that it came under. The id of a split sentence names its parts. */
function subjectFinder(items: Items, ofDocuments: boolean): (id: string) => Described[] {
  const { heads } = items;
  const documents = new Set(heads.flatMap(({ kind, id, document }) => (kind === 'document' ? id : (document ?? []))));
  const finders = [
    finder(heads.map((head) => [head.id, items.described(head)])),
    finder(heads.flatMap((head) => head.aliases.map((alias) => [alias, items.described(head)] as const))),
    finder([...documents].map((id) => [id, `document ${id}`])),
  ];
  if (ofDocuments) finders.reverse();
  return (id) => finders.map((find) => find(id)).find((found) => found.length > 0) ?? [];
}

function nameUnmatched(rows: readonly FieldRow[], report: Report): void {
  if (rows.length === 0) return;
  const ids = rows.slice(0, mostNamed).map(({ id, line }) => `${id} (line ${line})`);
  const more = rows.length > mostNamed ? ` and ${rows.length - mostNamed} more` : '';
  const message = `left out ${counted(rows.length, 'row')} that no item or document matches: ${ids.join(', ')}${more}`;
  report({ severity: 'warning', message });
}

/** The table's news for the project. */
function newsOf({ items }: Project, table: FieldTable, report: Report): { news: GivenFields[]; summary: TableSummary } {
  const find = subjectFinder(items, table.ofDocuments);
  const matches = table.rows.map((row) => ({ row, subjects: find(row.id) }));
  const unmatched = matches.filter(({ subjects }) => subjects.length === 0).map(({ row }) => row);
  if (unmatched.length === matches.length) {
    const example = items.heads.length > 0 ? `ids such as ${items.heads[0].id}` : 'no items';
    const first = unmatched.length > 0 ? `, which begins with ${unmatched[0].id},` : '';
    const message = `the column “${table.key}”${first} names no item or document; the project has ${example}`;
    throw new BadInput(message, table.line, 'id-column');
  }
  if (find(table.key).length > 0)
    throw new BadInput(`the first row must name the columns, and ${table.key} is an id in the project`, table.line);
  nameUnmatched(unmatched, report);
  const losses = new Losses();
  const news = matches.flatMap(({ row, subjects }) =>
    subjects.flatMap((about) => {
      const fields = freshFields(
        items,
        about,
        row.fields,
        (what, name) => losses.add(what, row.id, [name]),
        items.fields.changed(about),
      );
      return fields ? { about, fields } : [];
    }),
  );
  losses.tell(report);
  const documents = news.filter(({ about }) => about.startsWith('document ')).length;
  const fields = [...new Set(news.flatMap((own) => Object.keys(own.fields)))];
  const rows = matches.length - unmatched.length;
  return { news, summary: { rows, unmatched: unmatched.length, items: news.length - documents, documents, fields } };
}

/** Throws `BadInput`, and changes nothing, if the table is bad or matches nothing. */
export async function importFieldTable(
  project: Project,
  source: Source,
  context: Pick<Context, 'choices' | 'report'>,
  dryRun = false,
): Promise<TableSummary> {
  await project.refresh();
  const report: Report = (found) => context.report({ file: source.path, ...found });
  const { news, summary } = newsOf(project, readFieldTable(source, { ...context, report }), report);
  if (dryRun || news.length === 0) return summary;
  const id = randomBytes(9).toString('base64url');
  const time = new Date().toISOString();
  const record: ImportRecord = { id, name: fileNameOf(source.path), format: 'metadata', time };
  await project.addRecords(importsTopic, [record]);
  await project.saveFields(news.map((own) => ({ ...own, import: id, table: true })));
  return summary;
}
