import { expect, test } from 'vitest';
import { markedChanges } from '../../renderer/files/marked-changes.ts';

test('a long text is shortened between its words', () => {
  const long = 'extraordinarily '.repeat(40);
  const pieces = markedChanges([`${long}lft`], [`${long}left`]).map(({ text }) => text);
  expect(new Set(pieces.join(' ').split(/ +/))).toEqual(new Set(['extraordinarily', '…', 'lft', 'left']));
});
