import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type UserConfig } from 'vite';

const root = import.meta.dirname;

/** Each `NAME.entry.ts` under electron/ starts a process or a thread, and becomes `dist/node/NAME.js`. */
const entries = readdirSync(join(root, 'electron'), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.entry.ts'))
  .map((path) => [basename(path, '.entry.ts'), join(root, 'electron', path)]);

const builds: Record<string, UserConfig> = {
  node: {
    // Bundled libraries load several times faster. These stay out: they bring files of their own, or are loaded on demand.
    ssr: {
      noExternal: true,
      external: [
        'electron',
        'onnxruntime-node',
        'onnxruntime-web',
        '@resvg/resvg-js',
        '@huggingface/tokenizers',
        'elkjs',
        'open',
        'ws',
      ],
    },
    build: {
      ssr: true,
      target: 'node20',
      outDir: 'dist/node',
      rolldownOptions: { input: { core: join(root, 'core/index.ts'), ...Object.fromEntries(entries) } },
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
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
    },
  },
};

export default defineConfig(({ mode }) => ({ logLevel: 'warn', ...(builds[mode] ?? builds.renderer) }));
