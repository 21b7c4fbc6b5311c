// `npm run bench` runs every NAME.bench.ts here, each in its own process. `npm run bench -- NAME...` runs
// some, and is the only way to run a NAME.long.ts, which takes many minutes.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

const scripts = readdirSync(import.meta.dirname).flatMap((file) => {
  const [, name, kind] = /^(.+)\.(bench|long)\.ts$/.exec(file) ?? [];
  return name ? [{ name, kind, path: join(import.meta.dirname, file) }] : [];
});
const names = scripts.map(({ name }) => name);
const wanted = process.argv.slice(2);
const unknown = wanted.filter((name) => !names.includes(name));
if (unknown.length > 0) throw new Error(`No benchmark ${unknown.join(', ')}; there are ${names.join(', ')}`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const { name, kind, path } of scripts) {
  if (wanted.length > 0 ? !wanted.includes(name) : kind === 'long') continue;
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', '--expose-gc', path], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
