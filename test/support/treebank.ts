/** A made-up discourse treebank whose arcs follow from its connectives, so that a parser can learn it. */
import { dep } from '../../core/formats/discourse/dep.ts';
import { documentOf } from '../../core/formats/discourse/document.ts';
import { seededRandom } from '../../core/score/random.ts';
import { diskContext } from '../../electron/files/source.ts';
import { scratch } from './cli.ts';

const words = 'kiln clay tile glaze wheel potter shelf fire ash mould brush jar'.split(' ');

export type Row = readonly [text: string, head: number | null, relation: string];

export function annotated(rows: readonly Row[], id = 'made-up') {
  const entry = documentOf(
    id,
    rows.map(([text, head, relation]) => ({ text, head, relation, origin: 'source' as const })),
  );
  return { entry, text: entry.item.text, tree: entry.trees.discourse! };
}

export function treebank(count: number, seed: number, sentences = 3) {
  const random = seededRandom(seed);
  const phrase = () => [0, 1].map(() => `the ${words[Math.floor(random() * words.length)]}`).join(' needs ');
  return Array.from({ length: count }, (_, document) => {
    const rows: Row[] = [];
    for (let sentence = 0, previous = 0; sentence < sentences; sentence++) {
      if (random() < 0.5) rows.push([`If ${phrase()},`, rows.length + 2, 'condition']);
      const goal = random() < 0.5;
      const [opening, relation] = !previous
        ? ['Here', 'ROOT']
        : random() < 0.5
          ? ['but', 'contrast']
          : ['also', 'joint'];
      previous = rows.push([`${opening} ${phrase()}${goal ? '' : '.'}`, previous, relation]);
      if (goal) rows.push([`so that ${phrase()}.`, previous, 'enablement']);
    }
    return annotated(rows, `made-up-${seed}-${document}`);
  });
}

/** A new folder with a .dep file for each document. */
export function depFolder(documents: readonly ReturnType<typeof annotated>[]) {
  const context = diskContext({}, () => {});
  const files = documents.map(({ entry }) => [`${entry.item.id}.dep`, [...dep.write!([entry], context)].join('')]);
  return scratch(Object.fromEntries(files));
}
