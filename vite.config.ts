import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

const root = import.meta.dirname;

/** Each `NAME.entry.ts` under electron/ starts a process or a thread, and becomes `dist/node/NAME.js`. */
const entries = readdirSync(join(root, 'electron'), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.entry.ts'))
  .map((path) => [basename(path, '.entry.ts'), join(root, 'electron', path)]);

/**
 * Libraries are bundled, since they then load several times faster. The package's `dependencies` are those that cannot
 * be, or that only some commands load; zod is one only for the types of `clauseworks/core`.
 */
const external = ['electron', ...Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies })].filter(
  (name) => name !== 'zod',
);

/** What each build has bundled, for resources/scripts/licences.js. */
const license = { fileName: 'licences.json' };

const builds: Record<string, UserConfig> = {
  node: {
    ssr: { noExternal: true, external },
    build: {
      ssr: true,
      target: 'node20',
      outDir: 'dist/node',
      license,
      rolldownOptions: { input: Object.fromEntries(entries) },
    },
  },
  // `clauseworks/core` runs in browsers too, so it shares no chunk with code that requires Node's modules.
  core: {
    ssr: { noExternal: true, external },
    // Papa Parse's build for Node requires `stream`.
    resolve: { alias: [{ find: /^papaparse$/, replacement: 'papaparse/papaparse.min.js' }] },
    build: {
      ssr: true,
      target: 'node20',
      outDir: 'dist/node',
      emptyOutDir: false,
      rolldownOptions: { input: { core: join(root, 'core/index.ts') } },
    },
  },
  // A sandboxed preload script must be one CommonJS file.
  preload: {
    ssr: { external: true },
    build: {
      ssr: 'electron/shell/preload.ts',
      outDir: 'dist/preload',
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'preload.cjs' } },
    },
  },
  renderer: {
    root: join(root, 'renderer'),
    plugins: [svelte({ configFile: false })],
    worker: { format: 'es' },
    build: {
      outDir: join(root, 'dist/renderer'),
      emptyOutDir: true,
      license,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
    },
  },
};

export default defineConfig(({ mode }) => ({ logLevel: 'warn', ...(builds[mode] ?? builds.renderer) }));
