/** The released version, which the figures at scale are measured beside. */
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from '../support/data.ts';

export const baselineCommit = 'b7f9a23';

// That version leaves ONNX Runtime's telemetry on. Every process that it starts inherits this.
process.env.ORT_DISABLE_TELEMETRY = '1';

const cliIn = (folder: string) => join(folder, 'dist/node/cli.js');

/** Its command line: in `CLAUSEWORKS_BASELINE`, or else built once from git. Undefined where git lacks the commit. */
export function baselineCli() {
  const named = process.env.CLAUSEWORKS_BASELINE;
  if (named && !existsSync(cliIn(named))) throw new Error(`CLAUSEWORKS_BASELINE: ${cliIn(named)} does not exist`);
  if (named) return cliIn(resolve(named));
  const folder = join(root, '.cache', baselineCommit);
  if (existsSync(folder)) return cliIn(folder);
  if (spawnSync('git', ['cat-file', '-e', `${baselineCommit}^{commit}`], { cwd: root }).status !== 0) return undefined;

  console.log(`  building ${baselineCommit} in ${folder}`);
  const partial = `${folder}.partial`;
  rmSync(partial, { recursive: true, force: true });
  mkdirSync(partial, { recursive: true });
  execSync(`git archive ${baselineCommit} | tar -x -C .cache/${baselineCommit}.partial`, { cwd: root });
  execSync('npm run -s build:app', { cwd: partial, stdio: 'inherit' });
  renameSync(partial, folder);
  return cliIn(folder);
}

/** Milliseconds of CPU that a command takes, which other work on the machine changes little. */
export function cpuTime(cli: string, ...args: string[]): number {
  const hook = 'data:text/javascript,process.on("exit",()=>console.error("cpu",JSON.stringify(process.cpuUsage())))';
  const { stderr, status } = spawnSync(process.execPath, ['--import', hook, cli, ...args], { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const { user, system } = JSON.parse(/^cpu (.*)/m.exec(stderr)![1]) as NodeJS.CpuUsage;
  return (user + system) / 1000;
}
