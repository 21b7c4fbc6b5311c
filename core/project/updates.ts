/** What a corrected file changes in a project. */
import { counted } from '../text/count.ts';

/** `annotation`: the text is the same, but not the record's trees, parse or fields. */
export const changeKinds = ['edited', 'split', 'joined', 'inserted', 'deleted', 'annotation'] as const;
export type ChangeKind = (typeof changeKinds)[number];

export interface ShownChange {
  readonly kind: ChangeKind;
  /** Absent for an inserted line. */
  readonly item?: string;
  readonly before: readonly string[];
  readonly after: readonly string[];
  /** The layers that people have worked in on it. */
  readonly worked: readonly string[];
}

export interface UpdateSummary {
  readonly unchanged: number;
  /** Changes of the file that have been made in the project already, and so are in no other count. */
  readonly anticipated: number;
  readonly counts: Readonly<Record<ChangeKind, number>>;
  /** The first of the changes to texts. */
  readonly changes: readonly ShownChange[];
}

export function changesIn({ counts }: UpdateSummary): number {
  return changeKinds.reduce((sum, kind) => sum + counts[kind], 0);
}

/** As in: 2 items edited, 1 inserted, 45 unchanged. */
export function describeUpdate({ counts, anticipated, unchanged }: UpdateSummary): string {
  const told = [
    ...changeKinds.map((kind) => [counts[kind], kind === 'annotation' ? 'with other annotation' : kind] as const),
    [anticipated, 'corrected here already'] as const,
    [unchanged, 'unchanged'] as const,
  ].filter(([count]) => count > 0);
  return told
    .map(([count, what], at) => `${at === 0 ? counted(count, 'item') : count.toLocaleString('en')} ${what}`)
    .join(', ');
}
