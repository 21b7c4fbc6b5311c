/** What the checks of a release share. */
import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';

/** Runs a program as a user's shell would: without the settings that `npm run` passes down. Gives its output. */
export function run(cwd: string, program: string, ...args: string[]) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(?:npm_(?:package|lifecycle|command|config_(?:local_prefix|allow_scripts))|INIT_CWD|NODE_ENV|VITEST)/.test(
          name,
        ),
    ),
  );
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}

/** Makes a function that gives a call's result, out of one that gives its reply. */
export function resultsOf(send: (name: string, params?: unknown) => Promise<unknown>) {
  return async (name: string, params?: unknown) => {
    const { ok, result, message } = Object(await send(name, params));
    if (!ok) throw new Error(`${name}: ${message}`);
    return result;
  };
}

/** Pre-annotates the open sample, which has sentences and documents in both languages. Gives what the models ran on. */
export async function suggestSample(call: ReturnType<typeof resultsOf>) {
  const { project } = await call('state');
  expect(project).toMatchObject({ name: 'Sample', damage: [] });
  await call('tryDevice', { device: 'cpu' });
  const { ranOn } = await call('models');
  const { added, unserved } = await call('preannotate');
  expect(added + unserved).toBe(project.itemCount);
  const { counts } = (await call('state')).project.layers.find(({ kind }) => kind === 'model');
  expect(counts.clauses).toBeGreaterThan(20);
  expect(counts.discourse).toBe(2);
  return ranOn;
}
