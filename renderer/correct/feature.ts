import { cutToken, joinTokens } from '../../core/text/correct.ts';
import type { Span } from '../../core/text/span.ts';
import { piecesOf } from '../../core/text/trace.ts';
import { editing } from '../annotate/editing.svelte.ts';
import { session } from '../annotate/session.svelte.ts';
import type { Feature } from '../app/feature.ts';
import { advise } from '../app/notices.svelte.ts';
import { clauseEditor } from '../clauses/editor.svelte.ts';
import type { Command } from '../commands/command.ts';
import { discourseEditor } from '../discourse/editor.svelte.ts';
import { correctText, joinSentences, splitSentence } from './changes.ts';
import CorrectionBanner from './CorrectionBanner.svelte';
import { retyping } from './retyping.svelte.ts';

const idle = (): boolean => editing.active() && !editing.editor?.busy() && !session.draft;
const inSentence = (): boolean => idle() && editing.active('clauses');

/** Opens the field on the sentence or the selected unit, with the words under the cursor selected. */
function retype(): void {
  const { text, tokens } = session.view!.item;
  if (editing.active('clauses')) {
    const { range, inside } = clauseEditor;
    const selection: Span = inside ? [inside, inside] : [tokens[range[0]][0], tokens[range[1] - 1][1]];
    return retyping.open([0, text.length], selection);
  }
  const { arc, cursor } = discourseEditor;
  const [word] = piecesOf(text.slice(cursor, arc.span[1]));
  retyping.open(arc.span, [cursor, cursor + (word?.[1] ?? 0)]);
}

/** Like the key that splits and merges clauses: it cuts inside a word, and joins across a gap. */
async function toggleWordGap(): Promise<void> {
  const { item, cursor, range, inside } = clauseEditor;
  const joined: Span = range[1] - range[0] > 1 ? range : [cursor - 1, cursor + 1];
  if (!inside && joined[0] < 0) return advise('Select the words to join, or move inside a word with ⇧I to cut it.');
  retyping.close();
  const saved = inside
    ? correctText('Cut the word', cutToken(item!, cursor, inside))
    : correctText('Join the words', joinTokens(item!, joined));
  clauseEditor.moveTo(inside ? cursor + 1 : joined[0]);
  if (!(await saved)) clauseEditor.moveTo(cursor);
}

async function split(): Promise<void> {
  if (clauseEditor.inside) return advise('Cut the word with ⇧W first.');
  await splitSentence(clauseEditor.cursor);
}

const commands: Command[] = [
  { id: 'correct', title: 'Correct the text…', keys: ['F2', 'Shift+e'], when: idle, run: retype },
  {
    id: 'inside-word',
    title: 'Move inside the word, letter by letter',
    keys: ['Shift+i'],
    repeats: true,
    when: inSentence,
    run: () => clauseEditor.stepInside(),
  },
  {
    id: 'cut-word',
    title: 'Cut the word at the cursor, or join words',
    keys: ['Shift+w'],
    when: inSentence,
    run: toggleWordGap,
  },
  {
    id: 'split-sentence',
    title: 'Split the sentence before the cursor',
    keys: ['Shift+Enter'],
    when: inSentence,
    run: split,
  },
  {
    id: 'join-sentence',
    title: 'Join the sentence to the next',
    keys: ['Shift+j'],
    when: inSentence,
    run: joinSentences,
  },
].map((command) => ({ group: 'Text', ...command }));

export const correctFeature: Feature = { commands, banner: CorrectionBanner };
