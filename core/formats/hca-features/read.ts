/** The layout of the HCA authors' releases: blocks of `# ::key value` lines. */
import { faultOf } from '../../hca/checks.ts';
import { type ClauseTree, makeTree } from '../../hca/tree.ts';
import { joinWords } from '../../text/item.ts';
import { spansByValue } from '../../text/span.ts';
import { attempt, BadInput, type Context, type Entry, type Report, type Source } from '../format.ts';
import { featuresPrefix } from '../metadata.ts';
import { withRecord } from '../records.ts';
import { baseNameOf, filledLines } from '../source.ts';
import { ownFeatures } from '../source-fields.ts';
import { readDfs, writeDfs } from './dfs.ts';
import { readKeywords } from './keywords.ts';

type Block = Map<string, { value: string; line: number }>;

export const field = /^#?\s*::(\S+)\s*(.*)$/s;
/** `hca_str` is a parser's binary tree. It is written back only beside the tree that it came with. */
export const treeOfHcaStr = 'features-tree';

/** A block ends where a key comes again, so neither missing nor extra blank lines matter. */
function* blocksOf(source: Source, report: Report): Generator<{ block: Block; lines: string[] }> {
  let block: Block = new Map();
  let lines: string[] = [];
  /** Comments, which go with the field that follows them. */
  let above: string[] = [];
  for (const { text, raw, line, afterBlank } of filledLines(source)) {
    const match = field.exec(text);
    if (afterBlank && above.length > 0) above.push('');
    if (!match) {
      if (text.startsWith('#')) above.push(raw);
      else report({ severity: 'warning', line, message: 'skipped a line that is not “# ::key value”' });
      continue;
    }
    const key = match[1].toLowerCase();
    if (block.has(key) || (afterBlank && key === 'id' && block.has('sentence'))) {
      yield { block, lines };
      block = new Map();
      lines = [];
    }
    block.set(key, { value: match[2], line });
    for (const comment of above) lines.push(comment);
    lines.push(raw);
    above = [];
  }
  if (block.size > 0) yield { block, lines: [...lines, ...above] };
}

/** Reads a field that holds a JSON list; a fault in it is reported at the field's own line. */
function withList<T>(
  block: Block,
  key: string,
  length: number | undefined,
  read: (list: string[]) => T,
): T | undefined {
  const found = block.get(key);
  if (!found || /^(\[\s*\])?$/.test(found.value)) return undefined;
  try {
    // Python prints a list with single quotes, and no tag or clause number holds one.
    const list: unknown = JSON.parse(found.value.replace(/['“”]/g, '"'));
    if (!Array.isArray(list)) throw new SyntaxError();
    if (length !== undefined && list.length !== length)
      throw new BadInput(`${key} has ${list.length} entries for ${length} tokens`);
    return read(list.map((entry) => String(entry).trim()));
  } catch (error) {
    if (error instanceof SyntaxError) throw new BadInput(`${key} is not a JSON list`, found.line);
    throw error instanceof BadInput ? new BadInput(error.message, found.line) : error;
  }
}

function readTree(block: Block, tokenCount: number): ClauseTree | undefined {
  const markers = withList(block, 'clause_keyword', tokenCount, readKeywords) ?? [];
  const clauses = withList(block, 'clause_index', tokenCount, spansByValue);
  const attached = withList(block, 'dfs_clauses', undefined, (list) => {
    if (!clauses) throw new BadInput('dfs_clauses needs a clause_index beside it');
    return readDfs(list, clauses);
  });
  if (!clauses) return markers.length > 0 ? makeTree([{ ranges: [[0, tokenCount]] }], markers) : undefined;
  const nodes = attached ?? [...clauses.values()].map((ranges) => ({ ranges }));
  const fault = faultOf({ nodes, markers }, tokenCount);
  if (fault) throw new BadInput(fault);
  return makeTree(nodes, markers);
}

/** A no-break space lies within a token, unless only reading it as a space gives each clause number its token. */
function wordsIn(block: Block): string[] {
  const sentence = block.get('sentence')?.value ?? '';
  const [words, finer] = [/[^ \t]+/g, /\S+/g].map((word) => sentence.match(word) ?? []);
  if (finer.length === words.length) return words;
  return words.length === 1 || finer.length === block.get('clause_index')?.value.split(',').length ? finer : words;
}

function readBlock(block: Block, fallbackId: string, line: number): Entry {
  const id = block.get('id')?.value || fallbackId;
  const words = wordsIn(block);
  if (words.length === 0) throw new BadInput(`${id} has no “# ::sentence”`);
  const clauses = readTree(block, words.length);
  const others = [...block]
    .filter(([key]) => !ownFeatures.includes(key))
    .map(([key, { value }]) => [featuresPrefix + key, value]);
  if (clauses && block.get('hca_str')?.value) others.push([treeOfHcaStr, fingerprint(clauses)]);
  const meta = others.length > 0 ? (Object.fromEntries(others) as Record<string, string>) : undefined;
  return {
    item: { id, kind: 'sentence', ...joinWords(words), meta },
    analyses: [],
    trees: clauses ? { clauses } : {},
    line,
  };
}

export function fingerprint(tree: ClauseTree): string {
  return tree.nodes.map((node) => ('ranges' in node ? node.ranges.join('+') : '')).join(' ') + writeDfs(tree).join('');
}

export function* readFeatures(source: Source, { report }: Context): Generator<Entry> {
  let count = 0;
  for (const { block, lines } of blocksOf(source, report)) {
    const [{ line }] = block.values();
    const entry = attempt(report, line, () => readBlock(block, `${baseNameOf(source.path)}-${++count}`, line));
    if (entry) yield withRecord(entry, 'hca-features', lines.join('\n'));
  }
}
