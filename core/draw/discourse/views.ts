import { fromAnalysis } from '../../discourse/source-analysis.ts';
import type { View } from '../view.ts';
import { drawClausesAndUnits } from './clauses-and-units.ts';
import { drawConstituents } from './constituents.ts';
import { drawDiscourseTree } from './dependencies.ts';

export const discourseViews: readonly View[] = [
  { name: 'discourse', draw: ({ item, trees }) => trees.discourse && drawDiscourseTree(item.text, trees.discourse) },
  {
    name: 'rst',
    draw({ analyses }) {
      const source = analyses.map(fromAnalysis).find((found) => found?.style === 'constituents');
      return source && drawConstituents(source);
    },
  },
  {
    name: 'clauses-and-units',
    draw: ({ item, trees: { clauses, discourse } }) =>
      clauses && discourse && drawClausesAndUnits(item, clauses, discourse),
  },
];
