/** One row of the table that feeds the keys, the menus, the palette and the help sheet. */
export interface Command {
  readonly id: string;
  /** The menu, and the heading in the help sheet. */
  readonly group: string;
  readonly title: string;
  /** In tinykeys' notation; the first is the one shown. Commands may share a key if they never apply together. */
  readonly keys?: readonly string[];
  /** Whether holding the key down repeats it, and each click of a double click counts. */
  readonly repeats?: boolean;
  /** Left out of menus and the palette, since it is one of a series or only makes sense as a key. */
  readonly keyOnly?: boolean;
  /** Shown in the help sheet in place of `keys`; false leaves the command out of it. */
  readonly help?: string | false;
  when?(): boolean;
  run(): unknown;
}

const names: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Backspace: '⌫',
  Delete: 'Del',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Control: 'Ctrl',
};

/** `$mod+Shift+z` as a person would write it. */
export function keyLabel(keys: string, mac = /Mac/.test(navigator.platform)): string {
  const parts = keys.replace(/\[\w+\]\+/g, '').split(/\b\+/);
  const label = (part: string): string =>
    part === '$mod'
      ? mac
        ? '⌘'
        : 'Ctrl'
      : (names[part] ?? (part.length === 1 ? part.toUpperCase() : part.replace(/^(?:Digit|Key)/, '')));
  return parts.map(label).join('+').replace('Shift+', '⇧');
}
