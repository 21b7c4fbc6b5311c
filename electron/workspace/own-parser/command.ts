import { execa } from 'execa';
import type { OwnParser } from '../../../core/parse/own-parser.ts';
import { counted } from '../../../core/text/count.ts';
import { homePath } from '../settings.ts';

export interface Output {
  readonly text: string;
  readonly errorOutput: string;
  /** Why the output cannot be trusted. */
  readonly fault?: string;
}

const mostMegabytes = 200;
const errorCharacters = 4_000;

/** Starts the command once, with no shell, and with the lines on its standard input. */
export async function runCommand(parser: OwnParser, lines: readonly string[], stop: AbortSignal): Promise<Output> {
  const [program, ...words] = parser.command;
  const late = AbortSignal.timeout(parser.seconds * 1000);
  const cancelSignal = AbortSignal.any([stop, late]);
  const child = execa(program, words, {
    input: lines.map((line) => `${line}\n`).join(''),
    // Not the project's folder, where Python would find a stranger's modules first.
    cwd: homePath(),
    env: { PYTHONIOENCODING: 'utf-8', ELECTRON_RUN_AS_NODE: undefined },
    buffer: { stdout: true, stderr: false },
    maxBuffer: mostMegabytes * 1e6,
    cancelSignal,
    forceKillAfterDelay: 2_000,
    reject: false,
  });
  let errorOutput = '';
  child.stderr.on('data', (chunk: Buffer) => (errorOutput = (errorOutput + chunk.toString()).slice(-errorCharacters)));
  // A program that the command started in turn may outlive it, and hold the pipes open.
  const release = (): void => [child.stdout, child.stderr].forEach((stream) => stream.destroy());
  cancelSignal.addEventListener('abort', release);
  const { stdout = '', failed, code, exitCode, signal, isMaxBuffer, originalMessage } = await child;
  cancelSignal.removeEventListener('abort', release);

  function cause(): string | undefined {
    if (late.aborted) return `took more than its time limit of ${counted(parser.seconds, 'second')}`;
    if (isMaxBuffer) return `wrote more than ${mostMegabytes} MB`;
    if (code === 'ENOENT') return `could not be started: there is no program ${program}`;
    if (signal) return `was ended by ${signal}`;
    if (exitCode) return `failed with exit status ${exitCode}`;
    return failed ? `could not be run: ${originalMessage}` : undefined;
  }
  const fault = cause();
  return { text: stdout, errorOutput: errorOutput.trim(), fault: fault && `${parser.name} ${fault}` };
}
