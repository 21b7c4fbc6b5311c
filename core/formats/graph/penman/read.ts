import { joinWords } from '../../../text/item.ts';
import { attempt, BadInput, type Context, type Entry, type Report, type Source } from '../../format.ts';
import { withRecord } from '../../records.ts';
import { baseNameOf, fileNameOf } from '../../source.ts';
import { remember } from '../parsed.ts';
import { idIn } from './fields.ts';
import { parsePenman } from './parse.ts';

interface Block {
  /** As in the file. */
  readonly lines: string[];
  readonly numbers: number[];
  hasGraph: boolean;
}

const emptyBlock = (): Block => ({ lines: [], numbers: [], hasGraph: false });
const identifies = (line: string): boolean => /^\s*#\s*::id\s/i.test(line);
const endsInRole = (line: string): boolean => /:[^\s()"]+$/.test(line.slice(-80));

function add({ lines, numbers }: Block, text: string, line: number): void {
  lines.push(text);
  numbers.push(line);
}

function balanceOf(line: string): number {
  const bare = line.includes('"') ? line.replace(/"(?:[^"\\]|\\.)*"/g, '') : line;
  let balance = 0;
  for (let at = bare.indexOf('('); at >= 0; at = bare.indexOf('(', at + 1)) balance++;
  for (let at = bare.indexOf(')'); at >= 0; at = bare.indexOf(')', at + 1)) balance--;
  return balance;
}

/**
 * A graph begins at a bracket that opens a line and is no role's value. So a missing bracket costs its
 * own graph only, and neither missing nor extra blank lines matter.
 */
function* blocksOf(source: Source, report: Report): Generator<Block> {
  let [block, comments] = [emptyBlock(), emptyBlock()];
  let [line, last, depth] = [0, 0, 0];
  for (const raw of source.lines()) {
    const text = raw.trim();
    line++;
    if (text === '') continue;
    if (text[0] === '#') {
      if (identifies(text) && comments.lines.some(identifies)) {
        if (block.hasGraph) yield block;
        yield comments;
        [block, comments] = [emptyBlock(), emptyBlock()];
      }
      // The blank line under a file's heading is kept.
      const heading = line > last + 1 && comments.lines.length > 0 && !comments.lines.some((own) => own.includes('::'));
      if (heading) add(comments, '', line);
      add(comments, raw, line);
    } else if (
      text[0] === '(' &&
      !(depth > 0 && comments.lines.length === 0 && endsInRole(block.lines.at(-1)!.trimEnd()))
    ) {
      if (block.hasGraph) yield block;
      block = comments;
      block.hasGraph = true;
      comments = emptyBlock();
      depth = balanceOf(text);
      add(block, raw, line);
    } else if (block.hasGraph && (depth > 0 || /^[:)]/.test(text)) && !comments.lines.some(identifies)) {
      while (comments.lines.length > 0) add(block, comments.lines.shift()!, comments.numbers.shift()!);
      add(block, raw, line);
      depth += balanceOf(text);
    } else report({ severity: 'warning', line, message: 'skipped a line that is neither a comment nor in a graph' });
    last = line;
  }
  if (block.hasGraph) yield block;
  if (comments.lines.some(identifies)) yield comments;
}

export function* readPenman(source: Source, { report }: Context): Generator<Entry> {
  const name = fileNameOf(source.path);
  let count = 0;
  for (const { lines, numbers, hasGraph } of blocksOf(source, report)) {
    const line = numbers[Math.max(0, lines.lastIndexOf('') + 1)];
    const trimmed = lines.map((text) => (/^\s*#/.test(text) ? text.trim() : text.trimEnd()));
    const given = idIn(trimmed);
    const id = given || `${baseNameOf(name)}-${count + 1}`;
    count++;
    const named: Report = (diagnostic) => report({ ...diagnostic, message: `${id}: ${diagnostic.message}` });
    const entry = attempt(named, line, (): Entry => {
      if (!hasGraph) throw new BadInput('the record has no graph');
      const analysis = { kind: 'amr', name, format: 'penman', source: trimmed.join('\n') } as const;
      const graph = parsePenman(analysis.source, {
        lineOf: (index) => numbers[index],
        warn: (message) => named({ severity: 'warning', line, message }),
      });
      remember(analysis, graph);
      const { text, tokens } = graph.tokens.length > 0 ? graph : joinWords(graph.nodes.map((node) => node.label));
      const meta = graph.tokens.length > 0 ? undefined : { standIn: given ? 'text' : 'id and text' };
      return {
        item: { id, kind: 'sentence', text, tokens, ...(meta && { meta }) },
        analyses: [analysis],
        trees: {},
        line,
      };
    });
    if (entry) yield withRecord(entry, 'penman', lines.join('\n'));
  }
}
