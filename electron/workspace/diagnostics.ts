import type { Diagnostics } from '../../core/api/files.ts';
import type { Diagnostic, Report } from '../../core/formats/format.ts';

const mostShown = 100;
const mostKinds = 200;
const severities = ['error', 'warning', 'note'] as const;

/** A message without its particulars: what follows the last colon, less quotations, numbers and ids. */
function kindOf({ severity, message }: Diagnostic): string {
  const cause = message
    .replace(/“[^”]*”/g, '#')
    .split(': ')
    .at(-1)!;
  return `${severity} ${cause.replace(/\S+/g, (word) => (/[\d_~]/.test(word) ? '#' : word))}`;
}

/** Counts diagnostics for the app, keeping the first of each kind, so that a flood of one hides no other. */
export function collectDiagnostics(): { report: Report; result(): Diagnostics } {
  const kinds = new Map<string, { count: number; first: Diagnostic[] }>();
  const kept = { error: [] as Diagnostic[], warning: [] as Diagnostic[], note: [] as Diagnostic[] };
  const counts = { error: 0, warning: 0, note: 0 };
  return {
    report(diagnostic) {
      if (++counts[diagnostic.severity] <= mostShown) kept[diagnostic.severity].push(diagnostic);
      const own = kindOf(diagnostic);
      const key = kinds.has(own) || kinds.size < mostKinds ? own : diagnostic.severity;
      if (!kinds.has(key)) kinds.set(key, { count: 0, first: [] });
      const kind = kinds.get(key)!;
      if (++kind.count <= mostShown) kind.first.push(diagnostic);
    },
    result() {
      // What is said of the whole run comes before what is said of a place in a file.
      const rank = ([{ severity, file }]: Diagnostic[]): number => 2 * severities.indexOf(severity) + (file ? 1 : 0);
      return {
        shown: severities.flatMap((severity) => kept[severity]).slice(0, mostShown),
        kinds: [...kinds.values()].sort((a, b) => rank(a.first) - rank(b.first) || b.count - a.count),
        errors: counts.error,
        warnings: counts.warning,
      };
    },
  };
}
