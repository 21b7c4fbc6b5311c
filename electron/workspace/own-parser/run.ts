/** Runs a parser of sentences over a project. Graphs go to the model's layer, so they never replace a person's. */
import type { ParserRun } from '../../../core/api/own-parser.ts';
import { type Entry, Losses, type Report } from '../../../core/formats/format.ts';
import { graphsOf } from '../../../core/formats/graph/graphs.ts';
import { readText } from '../../../core/formats/in-memory.ts';
import { graphKinds } from '../../../core/graph/graph.ts';
import { lineFor, matchAnswers, type OwnParser, skeletonsOf } from '../../../core/parse/own-parser.ts';
import { modelLayer } from '../../../core/parse/suggestion.ts';
import { derivedLayers } from '../../../core/project/derived.ts';
import { keyOf } from '../../../core/project/item-revision.ts';
import { kindOfLayer } from '../../../core/project/layer.ts';
import type { Revision } from '../../../core/project/revision.ts';
import { isGraphTask, type Task, taskOfGraph, type Tree } from '../../../core/project/tasks.ts';
import { isParse, type Item } from '../../../core/text/item.ts';
import { skeleton } from '../../../core/text/skeleton.ts';
import type { Job } from '../jobs.ts';
import type { Project } from '../project.ts';
import type { Sourced } from '../store/sources.ts';
import { type Output, runCommand } from './command.ts';

export interface SentenceParser extends Pick<OwnParser, 'name' | 'format' | 'batch'> {
  /** Why it is not given a sentence, if it is not. */
  refusal?(item: Item): string | undefined;
  /** What it writes for the sentences, and the line that it was given for each. */
  answer(items: readonly Item[], stop: AbortSignal): Promise<Output & { readonly lines: readonly string[] }>;
}

export function commandParser(parser: OwnParser): SentenceParser {
  return {
    ...parser,
    async answer(items, stop) {
      const lines = items.map((item) => lineFor(item, parser.input));
      return { ...(await runCommand(parser, lines, stop)), lines };
    },
  };
}

interface Sentence {
  readonly item: Item;
  readonly version: string;
}

class Run {
  readonly counts = { parsed: 0, unanswered: 0, skipped: 0, graphs: 0, parses: 0, silverTrees: 0 };
  readonly losses = new Losses();
  readonly #project: Project;
  readonly #parser: SentenceParser;
  readonly #report: Report;
  #sourced: Sourced[] = [];
  readonly #revisions = new Map<string, Revision[]>();

  constructor(project: Project, parser: SentenceParser, report: Report) {
    this.#project = project;
    this.#parser = parser;
    this.#report = report;
  }

