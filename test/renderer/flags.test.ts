import { expect, test } from 'vitest';
import { flagged, unflagged } from '../../renderer/annotate/versions.ts';

test('a flag on a blank item makes no tree', () => {
  expect(flagged(undefined, ' why? ')).toMatchObject({ tree: null, status: 'flagged', comment: 'why?' });
});

test('an accepted tree that is flagged twice and unflagged is as it was', () => {
  const accepted = { tree: 'a', status: 'accepted', base: { layer: 'silver', revision: 'r' } };
  expect(unflagged(flagged(flagged(accepted, 'why?'), 'how?'))).toEqual(accepted);
});
