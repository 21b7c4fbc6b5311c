/** Files of relation sets: a project's JSON, or a table with a label and its unified label on each line. */
import { z } from 'zod';
import { type DiscourseRelation, type RelationSet, relationSetSchema } from '../../discourse/relations/relation-set.ts';
import { unifiedSet } from '../../discourse/relations/schemes.ts';
import { builtInSets, otherSet, publicName, setNamed, withBuiltInSets } from '../../discourse/relations/sets.ts';
import { readCsv } from '../csv.ts';
import { attempt, type Context, type Entry, type Report, type Source } from '../format.ts';
import { textSource } from '../source.ts';
import { readJson } from './json.ts';

const fileSchema = z.object({ relationSets: z.array(relationSetSchema).readonly(), default: z.string().optional() });
/** `default` names the set that a new tree gets. */
export type SetsFile = z.output<typeof fileSchema>;

export function writeRelationSets(file: SetsFile): string {
  return `${JSON.stringify(fileSchema.parse(file), null, 2)}\n`;
}

/** A table speaks of no set in particular, so its rows hold in every set, in any letter case. */
function setsFromTable(source: Source, report: Report): RelationSet[] {
  const rows: DiscourseRelation[] = [];
  let unifiedFirst = false;
  for (const { cells, line } of readCsv(source)) {
    const filled = cells.filter(Boolean).slice(0, 2);
    if (filled[0].startsWith('#')) continue;
    unifiedFirst ||= rows.length === 0 && /^unified/i.test(filled[0]);
    const [label, target = ''] = unifiedFirst ? filled.reverse() : filled;
    const unified = unifiedSet.relations.find((relation) => relation.label === target.toLowerCase())?.label;
    if (unified) rows.push({ label, unified });
    else if (!/^(?:label|relation|original)/i.test(label)) {
      report({ severity: 'warning', line, message: `skipped ${label}: “${target}” is no label of the unified set` });
    }
  }
  const given = new Map(rows.map((row) => [row.label.toLowerCase(), row.unified]));
  const changed = builtInSets.map((set) => ({
    ...set,
    relations: set.relations.map((relation) => ({
      ...relation,
      unified: given.get(relation.label.toLowerCase()) ?? relation.unified,
    })),
  }));
  return [...changed, { name: otherSet, title: 'Other', relations: rows }];
}

export function readRelationSets(source: Source, report: Report): SetsFile {
  const text = source.text();
  return /^\s*[{[]/.test(text) ? readJson(text, fileSchema) : { relationSets: setsFromTable(source, report) };
}

/** The built-in sets, with those of the file that the user chose, or else those whose text a project gives as `ownSets`. */
export function chosenSets({ choices: { relations, ownSets }, open, report }: Context): RelationSet[] {
  const given = ownSets === undefined ? [] : [textSource(ownSets, 'relation-sets.json')];
  return withBuiltInSets(
    (relations === undefined ? given : open(relations, true)).flatMap((source) => {
      const here: Report = (diagnostic) => report({ ...diagnostic, file: source.path });
      return attempt(here, undefined, () => readRelationSets(source, here).relationSets) ?? [];
    }),
  );
}

function withSetName(entry: Entry, rename: (name: string) => string): Entry {
  const tree = entry.trees.discourse;
  const relationSet = tree && rename(tree.relationSet);
  if (relationSet === tree?.relationSet) return entry;
  return { ...entry, trees: { ...entry.trees, discourse: { ...tree!, relationSet: relationSet! } } };
}

/** For writing: the tree names its set as people know it. */
export function withPublicSet(entry: Entry, sets: readonly RelationSet[]): Entry {
  return withSetName(entry, (name) => publicName(setNamed(sets, name)));
}

/** For reading: undoes `withPublicSet`. */
export function withKnownSet(entry: Entry, sets: readonly RelationSet[]): Entry {
  return withSetName(entry, (name) => sets.find((set) => publicName(set) === name)?.name ?? name);
}
