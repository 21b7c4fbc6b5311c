import type { Result } from '../../../core/api/contract.ts';
import type { ConversionReport, ConversionRequest, Destination } from '../../../core/api/discourse.ts';
import type { FormatSummary } from '../../../core/api/files.ts';
import { counted } from '../../../core/text/count.ts';
import { notify } from '../../app/notices.svelte.ts';
import { choosePaths } from '../../files/choose.svelte.ts';
import { askingToReplace } from '../../files/replacing.ts';
import { call } from '../../host/workspace.ts';
import { Answer } from '../../ui/answer.svelte.ts';

/** The settings of the conversion screen, which outlast a visit to another, and their preview. */
class ConversionForm {
  known = $state.raw<Result<'formats'>>();
  paths = $state<string[]>([]);
  layer = $state<string>();
  unitsLayer = $state<string>();
  format = $state<string>();
  encoding = $state('UTF-8');
  keepFolders = $state(false);
  choices = $state<Record<string, string | undefined>>({});
  /** The place in the preview of the document on show. */
  at = $state(0);
  /** Of the preview, or of the whole conversion once it has run. */
  report = $state.raw<ConversionReport>();
  busy = $state(false);
  readonly #preview = new Answer<Result<'previewConversion'>>();
  readonly #shown = new Answer<Result<'previewedDocument'>>();
  readonly preview = $derived(this.#preview.value);
  readonly shown = $derived(this.#shown.value);
  readonly fault = $derived(this.#preview.fault ?? this.#shown.fault);

  readonly request: ConversionRequest | undefined = $derived.by(() => {
    const { layer, unitsLayer, format, encoding, keepFolders } = this;
    if (layer === undefined && this.paths.length === 0) return undefined;
    return { paths: [...this.paths], layer, unitsLayer, format, encoding, keepFolders, choices: { ...this.choices } };
  });

  async add(kind: 'files' | 'folder'): Promise<void> {
    const chosen = await choosePaths({ kind, title: 'Corpus to convert' });
    if (chosen.length === 0) return;
    this.paths.push(...chosen.filter((path) => !this.paths.includes(path)));
    this.layer = undefined;
  }

  async refresh(request: ConversionRequest | undefined): Promise<void> {
    if (!(await this.#preview.take(Promise.resolve(request && call('previewConversion', request))))) return;
    this.report = this.preview;
    await this.show(this.at < (this.preview?.documents.length ?? 0) ? this.at : 0);
  }

  async show(at: number): Promise<void> {
    this.at = at;
    await this.#shown.take(Promise.resolve(this.preview && call('previewedDocument', { at })));
  }

  async run(to: Destination): Promise<void> {
    this.busy = true;
    const done = await askingToReplace(
      (replace) => call('convert', { ...this.request!, to: { ...to, replace } }),
      'path' in to ? to.path : undefined,
    ).finally(() => (this.busy = false));
    if (!done) return;
    this.report = done;
    const where = 'layer' in to ? `added to the layer ${to.layer}` : `written to ${to.path}`;
    const same = 'layer' in to && done.documents === 0 && done.diagnostics.errors === 0;
    notify(same ? `The layer ${to.layer} has these trees already.` : `${counted(done.documents, 'tree')} ${where}.`);
  }

  async save({ name: format, perDocument, extension }: FormatSummary): Promise<void> {
    const toFolder = perDocument || (this.keepFolders && this.layer === undefined);
    const [path] = await choosePaths({
      kind: toFolder ? 'new-folder' : 'save',
      title: 'Save the trees',
      name: toFolder ? 'converted' : `converted${extension}`,
    });
    if (path) await this.run({ format, path });
  }
}

export const conversion = new ConversionForm();
