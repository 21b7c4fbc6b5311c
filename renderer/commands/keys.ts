import { matchKeybindingPress, parseKeybinding } from 'tinykeys';
import { session } from '../annotate/session.svelte.ts';
import type { Command } from './command.ts';
import { allCommands, applies } from './table.ts';

/** Whether the key is meant for a field, a button, a dialog or an input method. */
function belongsElsewhere(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (event.isComposing || event.defaultPrevented || document.querySelector('dialog[open]')) return true;
  if (target.closest('input, textarea, select'))
    return !((event.ctrlKey || event.metaKey) && /^[keio]$/.test(event.key));
  return !!target.closest('button, a, summary') && (event.key === 'Enter' || event.key === ' ');
}

export function listenToKeys(): void {
  const bindings = allCommands().flatMap((command) =>
    (command.keys ?? []).map((keys) => ({ command, press: parseKeybinding(keys)[0] })),
  );
  const candidates = (event: KeyboardEvent): Command[] =>
    bindings.filter(({ press }) => matchKeybindingPress(event, press)).map(({ command }) => command);
  const perform = (event: KeyboardEvent): void => {
    const command = candidates(event).find(applies);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || command.repeats) void command.run();
  };

  // Keys typed while the next item is on its way are meant for that item.
  const queue: KeyboardEvent[] = [];
  const drain = async (): Promise<void> => {
    for (; queue.length > 0; queue.shift()) {
      while (session.loading) await session.loading;
      perform(queue[0]);
    }
  };
  addEventListener('keydown', (event) => {
    if (belongsElsewhere(event)) return;
    if (!session.loading && queue.length === 0) return perform(event);
    if (candidates(event).length === 0) return;
    event.preventDefault();
    if (!event.repeat && queue.push(event) === 1) void drain();
  });
}
