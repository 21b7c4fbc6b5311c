/** The conversions between reading and writing: to dependencies, onto other units, and to the unified labels. */
import { carrySpans } from '../../discourse/carry.ts';
import { faultOf } from '../../discourse/checks.ts';
import { sourceCorpus } from '../../discourse/corpus.ts';
import { treeFromClauses } from '../../discourse/from-clauses.ts';
import { treeFromRelations, unitsForRelations } from '../../discourse/from-relations.ts';
import type { RelationSet } from '../../discourse/relations/relation-set.ts';
import { unifyTree } from '../../discourse/relations/sets.ts';
import { resegment } from '../../discourse/resegment.ts';
import { fromAnalysis, type RelationSource, toAnalysis } from '../../discourse/source-analysis.ts';
import { awaitsReview, type DiscourseTree, unattachedTree, withArc } from '../../discourse/tree.ts';
import { counted } from '../../text/count.ts';
import type { Span } from '../../text/span.ts';
import { ownLabels, ownLabelsLost } from '../account.ts';
import {
  attempt,
  BadInput,
  type Choices,
  type Entry,
  Losses,
  type Report,
  type Step,
  type StepContext,
} from '../format.ts';
import { hca } from '../hca.ts';
import { extensionOf } from '../source.ts';
import { multinuclearChoice, multinuclearRule } from './constituent-document.ts';
import { withMeta } from './document.ts';
import { chosenSets, withKnownSet, withPublicSet } from './relation-sets.ts';
import { type Segmentation, Segmentations } from './segmentations.ts';

const withTree = (entry: Entry, discourse: DiscourseTree): Entry => ({
  ...entry,
  trees: { ...entry.trees, discourse },
});

/** A project forgets its files, so a document bound for one notes its folder. Our own format needs no note. */
export function withFolder(entry: Entry): Entry {
  if (entry.item.meta?.corpus || hca.extensions.includes(extensionOf(entry.file ?? ''))) return entry;
  return withMeta(entry, { folder: sourceCorpus(entry.item, entry.file) });
}

/** A tree over the target's units, in the target's spelling if nothing else of the record needs its own. */
function respelled(entry: Entry, tree: DiscourseTree, target: Segmentation | undefined): Entry {
  if (!target || entry.item.tokens.length > 0) return withTree(entry, tree);
  const marked = target.tree.units.some((unit) => unit.endsSentence);
  const units = tree.units.map((unit, at) => {
    const own = target.tree.units[at];
    return withArc({ span: own.span, endsSentence: (marked ? own : unit).endsSentence }, unit);
  });
  return withTree({ ...entry, item: { ...entry.item, text: target.text } }, { ...tree, units });
}

/** A label that has no counterpart in the unified set, how many arcs have it, and the first document that does. */
export interface Unmapped {
  readonly set: string;
  readonly label: string;
  count: number;
  readonly first: string;
}

interface Resources {
  readonly sets: readonly RelationSet[];
  readonly targets?: Segmentations;
}

/** An import converts file by file under the same choices, and must not read the chosen files again for each. */
const chosenResources = new WeakMap<Choices, Resources>();

function resourcesOf(context: StepContext): Resources {
  const { choices } = context;
  if (!chosenResources.has(choices)) {
    const targets = choices.units === undefined ? undefined : new Segmentations(context.read(choices.units));
    chosenResources.set(choices, { sets: chosenSets(context), targets });
  }
  return chosenResources.get(choices)!;
}

/** Converts a run of records, and sums up at its end. */
export class Conversion {
  readonly #context: StepContext;
  readonly #sets: readonly RelationSet[];
  readonly #targets: Segmentations | undefined;
  readonly #relations = { all: 0, added: 0, lost: new Map<string, number>() };
  readonly #arcs = { kept: 0, added: 0, dropped: 0 };
  readonly #unmapped = new Map<string, Unmapped>();
  readonly #losses = new Losses();

  constructor(context: StepContext, { sets, targets }: Resources = resourcesOf(context)) {
    this.#context = context;
    this.#sets = sets;
    this.#targets = targets;
  }

  /** Undefined, after an error, if the record cannot be converted. */
  convert(entry: Entry): Entry | undefined {
    const converted = this.#convert(withKnownSet(entry, this.#sets));
    return converted && this.#context.target ? withPublicSet(converted, this.#sets) : converted;
  }

