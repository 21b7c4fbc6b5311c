/** The distributions of a set of clause trees, with the sentences behind each bar. */
import type { Entry } from '../formats/format.ts';
import { byRefined } from '../hca/label-list.ts';
import { labelName, relations } from '../hca/relations.ts';
import { type Profile, profileOf } from './clause-census.ts';

export interface Bar {
  readonly label: string;
  /** Names the list of its sentences. */
  readonly title: string;
  /** A relation may occur several times in one sentence. */
  readonly count: number;
  readonly ids: readonly string[];
}

export interface Chart {
  readonly title: string;
  readonly bars: readonly Bar[];
}

/** The last bar of a histogram takes every greater value too. */
const mostBars = 8;
const bin = (value: number): string => (value < mostBars ? `${value}` : `${mostBars}+`);
const bins = Array.from({ length: mostBars }, (_, at) => bin(at + 1));

interface Distribution {
  readonly title: string;
  labelsOf(profiles: readonly Profile[]): readonly string[];
  valuesOf(profile: Profile): readonly string[];
  name(label: string): string;
}

/** Each own label follows the relation that it refines. */
function labelsIn(profiles: readonly Profile[]): string[] {
  const own = profiles.flatMap(({ labels }) => labels.filter((label) => typeof label !== 'string'));
  const named = [...relations.map((refines) => ({ name: '', refines })), ...own].sort(byRefined);
  return [...new Set(named.map(({ name, refines }) => name || refines))];
}

const distributions: readonly Distribution[] = [
  { title: 'Relations', labelsOf: labelsIn, valuesOf: ({ labels }) => labels.map(labelName), name: (label) => label },
  {
    title: 'Clauses a sentence',
    labelsOf: () => bins,
    valuesOf: ({ clauses }) => [bin(clauses)],
    name: (label) => `${label} clause${label === '1' ? '' : 's'}`,
  },
  {
    title: 'Depth',
    labelsOf: () => bins,
    valuesOf: ({ depth }) => (depth ? [bin(depth)] : []),
    name: (label) => `Depth ${label}`,
  },
];

/** Charts with nothing to show are left out, and so are the empty bars at a chart's end. */
export function chartsOf(entries: readonly Entry[]): Chart[] {
  const profiles = entries.flatMap(({ item, trees }) =>
    trees.clauses ? { id: item.id, profile: profileOf(trees.clauses) } : [],
  );
  return distributions.flatMap(({ title, labelsOf, valuesOf, name }) => {
    const labels = labelsOf(profiles.map(({ profile }) => profile));
    const bars = labels.map((label) => ({ label, title: name(label), count: 0, ids: [] as string[] }));
    for (const { id, profile } of profiles) {
      for (const value of valuesOf(profile)) {
        const bar = bars[labels.indexOf(value)];
        bar.count++;
        if (bar.ids.at(-1) !== id) bar.ids.push(id);
      }
    }
    const shown = bars.findLastIndex(({ count }) => count > 0) + 1;
    return shown > 0 ? { title, bars: bars.slice(0, shown) } : [];
  });
}
