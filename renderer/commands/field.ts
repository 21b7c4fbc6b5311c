/** Gives the keyboard back to the editor. */
export function leaveControl(): void {
  (document.activeElement as HTMLElement | null)?.blur();
}

type FieldKey = 'Enter' | 'Escape' | 'ArrowUp' | 'ArrowDown';

/**
 * A field's `onkeydown`. Outside a dialog, Enter and Escape then leave the field. An input method's keys and the
 * repeats of Enter never come this far: keys.ts stops them.
 */
export function fieldKeys(
  actions: Partial<Record<FieldKey, (field: HTMLInputElement) => unknown>>,
): (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => void {
  return (event) => {
    const field = event.currentTarget;
    const action = actions[event.key as FieldKey];
    if (!action) return;
    event.preventDefault();
    void action(field);
    if (!event.key.startsWith('Arrow') && !field.closest('dialog')) field.blur();
  };
}
