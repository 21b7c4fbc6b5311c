/** The one place that decides what a click counts for, and where it leaves the focus. */
import { leaveControl } from './field.ts';
import { heldKeys } from './held-keys.svelte.ts';

/** What the first click of this double click has acted on, if it has. */
let acted: Element | undefined;

/** Says that a click has done its work, so that the rest of a double click does not act on what takes its place. */
export function countOnce({ target }: Event): void {
  acted = target as Element;
}

/** A button acts once in a double click, unless it has `data-repeats`. It still hears its own `dblclick`. */
function screen(event: MouseEvent): void {
  const button = (event.target as Element).closest('button');
  const own = button?.hasAttribute('data-repeats') || event.type === 'dblclick';
  if (event.detail < 2) {
    if (event.type === 'mousedown') acted = undefined;
    else if (button) acted = button;
  } else if (acted && !(own && button === acted)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

const besideEditor = (target: Element, selector: string): boolean =>
  !!target.closest(selector) && !target.closest('dialog, form');

/** A menu that is closed with nothing new chosen sends no event. */
function leaveOnClosing(menu: Element, opened = false): void {
  requestAnimationFrame(() => {
    if (document.activeElement !== menu) return;
    // `:is` forgives a browser that lacks `:open`.
    if (menu.matches(':is(:open)')) leaveOnClosing(menu, true);
    else if (opened) leaveControl();
  });
}

function onmousedown(event: MouseEvent): void {
  const target = event.target as Element;
  if (besideEditor(target, 'select')) leaveOnClosing(target);
  if (!besideEditor(target, 'button, summary')) return;
  // A clicked button must not keep the focus, or it would swallow the editor's Enter and Space.
  event.preventDefault();
  leaveControl();
}

/** A control that was set with the pointer gives the keyboard back; one set by keys keeps it, since more may follow. */
function returnFocusAfterChoices(): void {
  let typing = false;
  addEventListener('keydown', () => (typing = true), { capture: true });
  addEventListener('pointerdown', () => (typing = false), { capture: true });
  addEventListener('change', ({ target }) => {
    const choice = besideEditor(target as Element, 'select, [type=checkbox], [type=radio], [type=range]');
    if (choice && !typing && target === document.activeElement) leaveControl();
  });
}

export function listenToClicks(): void {
  addEventListener('pointerdown', () => heldKeys.drop(), { capture: true });
  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, screen, { capture: true });
  addEventListener('mousedown', onmousedown);
  returnFocusAfterChoices();
}
