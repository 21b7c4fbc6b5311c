import type { Table } from '../score/table.ts';

/** The README.md of a trained model's folder. */
export function cardWith(title: string, about: string, table: Table | undefined): string {
  const scores = table && [
    `## ${table.title}`,
    [table.columns, table.columns.map(() => '---'), ...table.rows].map((row) => `| ${row.join(' | ')} |`).join('\n'),
    table.note,
  ];
  return `${[`# ${title}`, about, ...(scores ?? [])].join('\n\n')}\n`;
}
