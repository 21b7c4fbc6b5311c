/** Loading ONNX Runtime: the native library, or the WebAssembly one where that cannot be had. */
import { release } from 'node:os';
import type * as Ort from 'onnxruntime-node';
import { saturates } from './saturation.ts';
import { turnOffTelemetry } from './telemetry.ts';

export interface Loaded {
  readonly library: typeof Ort;
  readonly saturating?: boolean;
  /** Present if the library is WebAssembly's: why it is, in words for the user. */
  readonly whyNotNative?: string;
}

interface System {
  readonly platform: string;
  readonly arch: string;
  /** Of the kernel. Darwin 23 is macOS 14. */
  readonly release: string;
}

export function explainLoadFault(
  { code, message }: NodeJS.ErrnoException,
  { platform, arch, release }: System,
): string {
  if (platform === 'darwin' && arch === 'x64') return 'it has no build for Intel Macs';
  if (platform === 'darwin' && parseInt(release) < 23) return 'it needs macOS 14 or later';
  if (code === 'ERR_MODULE_NOT_FOUND') return 'the package onnxruntime-node is not installed';
  // Windows names no missing library, and words the fault in the user's language.
  if (platform === 'win32' && code === 'ERR_DLOPEN_FAILED') {
    return 'it needs the latest Microsoft Visual C++ Redistributable';
  }
  return message.split('\n')[0].replace(/\.$/, '');
}

export async function loadLibrary(threads: number): Promise<Loaded> {
  turnOffTelemetry();
  try {
    const library = await import('onnxruntime-node');
    library.env.logLevel = 'fatal';
    return { library, saturating: await saturates(library) };
  } catch (error) {
    const fallback = 'onnxruntime-web';
    const library = (await import(fallback)) as typeof Ort;
    // WebAssembly has one pool of threads for all sessions, and ignores their own option.
    library.env.wasm.numThreads = threads;
    const system = { platform: process.platform, arch: process.arch, release: release() };
    return { library, whyNotNative: explainLoadFault(error as Error, system) };
  }
}
