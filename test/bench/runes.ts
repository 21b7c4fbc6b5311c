/** A module hook by which Node loads the renderer's state, as the page has it. It follows tsx, which takes the types out. */
import type { LoadHook } from 'node:module';
import { compileModule } from 'svelte/compiler';

export const load: LoadHook = async (url, context, next) => {
  const loaded = await next(url, context);
  if (!new URL(url).pathname.endsWith('.svelte.ts')) return loaded;
  return { ...loaded, source: compileModule(`${loaded.source}`, { generate: 'client' }).js.code };
};
