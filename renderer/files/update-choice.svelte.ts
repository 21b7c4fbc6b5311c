import type { Params, Result } from '../../core/api/contract.ts';
import { changesIn } from '../../core/project/updates.ts';
import { call } from '../host/workspace.ts';
import { Answer } from '../ui/answer.svelte.ts';

/** Whether the files in the import dialog correct earlier ones, and whether the user takes them so. */
export class UpdateChoice {
  /** At first, only where most of the file is as it was: another batch may merely share its name. */
  wanted = $state(false);
  readonly #preview = new Answer<Result<'previewUpdate'>>();
  #proposed = false;
  #request: Params<'update'> | undefined;

  get summary(): Result<'previewUpdate'> {
    return this.#preview.value;
  }

  get fault(): string | undefined {
    return this.#preview.fault;
  }

  get chosen(): boolean {
    return this.wanted && !!this.summary;
  }

  /** The files are read as they were the first time. */
  async preview(paths: readonly string[], layer: string | undefined): Promise<void> {
    this.#request = { paths: [...paths], layer };
    if (!(await this.#preview.take(call('previewUpdate', this.#request))) || !this.summary) return;
    if (!this.#proposed) this.wanted = this.summary.unchanged + this.summary.anticipated >= changesIn(this.summary);
    this.#proposed = true;
  }

  run(): Promise<Result<'update'>> {
    return call('update', this.#request!);
  }
}
