import { afterPaint } from './after-paint.ts';

/**
 * Derives a value that keeps out of the frame in which `cause` changes, and follows just after it. For a component to call
 * as it starts.
 */
export function lagging<T>(cause: () => unknown, read: () => T): () => T {
  let painted = $state.raw(cause());
  let last: { readonly value: T } | undefined;
  $effect(() => {
    const now = cause();
    return afterPaint(() => (painted = now));
  });
  const current = $derived.by(() => {
    if (cause() === painted || !last) last = { value: read() };
    return last;
  });
  return () => current.value;
}
