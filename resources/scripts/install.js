// Installs the locked dependencies unless they are in place, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';

const packagesOf = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});
const installed = packagesOf('node_modules/.package-lock.json');
const stale = Object.entries(packagesOf('package-lock.json')).some(
  ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version,
);

// No dependency needs its install script, and onnxruntime-node's would download CUDA.
// A linked node_modules is shared with another checkout, and `npm ci` would empty it.
if (stale && !lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) {
  const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  process.exit(spawnSync(install, { stdio: 'inherit', shell: true }).status ?? 1);
}
