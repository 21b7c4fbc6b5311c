import { diffArrays } from 'diff';

export interface MarkedPiece {
  readonly text: string;
  readonly mark?: 'removed' | 'added';
}

/** Characters kept on each side of a change in a long text. */
const context = 80;
const mostEdits = 2_000;

const piecesOf = (texts: readonly string[]): string[] =>
  texts.join(' ¦ ').match(/(?:(?!\p{Script=Han})[\p{L}\p{N}\p{M}])+|./gsu) ?? [];
const shortened = (text: string): string =>
  text.length > 3 * context ? `${text.slice(0, context)} … ${text.slice(-context)}`.toWellFormed() : text;

/** Two versions of some sentences as one text, word by word. A ¦ stands between two sentences. */
export function markedChanges(before: readonly string[], after: readonly string[]): MarkedPiece[] {
  const [old, now] = [before, after].map(piecesOf);
  const changes = diffArrays(old, now, { maxEditLength: mostEdits }) ?? [
    { value: old, removed: true, added: false },
    { value: now, removed: false, added: true },
  ];
  return changes.map(({ value, added, removed }) => ({
    text: shortened(value.join('')),
    mark: added ? 'added' : removed ? 'removed' : undefined,
  }));
}
