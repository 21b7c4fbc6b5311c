import type { Result } from '../../../core/api/contract.ts';
import type { ConversionReport, ConversionRequest, Destination } from '../../../core/api/discourse.ts';
import { counted } from '../../../core/text/count.ts';
import { notify } from '../../app/notices.svelte.ts';
import { choosePaths } from '../../files/choose.svelte.ts';
import { call } from '../../host/workspace.ts';

/** The settings of the conversion screen, which outlast a visit to another, and their preview. */
class ConversionForm {
  paths = $state<string[]>([]);
  layer = $state<string>();
  unitsLayer = $state<string>();
  format = $state<string>();
  encoding = $state('UTF-8');
  choices = $state<Record<string, string | undefined>>({});
  preview = $state.raw<Result<'previewConversion'>>();
  /** The place in the preview of the document on show. */
  at = $state(0);
  shown = $state.raw<Result<'previewedDocument'>>();
  /** Of the preview, or of the whole conversion once it has run. */
  report = $state.raw<ConversionReport>();
  fault = $state<string>();
  busy = $state(false);
  #turn = 0;

  readonly request: ConversionRequest | undefined = $derived.by(() => {
    const { layer, unitsLayer, format, encoding } = this;
    if (layer === undefined && this.paths.length === 0) return undefined;
    return { paths: [...this.paths], layer, unitsLayer, format, encoding, choices: { ...this.choices } };
  });

  async add(kind: 'files' | 'folder'): Promise<void> {
    const chosen = await choosePaths({ kind, title: 'Corpus to convert' });
    if (chosen.length === 0) return;
    this.paths.push(...chosen.filter((path) => !this.paths.includes(path)));
    this.layer = undefined;
  }

  async refresh(request: ConversionRequest | undefined): Promise<void> {
    const turn = ++this.#turn;
    try {
      const preview = request && (await call('previewConversion', request));
      if (turn !== this.#turn) return;
      [this.preview, this.report, this.fault] = [preview, preview, undefined];
      await this.show(this.at < (preview?.documents.length ?? 0) ? this.at : 0);
    } catch (error) {
      if (turn !== this.#turn) return;
      [this.preview, this.report, this.shown, this.fault] = [undefined, undefined, undefined, (error as Error).message];
    }
  }

  async show(at: number): Promise<void> {
    const turn = this.#turn;
    this.at = at;
    const shown = this.preview && (await call('previewedDocument', { at }));
    if (turn === this.#turn && at === this.at) this.shown = shown;
  }

  async run(to: Destination): Promise<void> {
    this.busy = true;
    const done = await call('convert', { ...this.request!, to }).finally(() => (this.busy = false));
    this.report = done;
    notify(
      `${counted(done.documents, 'tree')} ${'layer' in to ? `added to the layer ${to.layer}` : `written to ${to.path}`}.`,
    );
  }

  async save(format: string): Promise<void> {
    const kind = format === 'hca' ? 'save' : 'new-folder';
    const [path] = await choosePaths({
      kind,
      title: 'Save the trees',
      name: format === 'hca' ? 'converted.hca' : 'converted',
    });
    if (path) await this.run({ format, path });
  }
}

export const conversion = new ConversionForm();
