/** The one owner of all that team work derives from a project and keeps between calls. */
import type { Project } from '../project.ts';

const caches = new WeakMap<Project['layers'], Map<() => unknown, unknown>>();

/** What `make` gave when it was first asked for. Everything is dropped together when the project is read again. */
export function keptFor<T>({ layers }: Project, make: () => T): T {
  if (!caches.has(layers)) caches.set(layers, new Map());
  const cache = caches.get(layers)!;
  if (!cache.has(make)) cache.set(make, make());
  return cache.get(make) as T;
}
