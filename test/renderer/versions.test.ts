import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextRevision, openingVersion, restored, versionsOf, withRevision } from '../../renderer/annotate/versions.ts';

const me = 'annotator-1';
const empty = { position: 0, item: { id: 's1' }, analyses: [], layers: [] };
const record = (view, content) => withRevision(view, me, nextRevision(view, me, 'clauses', content));
const layer = (name, kind, ...ids) => ({
  name,
  kind,
  revisions: ids.map((id) => ({ item: 's1', task: 'clauses', id, parents: [], tree: id })),
});

test('undo and redo, read from the saved revisions alone, behave as two stacks do', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('edit', 'undo', 'redo'), { maxLength: 25, size: 'max' }), (actions) => {
      let view = empty;
      const [done, undone] = [[], []];
      actions.forEach((action, at) => {
        const content =
          action === 'edit' ? { tree: `tree ${at}`, status: 'in-progress' } : restored(view, me, 'clauses', action);
        const [from, to] = action === 'undo' ? [done, undone] : [undone, done];
        expect(!!content).toBe(action === 'edit' || from.length > 0);
        if (action === 'edit') undone.splice(0, Infinity, content.tree);
        if (content) to.push(from.pop());
        if (content) view = record(view, content);
        expect(versionsOf(view, me, 'clauses').map(({ revision }) => revision.tree)).toEqual(done.slice(-1));
      });
    }),
  );
});

test('an item opens on one’s own tree, else on a suggestion, and never on a colleague’s', () => {
  const opening = (...layers) => openingVersion(versionsOf({ ...empty, layers }, me, 'clauses'))?.layer;
  const [mine, theirs, silver] = [
    layer(me, 'person', 'a'),
    layer('annotator-2', 'person', 'b'),
    layer('silver-dependency', 'silver', 'c'),
  ];
  expect([opening(silver, theirs, mine), opening(theirs, silver), opening(theirs)]).toEqual([
    me,
    'silver-dependency',
    undefined,
  ]);
});

test('two heads are both shown, until a revision replaces both', () => {
  const view = { ...empty, layers: [layer(me, 'person', 'a', 'b')] };
  expect(versionsOf(view, me, 'clauses').map(({ label }) => label)).toEqual([`${me} (1)`, `${me} (2)`]);
  expect(versionsOf(record(view, { tree: 'c' }), me, 'clauses').map(({ revision }) => revision.parents)).toEqual([
    ['a', 'b'],
  ]);
});
