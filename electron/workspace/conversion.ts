/** Converts discourse corpora for the app, from files or a layer, into files or a layer. */
import type { ConversionReport, ConversionRequest, Destination } from '../../core/api/discourse.ts';
import { Conversion, withFolder } from '../../core/formats/discourse/conversion.ts';
import { dep } from '../../core/formats/discourse/dep.ts';
import { chosenSets } from '../../core/formats/discourse/relation-sets.ts';
import { Segmentations } from '../../core/formats/discourse/segmentations.ts';
import type { Context, Entry, Format, Report } from '../../core/formats/format.ts';
import { readSources } from '../../core/formats/pipeline.ts';
import { fileNameOf } from '../../core/formats/source.ts';
import { formatNamed } from '../../core/formats/table.ts';
import { rulesOf } from '../../core/project/tasks.ts';
import { skeleton } from '../../core/text/skeleton.ts';
import { counted } from '../../core/text/count.ts';
import { Unconfirmed, UserError } from '../files/faults.ts';
import { type Guard, writeEntries } from '../files/output.ts';
import { diskContext } from '../files/source.ts';
import { filesUnder, writeKeepingFolders } from '../files/subfolders.ts';
import { collectDiagnostics } from './diagnostics.ts';
import { layerEntries } from './export.ts';
import { importEntries } from './import.ts';
import type { Job } from './jobs.ts';
import type { Project } from './project.ts';
import { withProjectSets } from './relation-sets.ts';

function formatCalled(name: string): Format {
  const format = formatNamed(name);
  if (!format) throw new UserError(`There is no format “${name}”`);
  return format;
}

/** One pass over the source. */
export class ConversionRun {
  readonly #project: Project;
  readonly #request: ConversionRequest;
  readonly #context: Context & Guard;
  readonly #conversion: Conversion;
  readonly #diagnostics = collectDiagnostics();
  readonly #notes: string[] = [];

  constructor(project: Project, request: ConversionRequest) {
    const report: Report = (found) =>
      found.severity === 'note' ? void this.#notes.push(found.message) : this.#diagnostics.report(found);
    const context = diskContext(withProjectSets(project, request.choices), report, request.encoding);
    const read = (path: string): Iterable<Entry> => readSources(context.open(path, true), context);
    const { unitsLayer: layer } = request;
    const targets = layer && new Segmentations(layerEntries(project, { layer, only: 'annotated' }));
    const resources = targets ? { sets: chosenSets(context), targets } : undefined;
    this.#project = project;
    this.#request = request;
    this.#context = context;
    this.#conversion = new Conversion({ ...context, target: dep, read }, resources);
  }

  #sources(job: Job, out?: string): Iterable<Entry> {
    const { layer, paths, format, keepFolders } = this.#request;
    if (layer !== undefined)
      return layerEntries(this.#project, { layer, only: 'annotated' }, this.#context.report, job);
    const files = keepFolders ? filesUnder(paths, out, this.#context.report) : paths;
    const sources = files.flatMap((path) => this.#context.open(path));
    function* withProgress(): Generator<(typeof sources)[number]> {
      for (const [at, source] of sources.entries()) {
        job.signal.throwIfAborted();
        job.progress(at / sources.length);
        yield source;
      }
    }
    return readSources(withProgress(), this.#context, format === undefined ? undefined : formatCalled(format));
  }

  /** The records that give a discourse tree. A result is new work, so it has no status. */
  *pairs(job: Job, out?: string): Generator<{ source: Entry; result: Entry }> {
    for (const source of this.#sources(job, out)) {
      const converted = this.#conversion.convert(source);
      const discourse = converted?.trees.discourse;
      if (!discourse) continue;
      const analyses = converted.analyses.filter(({ kind }) => kind === 'discourse');
      yield { source, result: { ...converted, analyses, trees: { discourse }, status: undefined, comment: undefined } };
    }
  }

  finish(): ConversionReport {
    this.#conversion.sumUp();
    return { notes: this.#notes, diagnostics: this.#diagnostics.result(), unmapped: this.#conversion.unmapped };
  }

  /** Gives the number of trees written. A tree that the layer has already is not written again. */
  async write(to: Destination, job: Job): Promise<number> {
    if ('layer' in to && this.#project.layers.get(to.layer)?.kind === 'person') {
      throw new UserError(`“${to.layer}” is a person's layer; name another`);
    }
    const results: Entry[] = [];
    for (const { result } of this.pairs(job, 'path' in to ? to.path : undefined)) {
      results.push(result);
      await job.breathe();
    }
    if ('format' in to) {
      const context = { ...this.#context, replace: to.replace };
      const { paths, layer, keepFolders } = this.#request;
      const format = formatCalled(to.format);
      const written =
        keepFolders && layer === undefined
          ? writeKeepingFolders(results, paths, format, to.path, context)
          : writeEntries(results, format, to.path, context);
      return (await written).ids.length;
    }
    const documents = this.#documentsAmong(results);
    if (to.replace === false) this.#askIfTaken(documents, to.layer);
    return this.#import(documents, to.layer, job);
  }

  #askIfTaken(documents: readonly Entry[], name: string): void {
    const layer = this.#project.layers.get(name);
    const heads = this.#project.items.heads.filter(({ id }) => layer?.status(id, 'discourse'));
    const texts = new Set(heads.map(({ text }) => skeleton(text)));
    const taken = documents.filter(({ item }) => texts.has(skeleton(item.text)));
    if (taken.length === 0) return;
    throw new Unconfirmed({
      title: `Replace trees in ${name}?`,
      text: `The layer ${name} already has a tree for ${taken.length} of ${counted(documents.length, 'document')}, first ${taken[0].item.id}. Where the new tree differs, it takes that one's place. To keep both, name another layer.`,
      action: 'Replace',
    });
  }

  /** No editor shows a discourse tree on a sentence, so a project takes none. */
  #documentsAmong(results: readonly Entry[]): Entry[] {
    const documents = results.filter(({ item }) => item.kind === rulesOf('discourse').annotates);
    const left = results.length - documents.length;
    if (left === 0) return documents;
    const message = `${counted(left, 'sentence')} not added: a project has discourse trees for documents only. Choose “Save as files…” instead`;
    if (documents.length === 0) throw new UserError(message);
    this.#context.report({ severity: 'warning', message });
    return documents;
  }

  async #import(results: readonly Entry[], layer: string, job: Job): Promise<number> {
    const { layer: from, paths } = this.#request;
    const part = { origin: `${from ?? fileNameOf(paths[0])}, converted`, entries: results.map(withFolder) };
    const { trees } = await importEntries(this.#project, [part], { layer }, this.#context.report, job);
    return trees[layer] ?? 0;
  }
}
