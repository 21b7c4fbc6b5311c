/**
 * SciDTB's JSON: `{"root": [{id, parent, text, relation}]}`, with a dummy unit 0. What else a tree
 * knows goes into further keys, which other tools ignore.
 */
import { z } from 'zod';
import { guessRelationSet } from '../../discourse/relations/sets.ts';
import { origins } from '../../discourse/tree.ts';
import { BadInput, type Format } from '../format.ts';
import { baseNameOf } from '../source.ts';
import { documentOf, treesToWrite, withMeta } from './document.ts';
import { readJson } from './json.ts';

const number = z.union(
  [
    z.int(),
    z
      .string()
      .regex(/^\s*-?\d+\s*$/)
      .transform(Number),
  ],
  'expected a whole number',
);

/** An object whose keys may be in any letter case. The exact spelling wins where both are there. */
function record<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const names = new Map(Object.keys(shape).map((name) => [name.toLowerCase(), name]));
  return z.preprocess((value) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const respelled = Object.entries(value).map(([key, held]) => [names.get(key.trim().toLowerCase()) ?? key, held]);
    return { ...Object.fromEntries(respelled), ...value };
  }, z.object(shape));
}

const fileSchema = record({
  root: z.array(
    record({
      id: number,
      parent: number.nullish(),
      text: z.string(),
      relation: z.string().trim().nullish(),
      origin: z.enum(origins).default('source'),
      connective: z.string().optional(),
      original: z.string().optional(),
    }),
  ),
  relationSet: z.string().optional(),
  corpus: z.string().optional(),
});

export const dep: Format = {
  name: 'dep',
  title: 'Discourse dependencies (SciDTB JSON)',
  extensions: ['.dep'],
  holds: ['discourse'],
  perDocument: true,
  recognise: (head) => /^\{\s*"root"\s*:\s*\[/i.test(head.slice(0, 3).join('')),
  *read(source) {
    const { root, relationSet, corpus } = readJson(source.text(), fileSchema);
    // Unit 0 is the dummy; a file that lacks one and counts from 0 would shift every head.
    const dummy = root.find(({ id }) => id === 0);
    if (dummy && !/^(?:root)?$/i.test(dummy.text.trim())) throw new BadInput('unit 0 must be the dummy ROOT', 1);
    const rows = root.filter((row) => row !== dummy).sort((a, b) => a.id - b.id);
    const numbers = new Map([[0, 0]]);
    for (const { id } of rows) {
      if (numbers.has(id)) throw new BadInput(`two units have the id ${id}`, 1);
      numbers.set(id, numbers.size);
    }
    const units = rows.map(({ id, parent, relation, ...rest }) => {
      const head = (parent ?? -1) < 0 ? null : numbers.get(parent!);
      if (head === undefined) throw new BadInput(`unit ${id} depends on ${parent}, which does not exist`, 1);
      const label = /^(?:null)?$/i.test(relation ?? '') ? '' : relation!;
      return { ...rest, head, relation: /^root$/i.test(label) || (head === 0 && !label) ? 'ROOT' : label };
    });
    yield withMeta(documentOf(baseNameOf(source.path), units, relationSet), { corpus });
  },
  *write(entries, context) {
    for (const { item, tree } of treesToWrite(entries, 'dep', context)) {
      const units = tree.units.map(({ span, head, relation, origin, connective, original, endsSentence }, at) => ({
        id: at + 1,
        parent: head ?? -1,
        text: item.text.slice(...span) + (endsSentence ? ' <S>' : ''),
        relation: relation || 'null',
        original,
        connective,
        origin: origin === 'source' ? undefined : origin,
      }));
      const evident = guessRelationSet(tree.units.map((unit) => unit.relation)) === tree.relationSet;
      const file = {
        root: [{ id: 0, parent: -1, text: 'ROOT', relation: 'null' }, ...units],
        relationSet: evident ? undefined : tree.relationSet,
        corpus: item.meta?.corpus,
      };
      yield `${JSON.stringify(file, null, '\t')}\n`;
    }
  },
};
