import {
  type Constituent,
  dependenciesOf,
  type MultinuclearRule,
  multinuclearRules,
} from '../../discourse/constituents.ts';
import { toAnalysis } from '../../discourse/source-analysis.ts';
import type { Choice, Choices, Entry } from '../format.ts';
import { documentOf } from './document.ts';

export const multinuclearChoice: Choice = {
  name: 'multinuclear',
  title: 'head of a later nucleus',
  values: multinuclearRules,
};

export function multinuclearRule(choices: Choices): MultinuclearRule {
  return choices.multinuclear === 'chain' ? 'chain' : 'first';
}

/** RST labels take GUM's suffixes: `_r` for a satellite, `_m` for a nucleus. */
export function rstLabel(relation: string, nucleus: boolean): string {
  return relation === '' || /_[rm]$/.test(relation) ? relation : `${relation}_${nucleus ? 'm' : 'r'}`;
}

/** A constituent tree as a document of dependencies. */
export function constituentDocument(
  id: string,
  format: string,
  { units, nodes }: { units: readonly string[]; nodes: readonly Constituent[] },
  choices: Choices,
): Entry {
  const arcs = dependenciesOf(nodes, units.length, multinuclearRule(choices));
  const written = arcs.map(({ head, relation, origin, connective }, at) => ({
    head,
    relation,
    origin,
    connective,
    text: units[at],
  }));
  return { ...documentOf(id, written), analyses: [toAnalysis(format, { style: 'constituents', units, nodes })] };
}
