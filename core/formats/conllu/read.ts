import { segmentedTree } from '../../hca/tree.ts';
import type { Analysis } from '../../text/item.ts';
import { attempt, BadInput, type Context, type Entry, type Report, type Source } from '../format.ts';
import { withRecord } from '../records.ts';
import { baseNameOf, fileNameOf, filledLines } from '../source.ts';
import { checkHeads, isSemantic } from './graph.ts';
import { asUsual, columnsNamed } from './plus.ts';
import { parseConllu, rowStart, textOfSentence } from './sentence.ts';

export const segmentStart = /(?:^|\|)(?:BeginSeg=Yes|Seg=B-seg)(?:\||$)/i;
export const segmentInside = /(?:^|\|)Seg=O(?:\||$)/i;

interface Block {
  readonly lines: string[];
  readonly raws: string[];
  readonly numbers: number[];
}

/** A sentence ends where a comment or word 1 follows its rows, so neither missing nor extra blank lines matter. */
function* blocksOf(source: Source, report: Report): Generator<Block> {
  let block: Block = { lines: [], raws: [], numbers: [] };
  let last = 0;
  for (const { text, raw, line, afterBlank } of filledLines(source)) {
    const comment = text.startsWith('#');
    if (!comment && !rowStart.test(text)) {
      report({ severity: 'warning', line, message: 'skipped a line that is neither a comment nor a row' });
      continue;
    }
    const id = comment ? 0 : parseInt(text, 10);
    if (last > 0 && (comment || (id <= 1 && (afterBlank || last > 1)))) {
      yield block;
      block = { lines: [], raws: [], numbers: [] };
    }
    last = id;
    block.lines.push(text);
    block.raws.push(raw);
    block.numbers.push(line);
  }
  if (last > 0) yield block;
  else if (block.lines.some((text) => /^#\s*(?:sent_id|text)\s*=/i.test(text))) {
    report({ severity: 'warning', line: block.numbers[0], message: 'the last sentence has no rows' });
  }
}

export function* readConllu(source: Source, { report }: Context): Generator<Entry> {
  const name = fileNameOf(source.path);
  let document: string | undefined;
  let count = 0;
  let plus: { heading: string; names: string[] } | undefined;
  for (const { lines: written, raws, numbers } of blocksOf(source, report)) {
    count++;
    const names = columnsNamed(written[0]);
    if (names) {
      plus = { heading: raws[0], names };
      for (const list of [written, raws, numbers]) list.shift();
    }
    const entry = attempt(report, numbers[0], (): Entry => {
      const lines = plus ? written.map((line, at) => asUsual(line, plus!.names, numbers[at])) : written;
      const rows = lines.join('\n');
      const sentence = parseConllu(rows, (index) => numbers[index]);
      const { comments, words } = sentence;
      if (words.length === 0) throw new BadInput('the sentence has no words');
      if (comments.has('newdoc_id')) [document, count] = [comments.get('newdoc_id'), 1];
      const id =
        comments.get('sent_id') || (document && count === 1 ? document : `${document ?? baseNameOf(name)}-${count}`);
      const text = textOfSentence(sentence);
      const starts = /Seg=/i.test(rows) ? words.flatMap(({ misc }, at) => (segmentStart.test(misc) ? [at] : [])) : [];
      const segmented = starts.length > 0 || segmentInside.test(words[0].misc);
      const parsed = words.some((word) => word.head !== null || word.xpos !== '_' || word.upos !== '_');
      const semantic = isSemantic(sentence);
      if (semantic) checkHeads(sentence, (index) => numbers[index]);
      const analysis: Analysis = { kind: semantic ? 'sdg' : 'ud', name, format: 'conllu', source: rows };
      return {
        item: { id, kind: 'sentence', ...text, document },
        analyses: parsed || semantic ? [analysis] : [],
        trees: segmented ? { clauses: segmentedTree(starts, words.length) } : {},
        line: numbers[0],
      };
    });
    if (entry) yield withRecord(entry, 'conllu', (plus ? [plus.heading, ...raws] : raws).join('\n'));
  }
}

/** An item's text as its parse gives it. The item's own has the words of a multiword token: `do not know` for `dunno`. */
export function surfaceOf({ item, analyses }: Entry): string {
  const source = analyses.find(({ format }) => format === 'conllu')?.source ?? '';
  const sentence = /^\d+-\d+\s/m.test(source)
    ? attempt(
        () => {},
        1,
        () => parseConllu(source),
      )
    : undefined;
  return (sentence && textOfSentence(sentence).text === item.text && sentence.comments.get('text')) || item.text;
}
