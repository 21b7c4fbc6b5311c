import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { UserError } from '../../files/faults.ts';
import { packageRoot } from '../../files/resources.ts';
import { nodeHost } from '../../workspace/host.ts';
import { Project } from '../../workspace/project.ts';
import { readManifest } from '../../workspace/store/manifest.ts';
import { unpacked } from '../../workspace/team/opening.ts';
import { wholeNumber } from '../io.ts';

/** The path of Electron's binary. Asking its package downloads it on first use, so that is done in a process that may fail. */
function findElectron(): string | undefined {
  let module: string;
  try {
    module = createRequire(import.meta.url).resolve('electron');
  } catch {
    return undefined;
  }
  console.error('Starting Electron (the first start downloads it)…');
  const { stdout } = spawnSync(process.execPath, ['-p', 'require(process.argv[1])', module], {
    encoding: 'utf8',
    timeout: 600_000,
  });
  const binary = stdout.trim().split('\n').at(-1);
  return binary && existsSync(binary) ? binary : undefined;
}

async function startServer(path: string | undefined, port?: number): Promise<string> {
  const [{ serve }, { Workspace }] = await Promise.all([
    import('../../server/server.ts'),
    import('../../workspace/workspace.ts'),
  ]);
  const workspace = new Workspace(nodeHost);
  if (path === undefined) await workspace.resume();
  else {
    const empty = statSync(path, { throwIfNoEntry: false })?.isDirectory() && readdirSync(path).length === 0;
    await workspace.open(empty ? await Project.openOrCreate(path) : new Project(path));
  }
  const { url } = await serve(workspace, port);
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void workspace.dispose().finally(() => process.exit()));
  console.log(url);
  console.error('Open that address in a browser. Ctrl+C stops Clauseworks.');
  return url;
}

async function openApp(asked: string | undefined): Promise<void> {
  const path = await unpacked(asked);
  if (path !== undefined && !existsSync(path))
    throw new UserError(`“${path}” is neither a command nor a project; see clauseworks --help`);
  if (path !== undefined) readManifest(path);
  const binary = findElectron();
  if (binary) {
    // An editor that is built on Electron may set this for what it runs, and Electron would then be plain Node.
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
    const [status] = (await once(
      spawn(binary, [packageRoot, ...(path === undefined ? [] : [resolve(path)])], { stdio: 'inherit', env }),
      'exit',
    )) as [number | null];
    if (status === 0) return;
    console.error('Electron could not run here, so Clauseworks opens in your browser instead.');
  } else console.error('There is no Electron binary, so Clauseworks opens in your browser instead.');
  const url = await startServer(path);
  const { default: open } = await import('open');
  // With no browser to start, the printed address is enough.
  await open(url).then(
    (browser) => browser.on('error', () => {}),
    () => {},
  );
}

function portNumber(text: string): number {
  if (wholeNumber(text) > 65_535) throw new InvalidArgumentError('A port is at most 65535.');
  return Number(text);
}

export function addAppCommands(program: Command): void {
  program.argument('[project]', 'opens the app (default: the last project, or the sample)').action(openApp);
  program
    .command('serve')
    .description('run the app for a browser on this computer, and print its address')
    .argument('[project]')
    .option('--port <number>', 'default: the port of the last run', portNumber)
    .action(
      async (path: string | undefined, { port }: { port?: number }) =>
        void (await startServer(await unpacked(path), port)),
    );
}
