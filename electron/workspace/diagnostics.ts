import type { Diagnostics } from '../../core/api/files.ts';
import type { Diagnostic, Report } from '../../core/formats/format.ts';

const mostShown = 100;

/** Counts diagnostics for the app, keeping only as many as a person would read. */
export function collectDiagnostics(): { report: Report; result(): Diagnostics } {
  const kept = { error: [] as Diagnostic[], warning: [] as Diagnostic[], note: [] as Diagnostic[] };
  const counts = { error: 0, warning: 0, note: 0 };
  return {
    report(diagnostic) {
      if (++counts[diagnostic.severity] <= mostShown) kept[diagnostic.severity].push(diagnostic);
    },
    result: () => ({
      shown: [...kept.error, ...kept.warning, ...kept.note].slice(0, mostShown),
      errors: counts.error,
      warnings: counts.warning,
    }),
  };
}
