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

/** As many whole pieces from the start as fit the context. */
function leading(pieces: readonly string[]): string[] {
  let length = 0;
  const end = pieces.findIndex((piece) => (length += piece.length) > context);
  return pieces.slice(0, end);
}

function shortened(pieces: readonly string[]): string {
  const text = pieces.join('');
  if (text.length <= 3 * context) return text;
  return `${leading(pieces).join('').trimEnd()} … ${leading(pieces.toReversed()).reverse().join('').trimStart()}`;
}

/** Two versions of some sentences as one text, word by word. A ¦ stands between two sentences. */
export function markedChanges(before: readonly string[], after: readonly string[]): MarkedPiece[] {
  const [old, now] = [before, after].map(piecesOf);
  const changes = diffArrays(old, now, { maxEditLength: mostEdits }) ?? [
    { value: old, removed: true, added: false },
    { value: now, removed: false, added: true },
  ];
  return changes.map(({ value, added, removed }) => ({
    text: shortened(value),
    mark: added ? 'added' : removed ? 'removed' : undefined,
  }));
}
