import type { Result } from '../../core/api/contract.ts';
import { usualNames } from '../../core/formats/columns.ts';
import type { Choices } from '../../core/formats/format.ts';
import { fieldName } from '../../core/text/metadata.ts';
import { app } from '../app/app.svelte.ts';
import { call } from '../host/workspace.ts';
import { Answer } from '../ui/answer.svelte.ts';

interface Table {
  readonly path: string;
  readonly encoding: string;
}

/** What a table in the import dialog is taken as: sentences, or fields of the items that are there. */
export class TableChoice {
  readonly #columns = new Answer<string[]>();
  readonly #fields = new Answer<Result<'importFields'>>();
  #table: Table | undefined;
  #choices: Choices = {};
  #picked = $state<'sentences' | 'fields'>();

  /** None unless the file is a table. */
  get columns(): readonly string[] {
    return this.#columns.value ?? [];
  }

  /** What importing it as fields would do. */
  get preview(): Result<'importFields'> | undefined {
    return this.#fields.value;
  }

  get fault(): string | undefined {
    return this.#fields.fault;
  }

  /** Whether a column is named for sentences. */
  get hasTexts(): boolean {
    return this.columns.some((name) => usualNames.text.test(fieldName(name)));
  }

  /** Until the user says, fields if it has no column that is named for sentences and the project has items. */
  get use(): 'sentences' | 'fields' {
    if (this.columns.length === 0 || !app.project?.itemCount) return 'sentences';
    return this.#picked ?? (!this.hasTexts && this.preview?.summary ? 'fields' : 'sentences');
  }

  set use(use: 'sentences' | 'fields') {
    this.#picked = use;
  }

  async read(table: Table | undefined, choices: Choices): Promise<void> {
    this.#table = table;
    this.#choices = choices;
    await Promise.all([
      this.#columns.take(Promise.resolve(table && call('tableColumns', table))),
      this.#fields.take(Promise.resolve(table && call('importFields', { ...table, choices, dryRun: true }))),
    ]);
  }

  run(): Promise<Result<'importFields'>> {
    return call('importFields', { ...this.#table!, choices: this.#choices });
  }
}
