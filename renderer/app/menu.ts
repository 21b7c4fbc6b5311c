import { menuOf } from '../commands/table.ts';
import { call } from '../host/workspace.ts';

let started = false;

/** The host takes the first menu as the sign that the page is ready for files to open, so none goes before `first`. */
export function showMenu(first = false): void {
  started ||= first;
  if (started) call('setMenu', menuOf()).catch(() => {});
}
