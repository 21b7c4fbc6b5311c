/** Files of relation sets: a project's JSON, or a table with a label and its unified label on each line. */
import { z } from 'zod';
import { type DiscourseRelation, type RelationSet, relationSetSchema } from '../../discourse/relations/relation-set.ts';
import { unifiedSet } from '../../discourse/relations/schemes.ts';
import { builtInSets, otherSet, withBuiltInSets } from '../../discourse/relations/sets.ts';
import { attempt, type Context, type Report, type Source } from '../format.ts';
import { filledLines } from '../source.ts';
import { readJson } from './json.ts';

const fileSchema = z.object({ relationSets: z.array(relationSetSchema) });

export function writeRelationSets(relationSets: readonly RelationSet[]): string {
  return `${JSON.stringify({ relationSets }, null, 2)}\n`;
}

/** A table speaks of no set in particular, so its rows hold in every set. */
function setsFromTable(source: Source, report: Report): RelationSet[] {
  const rows: DiscourseRelation[] = [];
  let unifiedFirst = false;
  for (const { text, line } of filledLines(source)) {
    const cells = text.split(/[\t,;]/.test(text) ? /[\t,;]/ : /\s+/).map((cell) => cell.trim().replace(/^"|"$/g, ''));
    const filled = cells.filter(Boolean).slice(0, 2);
    if (filled.length === 0 || filled[0].startsWith('#')) continue;
    unifiedFirst ||= rows.length === 0 && /^unified/i.test(filled[0]);
    const [label, target = ''] = unifiedFirst ? filled.reverse() : filled;
    const unified = unifiedSet.relations.find((relation) => relation.label === target.toLowerCase())?.label;
    if (unified) rows.push({ label, unified });
    else if (!/^(?:label|relation|original)/i.test(label)) {
      report({ severity: 'warning', line, message: `skipped ${label}: “${target}” is no label of the unified set` });
    }
  }
  const given = new Map(rows.map((row) => [row.label, row]));
  const changed = builtInSets.map((set) => ({
    ...set,
    relations: set.relations.map((relation) => ({ ...relation, ...given.get(relation.label) })),
  }));
  return [...changed, { name: otherSet, title: 'Other', relations: rows }];
}

export function readRelationSets(source: Source, report: Report): RelationSet[] {
  const text = source.text();
  return /^\s*[{[]/.test(text) ? readJson(text, fileSchema).relationSets : setsFromTable(source, report);
}

/** The built-in sets, with those of the file that the user chose. */
export function chosenSets({ choices, open, report }: Context): RelationSet[] {
  const sources = choices.relations === undefined ? [] : open(choices.relations, true);
  return withBuiltInSets(
    sources.flatMap((source) => {
      const here: Report = (diagnostic) => report({ ...diagnostic, file: source.path });
      return attempt(here, undefined, () => readRelationSets(source, here)) ?? [];
    }),
  );
}
