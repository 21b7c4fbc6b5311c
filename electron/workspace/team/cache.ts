/** The one owner of all that team work derives from a project and keeps between calls. */
import type { Project } from '../project.ts';

const caches = new WeakMap<Project['items'], { epoch: number; cache: Map<() => unknown, unknown> }>();

/** What `make` gave when it was first asked for. Everything is dropped together when the project is read again, or an item changes. */
export function keptFor<T>({ items }: Project, make: () => T): T {
  const { epoch } = items;
  if (caches.get(items)?.epoch !== epoch) caches.set(items, { epoch, cache: new Map() });
  const { cache } = caches.get(items)!;
  if (!cache.has(make)) cache.set(make, make());
  return cache.get(make) as T;
}
