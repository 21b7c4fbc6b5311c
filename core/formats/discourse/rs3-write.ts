/** Writes a discourse tree for rstWeb and RSTTool. */
import { crossingOf, cyclesOf } from '../../discourse/checks.ts';
import { builtInSets, setNamed } from '../../discourse/relations/sets.ts';
import type { Unit } from '../../discourse/tree.ts';
import { type Unheld, writer } from '../account.ts';
import type { Entry, Lose } from '../format.ts';
import { readingsOf } from '../records.ts';
import { sourceFieldsOf } from '../source-fields.ts';
import { attachmentOrder } from './attachment.ts';
import { discourseAccount, unchanged } from './document.ts';
import { carryColumns } from './gum-columns.ts';
import { rs3 } from './rs3.ts';
import { additionsOf } from './rs4-write.ts';
import { rsd, sourceRows } from './rsd.ts';
import { rstTreeOf, withoutSuffix } from './rst-tree.ts';
import { element, enclosed, notInXml } from './xml.ts';

/** Of the sets whose labels have no suffix, those that join units of equal weight. */
const ofEqualWeight = /^(?:same-unit|joint|And|Or|But|MulSnt|并列关系|顺承关系|选择关系|对比关系)$/;
const withSuffix = (label: string): string => (ofEqualWeight.test(label) ? `${label}_m` : label);

function unheld(units: readonly Unit[], texts: readonly string[]): Unheld | undefined {
  const [cycle] = cyclesOf(units);
  if (cycle) return { kind: 'a tree with a cycle', place: `unit ${cycle[0]}` };
  const crossing = crossingOf(units);
  if (crossing) return { kind: 'a tree with crossing arcs', place: `units ${crossing.join(' and ')}` };
  const skipping = crossingOf(units.map(({ head }) => ({ head: head ?? 0 })));
  if (skipping)
    return { kind: 'a tree with an arc across a unit that has no head', place: `units ${skipping.join(' and ')}` };
  const empty = texts.indexOf('');
  return empty < 0 ? undefined : { kind: 'a tree with an empty unit', place: `unit ${empty + 1}` };
}

/** rstWeb keeps colons, semicolons and commas for its undo log, and `span` is the format's own. */
const nameIn = (label: string): string => label.replace(/[:;,]/g, '-').replace(/^span(?=(?:_[rm])?$)/i, '$&-relation');

/** The arc's label, in `_m` only if the unit can be a later nucleus. */
function labelOf({ head, relation }: Unit, unit: number, lose: Lose): string {
  if (!head) return relation;
  if (withoutSuffix(relation) === '') {
    lose('an arc without a label, which is called unlabelled');
    return 'unlabelled';
  }
  const label = nameIn(relation);
  if (label !== relation) lose('these labels as they are spelled', [`${relation} as ${label}`]);
  if (head < unit) return withSuffix(label);
  if (label.endsWith('_m')) lose('a later nucleus that stands before its head, which becomes a satellite');
  return label.replace(/_m$/, '_r');
}

/** The names of each type. Those of the whole set are there for the annotator to choose from; rstWeb needs one of each. */
function declared(labels: readonly string[], relationSet: string): Record<'rst' | 'multinuc', Set<string>> {
  const listed = setNamed(builtInSets, relationSet).relations.map(({ label }) => withSuffix(label));
  const names = (nuclear: boolean, usual: string): Set<string> => {
    const own = [...listed, ...labels].filter((label) => label.endsWith('_m') === nuclear).map(withoutSuffix);
    return new Set(own.length > 0 ? own.sort() : [usual]);
  };
  return { rst: names(false, 'elaboration'), multinuc: names(true, 'joint') };
}

/** The file as it was read, unless only our lenient scanner would read it. */
function asRead(entry: Entry): string | undefined {
  const text = unchanged(readingsOf(entry, rs3), entry)?.text;
  if (!text || /&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-f]+);)|<(?![a-z_/?!][^<]*>)/i.test(text)) return undefined;
  return text.replace(/(?<=^\s*<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8)[^"']*/i, 'UTF-8');
}

function printRs3(entry: Entry, lose: Lose): string | Unheld | undefined {
  const tree = entry.trees.discourse;
  if (!tree) return undefined;
  const kept = asRead(entry);
  if (kept) return kept;
  const texts = tree.units.map(({ span }) =>
    entry.item.text
      .slice(...span)
      .replace(/\s+/g, ' ')
      .trim(),
  );
  const fault = unheld(tree.units, texts);
  if (fault) return fault;
  if (texts.some((text) => text.search(notInXml) >= 0)) lose('control characters, which become U+FFFD');
  const spare = sourceFieldsOf(entry, 'rsd').filter((name) => /^(?:features|columns)/.test(name));
  if (spare.length > 0) lose('these fields of rsd', spare);

  const rows = sourceRows(entry, readingsOf(entry, rsd).at(0));
  const columns = carryColumns(rows, tree.units, texts, lose);
  const arcs = tree.units.map((unit, at) => ({ ...unit, relation: labelOf(unit, at + 1, lose) }));
  const levels = columns.map(({ order }, at) => 2 * +order - Number(arcs[at].relation.endsWith('_m')));
  const types = declared(
    arcs.flatMap(({ head, relation }) => (head ? relation : [])),
    tree.relationSet,
  );
  const { nodes, spines } = rstTreeOf(arcs, attachmentOrder(arcs, rows.length > 0 ? levels : []), types.multinuc);
  const { header, body } = additionsOf({ units: tree.units, texts, columns, spines }, lose);
  const relations = Object.entries(types).flatMap(([type, names]) =>
    [...names].map((name) => element('rel', { name, type })),
  );
  const elements = nodes.map(({ type, parent, relation }, at) => {
    const link = parent === undefined ? {} : { parent: parent + 1, relname: relation };
    return type === 'segment'
      ? element('segment', { id: at + 1, ...link }, texts[at])
      : element('group', { id: at + 1, type, ...link });
  });
  const parts = [
    ...enclosed('header', [...enclosed('relations', relations), ...header]),
    ...enclosed('body', [...elements, ...body]),
  ];
  return `${enclosed('rst', parts).join('\n')}\n`;
}

export const writeRs3 = writer(
  {
    format: 'rs3',
    ...discourseAccount,
    keeps: ['ids', 'the spacing of the text', 'discourse trees', 'connectives'],
    keepsFieldsOf: (source) => source === 'rsd' || source === 'rs3',
  },
  () => printRs3,
);
