/** The one place where a key becomes a command, or is left to the control that has the focus. */
import type { Command } from './command.ts';
import { leaveControl } from './field.ts';
import { heldKeys } from './held-keys.svelte.ts';
import { keyTable, latinKey } from './layouts.ts';
import { allCommands, applies } from './table.ts';

const fields = 'textarea, select, input:not([type=checkbox])';
const buttons = 'button, a, summary, [type=checkbox]';
/** Their commands do not concern the open item, so they never wait for one. */
const windowGroups = ['File', 'View'];

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Runs before any component's handler, so that none has to know of input methods or of repeats. */
function screen(event: KeyboardEvent): void {
  const target = event.target as Element;
  const ends = event.key === 'Enter' || event.key === 'Escape';
  if (event.isComposing) return event.stopImmediatePropagation();
  // Safari ends the composition first, and marks the key that ended it by this code alone.
  if (event.keyCode === 229) return ends ? swallow(event) : event.stopImmediatePropagation();
  const presses = ends ? !target.closest('textarea') : event.key === ' ' && target.closest(buttons);
  if (event.repeat && presses) swallow(event);
}

/** Outside forms, Escape leaves any field, and Enter a menu. */
function leaves({ key }: KeyboardEvent, field: Element): boolean {
  return key === 'Escape' || (key === 'Enter' && field.matches('select:not(form *)'));
}

/** The shortcuts that mean nothing to a field: the palette, Export, Import and Open. */
function passesFields(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey) && /^[keio]$/i.test(latinKey(event));
}

/** Types a held key into the field that an earlier one has opened. */
function retype(field: Element, { key }: KeyboardEvent): void {
  if (key.length === 1) document.execCommand('insertText', false, key);
  else if (key === 'Backspace') document.execCommand('delete');
  else field.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
}

export function listenToKeys(): void {
  let commands = allCommands();
  let table = keyTable(commands);

  function commandsOf(event: KeyboardEvent): Command[] {
    if (commands !== allCommands()) {
      commands = allCommands();
      table = keyTable(commands);
    }
    return table(event);
  }

  function perform(event: KeyboardEvent): void {
    const command = commandsOf(event).find(applies);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || command.repeats) void command.run();
  }

  function play(event: KeyboardEvent): void {
    const field = document.activeElement?.closest(fields);
    if (field) retype(field, event);
    else if (document.querySelector('dialog[open]')) heldKeys.drop();
    else perform(event);
  }

  function hold(event: KeyboardEvent): void {
    const bound = commandsOf(event);
    const text = event.key.length === 1 && !event.ctrlKey && !event.metaKey;
    if (bound.some(({ group }) => windowGroups.includes(group))) return perform(event);
    if (bound.length === 0 && !text) return;
    event.preventDefault();
    if (event.key === 'Escape') heldKeys.giveUp();
    else if (!event.repeat) heldKeys.hold(event, play);
  }

  function route(event: KeyboardEvent): void {
    if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
    const target = event.target as Element;
    const field = target.closest(fields);
    if (field && leaves(event, field)) {
      event.preventDefault();
      return leaveControl();
    }
    if (field && !passesFields(event)) return;
    if (target.closest(buttons) && (event.key === 'Enter' || event.key === ' ')) return;
    if (event.key === 'Escape') leaveControl();
    if (heldKeys.holding) hold(event);
    else perform(event);
  }

  addEventListener('keydown', screen, { capture: true });
  addEventListener('keydown', route);
}
