import fc from 'fast-check';
import { expect, test } from 'vitest';
import { batchesByLength, windowsOver } from '../../../core/parse/windows.ts';
import { indicesOf } from '../../../core/text/span.ts';

const anyLengths = fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1, maxLength: 120, size: 'max' });

test('every word is kept from exactly one window, which sees it and is not too long', () => {
  fc.assert(
    fc.property(anyLengths, fc.integer({ min: 14, max: 60 }), (lengths, size) => {
      const windows = windowsOver(lengths, size);
      expect(indicesOf(windows.map(({ kept }) => kept))).toEqual([...lengths.keys()]);
      const pieces = (seen) => indicesOf([seen]).reduce((sum, at) => sum + lengths[at], 0);
      expect(windows.filter(({ seen, kept }) => kept[0] < seen[0] || kept[1] > seen[1] || pieces(seen) > size)).toEqual(
        [],
      );
    }),
  );
});

test('a word is kept from the window where it has context on both sides', () => {
  expect(windowsOver(new Array(16).fill(1), 8)).toEqual([
    { seen: [0, 8], kept: [0, 6] },
    { seen: [4, 12], kept: [6, 10] },
    { seen: [8, 16], kept: [10, 16] },
  ]);
});

test('neighbours share no more words than they may', () => {
  expect(windowsOver(new Array(16).fill(1), 8, 2)).toEqual([
    { seen: [0, 8], kept: [0, 7] },
    { seen: [6, 14], kept: [7, 13] },
    { seen: [12, 16], kept: [13, 16] },
  ]);
});

test('rows of like length share a batch, and one that is too long has its own', () => {
  expect(batchesByLength([9, 2, 30, 3, 10, 2], (row) => row, 20)).toEqual([[2, 2, 3], [9, 10], [30]]);
});
