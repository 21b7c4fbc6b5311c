import { expect, test } from 'vitest';
import { versionsOf } from '../../../renderer/annotate/versions.ts';
import { suggestionBehind } from '../../../renderer/suggest/source.ts';
import { sentence } from '../../support/notation.ts';

const { item, tree } = sentence('we left');
const detail = { model: 'm', stamp: 's', doubts: [] };
const base = { layer: 'model', revision: 'suggested' };
const revision = (id, parents, more) => ({ item: item.id, task: 'clauses', id, parents, tree, ...more });

/** The id of the suggestion behind the last of a line of the annotator's revisions. */
function behind(...edits: object[]) {
  const layers = [
    { name: 'model', kind: 'model', revisions: [revision('suggested', [], { detail })] },
    {
      name: 'me',
      kind: 'person',
      revisions: edits.map((more, at) => revision(`${at}`, at ? [`${at - 1}`] : [], more)),
    },
  ];
  const view = { position: 0, item, analyses: [], layers } as never;
  return suggestionBehind(view, versionsOf(view, 'me', 'clauses')[0])?.id;
}

test('a suggestion stays behind the edits of it', () => {
  expect([behind(), behind({ base }, { base }), behind({}, {})]).toEqual(['suggested', 'suggested', undefined]);
});

test('a re-parse takes its place, until it is undone or the annotator starts from another tree', () => {
  expect(behind({ base }, { base, detail }, { base })).toBe('1');
  expect(behind({ base }, { base, detail }, { base, step: 'undo' })).toBe('suggested');
  expect(behind({ base, detail }, { base: { layer: 'silver-dependency', revision: 'x' } })).toBeUndefined();
});
