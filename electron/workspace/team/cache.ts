/** The one owner of all that team work derives from a project and keeps between calls. */
import type { Project } from '../project.ts';

/** By the list of items, which is made anew whenever one leaves it, comes back, or is split or joined. */
const caches = new WeakMap<Project['items']['heads'], Map<() => unknown, unknown>>();

/**
 * What `make` gave when it was first asked for. Everything is dropped together when the project is read again, or the
 * items' positions change. It outlasts a correction, so whatever depends on a text must note the text's version.
 */
export function keptFor<T>({ items: { heads } }: Project, make: () => T): T {
  const cache = caches.get(heads) ?? caches.set(heads, new Map()).get(heads)!;
  if (!cache.has(make)) cache.set(make, make());
  return cache.get(make) as T;
}
