/**
 * What a key means on any keyboard. Punctuation is known by its character, whatever was held to type it: `[` is
 * AltGr+8 in Germany, and `.` is Shift+; in France. Letters of other scripts are known by their place.
 */
import { matchKeybindingPress, parseKeybinding } from 'tinykeys';
import type { Command } from './command.ts';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'getModifierState'>;

const punctuation: Readonly<Record<string, string>> = {
  Period: '.',
  Comma: ',',
  BracketLeft: '[',
  BracketRight: ']',
  Slash: '/',
};

/** The Latin character in the place of a Cyrillic letter, or of a Chinese full stop. */
export function latinKey({ key, code }: KeyPress): string {
  if (key === '？') return '?';
  if (!/^(?:(?!\p{Script=Latin})\p{L}|[。，、【】])$/u.test(key)) return key;
  return /^Key(.)$/.exec(code)?.[1].toLowerCase() ?? punctuation[code] ?? key;
}

/** Gives the commands that a key may stand for, the likeliest first. */
export function keyTable(commands: readonly Command[]): (press: KeyPress) => Command[] {
  const bindings = commands.flatMap((command) =>
    (command.keys ?? []).map((keys) => ({ command, binding: parseKeybinding(keys)[0] })),
  );
  const boundTo = (press: KeyPress): Command[] =>
    bindings.flatMap(({ command, binding }) => (matchKeybindingPress(press as KeyboardEvent, binding) ? command : []));

  return (press) => {
    const held = (modifier: string): boolean => press.getModifierState(modifier);
    const key = latinKey(press);
    const asPressed = boundTo({ key, code: press.code, getModifierState: held });
    // Windows reports AltGr as Control with Alt.
    const shortcut = held('Meta') || (held('Control') && !held('Alt'));
    if (shortcut || !/^[\p{P}\p{S}\d]$/u.test(key)) return asPressed;

    const unmodified = (code: string): Command[] => boundTo({ key, code, getModifierState: () => false });
    if (/\d/.test(key)) return held('Alt') ? asPressed : [...asPressed, ...unmodified(`Digit${key}`)];
    const asTyped = unmodified('');
    // A third character of a digit's key is not Alt with that digit. On a Mac, where Option is both, ours win.
    const third = held('Alt') ? asTyped.length > 0 : held('AltGraph');
    return third ? asTyped : [...asTyped, ...asPressed];
  };
}
