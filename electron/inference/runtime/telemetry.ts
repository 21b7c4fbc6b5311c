import { isMainThread } from 'node:worker_threads';

/**
 * ONNX Runtime reports to Microsoft unless the process's own environment says otherwise when it loads. A thread's
 * `process.env` is a copy that native code never sees, so whoever starts a thread must call this first.
 */
export function turnOffTelemetry(): void {
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = '1';
  else if (process.env.ORT_DISABLE_TELEMETRY !== '1') throw new Error('This thread was started with telemetry on');
}
