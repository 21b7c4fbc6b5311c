import { spawnSync } from 'node:child_process';

/** The paper's corpus. */
export const fullSize = 39_260;

/** Prints one figure, beside its target if it has one. A missed target makes the run fail. */
export function figure(name: string, value: string, target?: { text: string; met: boolean }) {
  const verdict = target ? `  [target ${target.text}: ${target.met ? 'met' : 'MISSED'}]` : '';
  console.log(`  ${name.padEnd(64)} ${value}${verdict}`);
  if (target && !target.met) process.exitCode = 1;
}

export function skipped(name: string, reason: string) {
  console.log(`  ${name}: skipped, ${reason}`);
}

/** Milliseconds that the fastest of some runs takes. */
export async function timed(work: () => unknown, runs = 1) {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

export function percentile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const ms = (value: number) => (value < 1000 ? `${value.toFixed(1)} ms` : `${(value / 1000).toFixed(2)} s`);

/** The interpreter that has the peers installed. */
export const python = process.env.CLAUSEWORKS_PYTHON ?? 'python3';

export function hasPythonModule(name: string) {
  return spawnSync(python, ['-c', `import importlib.util as u; exit(not u.find_spec("${name}"))`]).status === 0;
}
