/** Sentences in one column of a CSV or TSV file. The other columns are their fields. What is written is a unit table. */
import { textRulesIn } from '../text/abbreviations.ts';
import { fieldFault, fieldName, fieldsAmong, fieldValue } from '../text/metadata.ts';
import { tokenise } from '../text/tokenise.ts';
import { checkWidth, columnAt, listColumns, readColumns, usualNames } from './columns.ts';
import { attempt, BadInput, type Context, type Entry, type Format, Losses, type Source } from './format.ts';
import { baseNameOf } from './source.ts';
import { isUnitTable, itemsOfUnitTable, writeUnitTable } from './unit-table.ts';

function* read(source: Source, { choices, report }: Context): Generator<Entry> {
  const table = readColumns(source, [choices.column, choices['id-column'], choices['document-column']]);
  if (!choices.column && isUnitTable(table)) return yield* itemsOfUnitTable(table, textRulesIn(choices), report);
  const textAt = columnAt(table, 'column', choices.column || undefined, usualNames.text);
  if (textAt < 0)
    throw new BadInput(
      `this is a table; choose the column that holds the sentences from ${listColumns(table)}`,
      table.line,
      'column',
    );
  const idAt = columnAt(table, 'id-column', choices['id-column'], usualNames.id);
  const documentAt = columnAt(table, 'document-column', choices['document-column'], usualNames.document);
  if (!choices.column) {
    const message = `took the sentences from the column “${table.names[textAt]}”, of ${listColumns(table)}`;
    report({ severity: 'note', line: table.line, message, choice: 'column' });
  }
  if (table.titleRows > 0)
    report({ severity: 'warning', line: table.line, message: 'skipped what stands above the names of the columns' });
  const rules = textRulesIn(choices);
  const unread = new Losses();
  for (const [at, row] of table.rows.entries()) {
    const { cells, line } = row;
    const entry = attempt(report, line, (): Entry | undefined => {
      checkWidth(table, row);
      const id = fieldValue(cells[idAt] ?? '') || `${baseNameOf(source.path)}-${at + 1}`;
      const text = (cells[textAt] ?? '').replace(/\s+/g, (gap) => (/[\n\t]/.test(gap) ? ' ' : gap));
      const tokens = tokenise(text, rules);
      if (tokens.length === 0) return void unread.add('skipped a row without a sentence', `line ${line}`);
      const others = table.names.flatMap((name, column): [string, string][] =>
        cells[column] && ![textAt, idAt, documentAt].includes(column) ? [[name, cells[column]]] : [],
      );
      const refused = others.filter(([name, value]) => fieldFault(fieldName(name), fieldValue(value)));
      const names = refused.map(([name]) => name || '(no name)');
      if (names.length > 0)
        unread.add('left out columns that have no name, or hold an id, a text or an analysis', id, names);
      const document = fieldValue(cells[documentAt] ?? '') || undefined;
      const fields = fieldsAmong(others);
      return { item: { id, kind: 'sentence', text, tokens, document, fields }, analyses: [], trees: {}, line };
    });
    if (entry) yield entry;
  }
  unread.tell(report);
}

export const sentenceTable: Format = {
  name: 'csv',
  title: 'Table (CSV or TSV)',
  extensions: ['.csv', '.tsv'],
  holds: ['clauses', 'discourse'],
  choices: [
    { name: 'column', title: 'the column of a table that holds the sentences', text: true, onReading: true },
    { name: 'id-column', title: 'the column of a table that holds the ids of items', text: true, onReading: true },
    {
      name: 'document-column',
      title: 'the column of a table that holds the ids of documents',
      text: true,
      onReading: true,
    },
  ],
  read,
  write: writeUnitTable,
};
