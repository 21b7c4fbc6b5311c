/** The statistics of Cheng, Li and Li (2021), Tables 1 and 2. As there, the root's arc is no relation. */
import { crossingOf, isWellFormed } from '../discourse/checks.ts';
import { sourceCorpus } from '../discourse/corpus.ts';
import type { RelationSet } from '../discourse/relations/relation-set.ts';
import { unifiedLabel } from '../discourse/relations/sets.ts';
import { awaitsReview, type DiscourseTree, hasArcs, rootLabel } from '../discourse/tree.ts';
import { rounded } from './counts.ts';
import type { Census } from './scorer.ts';
import type { Table } from './table.ts';

const sizeTitles = {
  documents: 'Documents',
  units: 'Units',
  arcs: 'Relations',
  unitsPerDocument: 'Units a document',
  charactersPerDocument: 'Characters a document',
  segmentedOnly: 'Documents with no arcs',
  illFormed: 'Ill-formed trees',
  nonProjective: 'Non-projective trees',
  toReview: 'Arcs to review',
} as const;

type Share = { label: string; count: number; percent: number };

class Tally {
  readonly counts = { documents: 0, units: 0, arcs: 0, segmentedOnly: 0, illFormed: 0, nonProjective: 0, toReview: 0 };
  readonly labels = { original: new Map<string, number>(), unified: new Map<string, number>() };
  characters = 0;

  add(tree: DiscourseTree, text: string, sets?: readonly RelationSet[]): void {
    const { counts, labels } = this;
    counts.documents++;
    counts.units += tree.units.length;
    this.characters += text.replace(/\s+|[\udc00-\udfff]/g, '').length;
    if (!hasArcs(tree)) return void counts.segmentedOnly++;
    if (!isWellFormed(tree)) counts.illFormed++;
    if (crossingOf(tree.units)) counts.nonProjective++;
    for (const unit of tree.units) {
      if (awaitsReview(unit)) counts.toReview++;
      if (!unit.head || unit.relation === rootLabel) continue;
      counts.arcs++;
      const relation = unit.relation || '(no label)';
      const original = unit.original ?? relation;
      const unified = unifiedLabel(relation, tree.relationSet, sets) ?? `${relation} (unmapped)`;
      labels.original.set(original, (labels.original.get(original) ?? 0) + 1);
      labels.unified.set(unified, (labels.unified.get(unified) ?? 0) + 1);
    }
  }

  size(): Record<keyof typeof sizeTitles, number> {
    const { documents, units } = this.counts;
    const mean = (sum: number): number => rounded(sum / documents);
    return { ...this.counts, unitsPerDocument: mean(units), charactersPerDocument: mean(this.characters) };
  }

  /** The most frequent first. */
  shares(kind: keyof Tally['labels']): Share[] {
    return [...this.labels[kind]]
      .map(([label, count]) => ({ label, count, percent: rounded((100 * count) / this.counts.arcs) }))
      .sort((a, b) => b.count - a.count || (a.label < b.label ? -1 : 1));
  }

  figures(): Record<string, unknown> {
    return { ...this.size(), relations: this.shares('original'), unified: this.shares('unified') };
  }
}

function sizeTable(columns: readonly (readonly [string, Tally])[]): Table {
  const sizes = columns.map(([, tally]) => tally.size());
  const rows = (Object.keys(sizeTitles) as (keyof typeof sizeTitles)[])
    .filter((key) => sizes.some((size) => size[key] > 0))
    .map((key) => [sizeTitles[key], ...sizes.map((size) => (key.includes('Per') ? size[key].toFixed(1) : size[key]))]);
  return { title: 'Discourse trees', columns: ['', ...columns.map(([name]) => name)], rows };
}

function shareTables(title: string, shares: readonly Share[]): Table[] {
  const rows = shares.map(({ label, count, percent }) => [label, count, percent.toFixed(1)]);
  return rows.length > 0 ? [{ title, columns: ['', 'count', '%'], rows, note: 'ROOT is not counted.' }] : [];
}

export function discourseCensus(sets?: readonly RelationSet[]): Census {
  const all = new Tally();
  const byCorpus = new Map<string, Tally>();
  return {
    add({ item, trees, file }) {
      if (!trees.discourse) return;
      const corpus = sourceCorpus(item, file) ?? 'corpus';
      if (!byCorpus.has(corpus)) byCorpus.set(corpus, new Tally());
      for (const tally of [all, byCorpus.get(corpus)!]) tally.add(trees.discourse, item.text, sets);
    },
    finish() {
      if (byCorpus.size === 0) return undefined;
      const corpora = [...byCorpus];
      const tables = [
        sizeTable(corpora.length > 1 ? [...corpora, ['all', all]] : corpora),
        ...corpora.flatMap(([name, tally]) => shareTables(`Discourse relations: ${name}`, tally.shares('original'))),
        ...shareTables('Unified relations', all.shares('unified')),
      ];
      const { documents, units } = all.counts;
      const each = Object.fromEntries(corpora.map(([name, tally]) => [name, tally.figures()]));
      return { tables, json: { documents, units, discourse: { ...all.figures(), corpora: each } } };
    },
  };
}
