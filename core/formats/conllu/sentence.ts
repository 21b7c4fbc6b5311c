import { type Item, joinWords, locateWords } from '../../text/item.ts';
import { BadInput } from '../format.ts';

/** A row of CoNLL-U with a whole number for its id. Columns keep their `_`. */
export interface Word {
  readonly form: string;
  readonly lemma: string;
  readonly upos: string;
  readonly xpos: string;
  readonly feats: string;
  /** Words count from 1; 0 is the root, and null is no head given. */
  readonly head: number | null;
  readonly deprel: string;
  readonly deps: string;
  readonly misc: string;
}

export interface ConlluSentence {
  /** `# key = value` comments, by lower-case key with `_` for a space. */
  readonly comments: ReadonlyMap<string, string>;
  readonly words: readonly Word[];
  /** SemEval 2016 repeats a word's row for each further head. */
  readonly repeats: readonly Repeat[];
  /** The columns of each line that is a word or an empty node, at the line's index. */
  readonly rows: readonly (readonly string[] | undefined)[];
}

export interface Repeat {
  readonly word: number;
  readonly head: number;
  readonly deprel: string;
}

export const rowStart = /^\d+(?:[-.]\d+)?\s/;

/** The ten columns of a row. Rows whose tabs an editor turned into spaces read as well. */
export function columnsOf(row: string): string[] | undefined {
  const columns = row.split('\t');
  if (columns.length === 10) return row.includes(' ') ? columns.map((column) => column.trim()) : columns;
  return [row.split(/\s*\t\s*| {2,}/), row.split(/\s+/)].find((found) => found.length === 10);
}

/** Parses the lines of one sentence. `lineOf` gives a line's number in its file, for diagnostics. */
export function parseRows(lines: readonly string[], lineOf?: (index: number) => number): ConlluSentence {
  const comments = new Map<string, string>();
  const words: Word[] = [];
  const repeats: Repeat[] = [];
  const rows: (string[] | undefined)[] = lines.map(() => undefined);
  lines.forEach((text, index) => {
    if (text.startsWith('#')) {
      const equals = text.indexOf('=');
      if (equals > 0)
        comments.set(text.slice(1, equals).trim().toLowerCase().replace(' ', '_'), text.slice(equals + 1).trim());
      return;
    }
    const columns = columnsOf(text);
    if (!columns) throw new BadInput(`the row has ${text.split('\t').length} columns instead of 10`, lineOf?.(index));
    const [id, form, lemma, upos, xpos, feats, head, deprel, deps, misc] = columns;
    if (id.includes('-')) return;
    rows[index] = columns;
    if (id.includes('.')) return;
    const repeated = +id === words.length && form === words.at(-1)?.form;
    if (+id !== words.length + 1 && !repeated)
      throw new BadInput(`word ${id} stands where word ${words.length + 1} should`, lineOf?.(index));
    if (form === '') throw new BadInput(`word ${id} has no form`, lineOf?.(index));
    if (head !== '_' && !(Number.isInteger(+head) && +head >= 0))
      throw new BadInput(`word ${id} has the head “${head}”`, lineOf?.(index));
    if (repeated) repeats.push({ word: +id, head: +head, deprel });
    else words.push({ form, lemma, upos, xpos, feats, head: head === '_' ? null : +head, deprel, deps, misc });
  });
  return { comments, words, repeats, rows };
}

/** The reader, the silver rules and the graph ask for one sentence in turn. */
let last: { readonly source: string; readonly sentence: ConlluSentence } | undefined;

/** Parses the `source` of an analysis in this format. */
export function parseConllu(source: string, lineOf?: (index: number) => number): ConlluSentence {
  if (last?.source !== source) last = { source, sentence: parseRows(source.split('\n'), lineOf) };
  return last.sentence;
}

/** The `# text` comment if the forms spell it out, else the forms joined as MISC says. */
export function textOfSentence({ comments, words }: ConlluSentence): Pick<Item, 'text' | 'tokens'> {
  const forms = words.map((word) => word.form);
  const text = comments.get('text');
  const tokens = text ? locateWords(text, forms) : undefined;
  return text && tokens ? { text, tokens } : joinWords(forms, (at) => !words[at].misc.includes('SpaceAfter=No'));
}