  #made(revision: Revision | undefined): boolean {
    return (revision?.detail as { parser?: string } | undefined)?.parser === this.#parser.name;
  }

  /** Whether this parser has answered the sentence as it now reads. */
  isDone(item: Item): boolean {
    const layer = this.#project.layers.get(modelLayer.name);
    const graphs = layer?.tasks.filter(isGraphTask).map((task) => layer.current(item.id, task)) ?? [];
    if (graphs.some((graph) => this.#made(graph) && !graph!.carried)) return true;
    return this.#project.sources
      .analyses(item.id)
      .filter(({ name }) => name === this.#parser.name)
      .flatMap(({ source, format }) => readText(source, { format }).entries.flatMap(skeletonsOf))
      .includes(skeleton(item.text));
  }

  #suggest(layer: string, { item, version }: Sentence, task: Task, tree: Tree): void {
    const detail = { parser: this.#parser.name };
    const content = { item: item.id, textVersion: version, task, status: 'suggested', detail, tree } as const;
    if (!this.#revisions.has(layer)) this.#revisions.set(layer, []);
    this.#revisions.get(layer)!.push(this.#project.successor(layer, content));
  }

  #take(sentence: Sentence, record: Entry): void {
    const { item, version } = sentence;
    const { layers } = this.#project;
    const analyses = record.analyses.map((analysis) => ({ ...analysis, name: this.#parser.name }));
    const entry = { item, analyses, trees: {} };
    const parses = analyses.filter(isParse);
    if (parses.length > 0) this.#sourced.push({ of: keyOf(version), analyses: parses, records: [] });
    this.counts.parses += parses.length;
    const graphs = graphKinds.flatMap((kind) => graphsOf(entry, kind));
    for (const [task, graph] of new Map(graphs.map(({ graph }) => [taskOfGraph(graph), graph]))) {
      const old = layers.get(modelLayer.name)?.current(item.id, task);
      if (old && !this.#made(old))
        this.losses.add(`replaced another parser’s graph in ${modelLayer.name}, which stays in its history`, item.id);
      this.#suggest(modelLayer.name, sentence, task, graph);
      this.counts.graphs++;
    }
    for (const { layer, trees } of derivedLayers(entry, this.#report)) {
      const old = layers.get(layer)?.current(item.id, 'clauses');
      if (old && !this.#made(old))
        this.losses.add(`kept the tree that another parse gave ${layer}`, item.id, [], 'note');
      else {
        this.#suggest(layer, sentence, 'clauses', trees.clauses!);
        this.counts.silverTrees++;
      }
    }
    this.counts.parsed++;
  }

  /** Saves what the output says of the sentences, and names what it lacks or has besides. */
  async save(sentences: readonly Sentence[], lines: readonly string[], output: string): Promise<void> {
    const project = this.#project;
    const { name, format } = this.#parser;
    const { entries, diagnostics } = readText(output, { format, path: name });
    for (const diagnostic of diagnostics) this.#report(diagnostic);
    const whole = diagnostics.every(({ severity }) => severity !== 'error');
    const { answers, strays } = matchAnswers(lines, entries, whole);
    for (const { item, line } of strays) {
      const what = item.meta?.standIn
        ? 'a graph that does not repeat its sentence, since there is not one for each sentence sent'
        : `a record of no sentence that was sent: “${item.text.slice(0, 80)}”`;
      this.#report({ severity: 'warning', file: name, line, message: `left out ${what}` });
    }
    for (const [at, sentence] of sentences.entries()) {
      const { id } = sentence.item;
      const isCurrent = project.items.head(id)?.version === sentence.version;
      if (isCurrent && answers[at]?.analyses.length) this.#take(sentence, answers[at]);
      else {
        this.counts.unanswered++;
        const cause = isCurrent ? 'the output has no analysis of it' : 'it was changed while it was being parsed';
        this.#report({ severity: 'error', message: `${id}: ${cause}` });
      }
    }
    await project.saveItems([], this.#sourced);
    for (const [layer, revisions] of this.#revisions)
      await project.save({ name: layer, kind: kindOfLayer(layer) }, revisions);
    project.onChange({ type: 'changed', items: sentences.map(({ item }) => item.id) });
    this.#sourced = [];
    this.#revisions.clear();
  }
}

/** Saves batch by batch, so a second run goes on where the first stopped. `again` redoes what is done. */
export async function runParser(
  project: Project,
  parser: SentenceParser,
  { ids, again }: { readonly ids?: readonly string[]; readonly again?: boolean },
  report: Report,
  job: Job,
): Promise<ParserRun> {
  const run = new Run(project, parser, report);
  const due: string[] = [];
  for (const id of ids ?? project.items.heads.map((head) => head.id)) {
    const item = project.items.get(id);
    if (job.signal.aborted) break;
    const refusal =
      item?.kind === 'sentence' ? parser.refusal?.(item) : 'left out a document, since only sentences are sent';
    if (refusal) run.losses.add(refusal, id, [], 'note');
    else if (again || !run.isDone(item!)) due.push(id);
    else run.counts.skipped++;
    await job.breathe();
  }
  let errorOutput = '';
  let fault: string | undefined;
  for (let start = 0; start < due.length && !fault && !job.signal.aborted; start += parser.batch) {
    const sentences = due.slice(start, start + parser.batch).flatMap((id) => {
      const version = project.items.head(id)?.version;
      return version === undefined ? [] : { item: project.items.get(id)!, version };
    });
    const items = sentences.map(({ item }) => item);
    const output = await parser.answer(items, job.signal);
    errorOutput = output.errorOutput || errorOutput;
    if (job.signal.aborted) break;
    if (output.fault) fault = `${output.fault}${due.length > 1 ? ` (on the batch that begins at ${due[start]})` : ''}`;
    else await run.save(sentences, output.lines, output.text);
    job.progress((start + parser.batch) / due.length);
  }
  run.losses.tell(report);
  return { ...run.counts, cancelled: job.signal.aborted, fault, errorOutput };
}