  #convert(entry: Entry): Entry | undefined {
    const report: Report = (diagnostic) => this.#context.report({ file: entry.file, ...diagnostic });
    const converted = attempt(report, entry.line, () => this.#toDependencies(entry, report));
    if (!converted?.trees.discourse) return converted;
    const { labels, corpus } = this.#context.choices;
    if (labels !== 'unified') return withMeta(this.#context.target ? converted : withFolder(converted), { corpus });
    const { tree, unmapped } = unifyTree(converted.trees.discourse, this.#sets);
    const set = converted.trees.discourse.relationSet;
    for (const label of unmapped) {
      const key = `${set} ${label}`;
      if (!this.#unmapped.has(key)) this.#unmapped.set(key, { set, label, count: 0, first: entry.item.id });
      this.#unmapped.get(key)!.count++;
    }
    const source = corpus ?? sourceCorpus(entry.item, entry.file);
    return withMeta(withTree(converted, tree), { corpus: source });
  }

  get unmapped(): Unmapped[] {
    return [...this.#unmapped.values()];
  }

  sumUp(): void {
    const { report } = this.#context;
    const note = (message: string): void => report({ severity: 'note', message });
    const { all, added, lost } = this.#relations;
    if (all > 0) {
      const survivors = [...lost.values()].reduce((left, count) => left - count, all);
      const share = ((100 * survivors) / all).toFixed(1);
      const of = counted(all, 'source relation');
      note(
        `${survivors.toLocaleString('en')} of ${of} survive (${share}%); rules added ${counted(added, 'arc')} to review`,
      );
      for (const [reason, count] of [...lost].sort((a, b) => b[1] - a[1])) note(`${count} lost: ${reason}`);
    }
    this.#losses.report('a discourse tree', report);
    const arcs = this.#arcs;
    if (arcs.kept + arcs.added + arcs.dropped > 0) {
      note(
        `on the new units: ${counted(arcs.kept, 'arc')} kept, ${arcs.added} added to review, ${arcs.dropped} dropped`,
      );
    }
    for (const { label, count, first } of this.unmapped) {
      const message = `the unmapped label “${label}” stays as it is on ${counted(count, 'arc')}, first in ${first}`;
      report({ severity: 'warning', message });
    }
  }

  #toDependencies(entry: Entry, report: Report): Entry {
    const { item, trees, analyses } = entry;
    const { target, choices } = this.#context;
    if (trees.discourse) return this.#resegment(entry, trees.discourse);
    const source = analyses.map(fromAnalysis).find((found) => found?.style === 'relations');
    if (source) return this.#fromRelations(entry, source, report);
    if (!trees.clauses) return entry;
    if (target?.holds.includes('discourse') && !target.holds.includes('clauses')) {
      const { clauses, ...others } = trees;
      const refined = ownLabels(entry);
      if (refined.length > 0) this.#losses.add(ownLabelsLost, item.id, refined);
      return this.#resegment({ ...entry, trees: others }, treeFromClauses(item, clauses, multinuclearRule(choices)));
    }
    // Where the clauses stay, the units go beside them, to be compared.
    const found = this.#unitsFor(entry, item.text);
    if (!found) return entry;
    const { tree } = found.target;
    return withTree(entry, { ...tree, units: tree.units.map((unit, at) => ({ ...unit, span: found.spans[at] })) });
  }

  /** The chosen units, and their spans in the record's own text. */
  #unitsFor({ item }: Entry, text: string): { target: Segmentation; spans: readonly Span[] } | undefined {
    if (!this.#targets) return undefined;
    const target = this.#targets.find(item);
    const own = target?.tree.units.map(({ span }) => span);
    const spans = own && carrySpans(own, target!.text, text);
    if (!spans) throw new BadInput(`${item.id}: none of the chosen units are of this text`);
    return { target: target!, spans };
  }

  #resegment(entry: Entry, tree: DiscourseTree): Entry {
    const found = this.#unitsFor(entry, entry.item.text);
    if (!found) return withTree(entry, tree);
    const set = this.#sets.find(({ name }) => name === tree.relationSet);
    const result = resegment(tree, entry.item.text, found.spans, set);
    for (const key of ['kept', 'added', 'dropped'] as const) this.#arcs[key] += result[key];
    return respelled(entry, result.tree, found.target);
  }

  #fromRelations(entry: Entry, source: RelationSource, report: Report): Entry {
    const found = this.#unitsFor(entry, source.text);
    const spans = found?.spans ?? unitsForRelations(source.text, source.relations);
    const fault = faultOf(unattachedTree(spans), source.text.length);
    if (fault) throw new BadInput(`${entry.item.id}: ${fault}`);
    const set = this.#sets.find(({ name }) => name === source.relationSet)!;
    const { tree, relations } = treeFromRelations(source.text, spans, source.relations, set);
    const totals = this.#relations;
    totals.all += relations.length;
    totals.added += tree.units.filter(awaitsReview).length;
    for (const { lost, type, sense, file = entry.file, line } of relations) {
      if (!lost) continue;
      totals.lost.set(lost, (totals.lost.get(lost) ?? 0) + 1);
      report({
        severity: 'warning',
        file,
        line,
        message: `${entry.item.id}: lost ${type === sense ? type : `${type} ${sense}`}: ${lost}`,
      });
    }
    const others = entry.analyses.filter(({ kind }) => kind !== 'discourse');
    const analyses = [...others, toAnalysis(source.relationSet, { ...source, relations })];
    return respelled({ ...entry, item: { ...entry.item, text: source.text }, analyses }, tree, found?.target);
  }
}

export const conversion: Step = {
  choices: [
    multinuclearChoice,
    { name: 'units', title: 'target units' },
    { name: 'labels', title: 'labels of discourse relations', values: ['original', 'unified'] },
    { name: 'relations', title: 'relation sets, or a table of mappings' },
    { name: 'corpus', title: 'corpus name (default: its folder)', text: true },
  ],
  *apply(entries, context) {
    const run = new Conversion(context);
    for (const entry of entries) {
      const converted = run.convert(entry);
      if (converted) yield converted;
    }
    run.sumUp();
  },
};
