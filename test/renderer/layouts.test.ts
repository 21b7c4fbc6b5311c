import { expect, test } from 'vitest';
import { edgeScroll, isDrag } from '../../renderer/commands/drag.ts';
import { keyTable } from '../../renderer/commands/layouts.ts';

const bound = ['[', ']', '.', ',', '[Shift]+/', '[Shift]+?', 'c', 'Shift+c', 'Control+k', 'Alt+ArrowLeft'];
const digits = [1, 5, 7, 8].flatMap((digit) => [`Digit${digit}`, `Alt+Digit${digit}`]);
const commandsOf = keyTable(
  [...bound, ...digits, 'Shift+Digit7'].map((id) => ({ id, group: '', title: '', keys: [id], run() {} })),
);

test.each([
  ['US', '[', 'BracketLeft', '', ['[']],
  ['US', '>', 'Period', 'Shift', []],
  ['US', '.', 'Period', 'Control', []],
  ['US', '8', 'Digit8', 'Alt', ['Alt+Digit8']],
  ['US', '!', 'Digit1', 'Shift', []],
  ['US', '?', 'Slash', 'Shift', ['[Shift]+?']],
  ['the number pad', '1', 'Numpad1', '', ['Digit1']],
  ['Caps Lock', 'C', 'KeyC', 'CapsLock', ['c']],
  ['Caps Lock', 'K', 'KeyK', 'CapsLock Control', ['Control+k']],
  ['German', '[', 'Digit8', 'AltGraph', ['[']],
  ['German, Windows', '[', 'Digit8', 'Control Alt', ['[']],
  ['German, Mac', '[', 'Digit5', 'Alt', ['[']],
  ['German', '{', 'Digit7', 'AltGraph', []],
  ['German', 'ü', 'BracketLeft', '', []],
  ['German', '/', 'Digit7', 'Shift', ['[Shift]+/', 'Shift+Digit7']],
  ['German', 'ArrowLeft', 'ArrowLeft', 'AltGraph', ['Alt+ArrowLeft']],
  ['French', '.', 'Comma', 'Shift', ['.']],
  ['French', ']', 'Minus', 'AltGraph', [']']],
  ['French', '&', 'Digit1', '', ['Digit1']],
  ['French', '1', 'Digit1', 'Shift', ['Digit1']],
  ['French', '(', 'Digit5', 'Alt', ['Alt+Digit5']],
  ['Mac', '¡', 'Digit1', 'Alt', ['Alt+Digit1']],
  ['Russian', 'С', 'KeyC', 'Shift', ['Shift+c']],
  ['Chinese', '。', 'Period', '', ['.']],
  ['Chinese', '？', 'Slash', 'Shift', ['[Shift]+?']],
])('%s: %s on %s with “%s”', (_, key, code, modifiers, expected) => {
  const found = commandsOf({ key, code, getModifierState: (name) => modifiers.split(' ').includes(name) });
  expect([...new Set(found.map(({ id }) => id))]).toEqual(expected);
});

test('a tremor is no drag, and only the edges of a list scroll it', () => {
  const from = { clientX: 10, clientY: 10 };
  expect([11, 16, 17].map((clientY) => isDrag(from, { clientX: 10, clientY }))).toEqual([false, false, true]);
  expect([-900, 100, 300, 500, 530].map((y) => edgeScroll(y, { top: 100, bottom: 500 }))).toEqual([-40, -8, 0, 8, 18]);
});
