/** The statistics of Fan et al. (2023), Table 6, and the distributions behind them. */
import { byRefined, labelId } from '../hca/label-list.ts';
import {
  adverbials,
  builtInOf,
  coordinations,
  isAdverbial,
  type Label,
  labelFrom,
  nominals,
  type OwnLabel,
  relations,
} from '../hca/relations.ts';
import { type ClauseTree, isClause, pathToRoot } from '../hca/tree.ts';
import { rounded } from './counts.ts';
import type { Census } from './scorer.ts';
import type { Findings, Table } from './table.ts';

/** What the statistics count in one tree. */
export interface Profile {
  readonly clauses: number;
  /** Levels of nodes, coordinations included: 1 for a lone clause. Undefined while a clause is unattached. */
  readonly depth: number | undefined;
  /** Each subordination, and each coordination once, whatever the number of its members. */
  readonly labels: readonly Label[];
  readonly discontinuous: boolean;
}

export function profileOf(tree: ClauseTree): Profile {
  const found: Label[] = [];
  let [clauses, depth, roots, discontinuous] = [0, 0, 0, false];
  tree.nodes.forEach((node, at) => {
    if (!node.link) roots++;
    else if (node.link.relation !== 'member') found.push(labelFrom(node.link.relation, node.link.label));
    if (!isClause(node)) return void found.push(labelFrom(node.coordination, node.label));
    clauses++;
    depth = Math.max(depth, pathToRoot(tree, at).length);
    discontinuous ||= node.ranges.length > 1;
  });
  return { clauses, depth: roots === 1 ? depth : undefined, labels: found, discontinuous };
}

const bump = (counts: Record<string, number>, key: string | number): void => {
  counts[key] = (counts[key] ?? 0) + 1;
};

class Totals {
  sentences = 0;
  tokens = 0;
  clauses = 0;

  add(tokens: number, clauses: number): void {
    this.sentences++;
    this.tokens += tokens;
    this.clauses += clauses;
  }

  figures(): Record<keyof typeof figureTitles, number> {
    const { sentences, tokens, clauses } = this;
    const mean = (sum: number, count: number): number => (count === 0 ? 0 : sum / count);
    return {
      sentences,
      tokens,
      clauses,
      tokensPerSentence: mean(tokens, sentences),
      tokensPerClause: mean(tokens, clauses),
      clausesPerSentence: mean(clauses, sentences),
    };
  }
}

const figureTitles = {
  sentences: 'Sentences',
  tokens: 'Tokens',
  clauses: 'Clauses',
  tokensPerSentence: 'Tokens a sentence',
  tokensPerClause: 'Tokens a clause',
  clausesPerSentence: 'Clauses a sentence',
} as const;

function sizeTable(all: Totals, complex: Totals): Table {
  const columns = [all.figures(), complex.figures()];
  const rows = (Object.keys(figureTitles) as (keyof typeof figureTitles)[]).map((key) => [
    figureTitles[key],
    ...columns.map((figures) => (key.includes('Per') ? figures[key].toFixed(1) : figures[key])),
  ]);
  return { title: 'Clause trees', columns: ['', 'all', 'two or more clauses'], rows };
}

type OwnCount = OwnLabel & { readonly count: number };

/** An own label counts towards the relation that it refines, and has a row under that. */
function relationTable(counts: Readonly<Record<string, number>>, adverbial: number, own: readonly OwnCount[]): Table {
  const total = relations.reduce((sum, relation) => sum + counts[relation], 0);
  const row = (name: string, count = counts[name]): (string | number)[] => [
    name,
    count,
    ((100 * count) / total).toFixed(1),
  ];
  const refining = (relation: string): OwnCount[] => own.filter(({ refines }) => refines === relation);
  const ownRows = (relation: string, indent: string): (string | number)[][] =>
    refining(relation).map(({ name, count }) => row(`${indent}  ${name}`, count));
  const rowsOf = (relation: string, indent = ''): (string | number)[][] => [
    row(indent + relation, counts[relation]),
    ...ownRows(relation, indent),
  ];
  const bare = refining('Adverbial').reduce((left, { count }) => left - count, counts.Adverbial);
  const rows = [
    ...[...coordinations, ...nominals, 'Relative'].flatMap((relation) => rowsOf(relation)),
    row('Adverbial', adverbial),
    ...adverbials.flatMap((relation) => rowsOf(relation, '  ')),
    ...ownRows('Adverbial', ''),
    ...(bare > 0 ? [row('  kind not given', bare)] : []),
  ];
  return { title: 'Relations', columns: ['', 'count', '%'], rows };
}

export function clauseCensus(): Census {
  const [all, complex] = [new Totals(), new Totals()];
  const byRelation: Record<string, number> = Object.fromEntries(relations.map((relation) => [relation, 0]));
  const byOwnLabel = new Map<string, OwnCount>();
  const byClauses: Record<string, number> = {};
  const byDepth: Record<string, number> = {};
  let [unannotated, discontinuous, partial] = [0, 0, 0];
  return {
    add({ item, trees }) {
      if (!trees.clauses) return void (item.kind === 'sentence' && unannotated++);
      const profile = profileOf(trees.clauses);
      all.add(item.tokens.length, profile.clauses);
      if (profile.clauses > 1) complex.add(item.tokens.length, profile.clauses);
      for (const label of profile.labels) {
        bump(byRelation, builtInOf(label));
        if (typeof label !== 'string')
          byOwnLabel.set(labelId(label), { ...label, count: (byOwnLabel.get(labelId(label))?.count ?? 0) + 1 });
      }
      bump(byClauses, profile.clauses);
      if (profile.depth) bump(byDepth, profile.depth);
      else partial++;
      if (profile.discontinuous) discontinuous++;
    },
    finish(): Findings | undefined {
      if (all.sentences === 0) return undefined;
      const adverbial = relations.filter(isAdverbial).reduce((sum, relation) => sum + byRelation[relation], 0);
      const spread = (title: string, counts: Record<string, number>): Table => ({
        title,
        columns: ['', 'sentences'],
        rows: Object.entries(counts),
      });
      const size = sizeTable(all, complex);
      const exceptions = [
        ['With a discontinuous clause', discontinuous],
        ['With unattached clauses', partial],
        ['Without a tree, not counted', unannotated],
      ].filter(([, count]) => count !== 0);
      const attached = Object.values(byRelation).some((count) => count > 0);
      const ownLabels = [...byOwnLabel.values()].sort(byRefined);
      const tables = [
        { ...size, rows: [...size.rows, ...exceptions.map((row) => [...row, ''])] },
        ...(attached ? [relationTable(byRelation, adverbial, ownLabels)] : []),
        spread('Clauses a sentence', byClauses),
        ...(attached ? [spread('Depth', byDepth)] : []),
      ];
      const figures = (totals: Totals): Record<string, number> =>
        Object.fromEntries(Object.entries(totals.figures()).map(([key, value]) => [key, rounded(value)]));
      const counts = { unannotated, discontinuous, partial, relations: byRelation, adverbial, byClauses, byDepth };
      return {
        tables,
        json: { ...figures(all), complex: figures(complex), ...counts, ...(ownLabels.length > 0 && { ownLabels }) },
      };
    },
  };
}
