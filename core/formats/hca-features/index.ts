/** The layout of the HCA authors' releases: blocks of `# ::key value` lines. */
import { faultOf } from '../../hca/checks.ts';
import { type ClauseTree, clauseOfTokens, makeTree } from '../../hca/tree.ts';
import { joinWords, wordsOf } from '../../text/item.ts';
import { spansByValue } from '../../text/span.ts';
import { attempt, BadInput, type Entry, type Format, Losses, type Report, type Source } from '../format.ts';
import { baseNameOf, filledLines } from '../source.ts';
import { readDfs, writeDfs } from './dfs.ts';
import { readKeywords, writeKeywords } from './keywords.ts';

type Block = Map<string, { value: string; line: number }>;

const field = /^#?\s*::(\S+)\s*(.*)$/s;
const ownFields = new Set(['id', 'sentence', 'clause_keyword', 'clause_index', 'dfs_clauses']);
/** Other fields are kept in the item's `meta` under this prefix. */
const kept = 'features:';
/** `hca_str` is a parser's binary tree. It is written back only beside the tree that it came with. */
const treeOfHcaStr = 'features-tree';

/** A block ends where a key comes again, so neither missing nor extra blank lines matter. */
function* blocksOf(source: Source, report: Report): Generator<Block> {
  let block: Block = new Map();
  for (const { text, line, afterBlank } of filledLines(source)) {
    const match = field.exec(text);
    if (!match) {
      if (!text.startsWith('#'))
        report({ severity: 'warning', line, message: 'skipped a line that is not “# ::key value”' });
      continue;
    }
    const key = match[1].toLowerCase();
    if (block.has(key) || (afterBlank && key === 'id' && block.has('sentence'))) {
      yield block;
      block = new Map();
    }
    block.set(key, { value: match[2], line });
  }
  if (block.size > 0) yield block;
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
  const others = [...block].filter(([key]) => !ownFields.has(key)).map(([key, { value }]) => [kept + key, value]);
  if (clauses && block.get('hca_str')?.value) others.push([treeOfHcaStr, fingerprint(clauses)]);
  const meta = others.length > 0 ? (Object.fromEntries(others) as Record<string, string>) : undefined;
  return {
    item: { id, kind: 'sentence', ...joinWords(words), meta },
    analyses: [],
    trees: clauses ? { clauses } : {},
    line,
  };
}

function fingerprint(tree: ClauseTree): string {
  return tree.nodes.map((node) => ('ranges' in node ? node.ranges.join('+') : '')).join(' ') + writeDfs(tree).join('');
}

function writeEntry({ item, trees: { clauses } }: Entry, losses: Losses): string {
  const list = (values: readonly (string | number)[]): string => `[${values.map((value) => `"${value}"`).join(', ')}]`;
  const words = wordsOf(item);
  if (words.some((word) => /[ \t\r\n]/.test(word))) losses.add('a space inside a token, which becomes _', item.id);
  const fields = [
    ['id', item.id],
    ['sentence', words.map((word) => word.replace(/[ \t\r\n]+/g, '_')).join(' ')],
  ];
  for (const [key, value] of Object.entries(item.meta ?? {})) {
    const outdated = key === `${kept}hca_str` && (!clauses || item.meta?.[treeOfHcaStr] !== fingerprint(clauses));
    if (key.startsWith(kept)) fields.push([key.slice(kept.length), outdated ? '' : value]);
  }
  if (clauses) {
    fields.push(['clause_keyword', list(writeKeywords(clauses.markers, words.length))]);
    fields.push(['clause_index', list(clauseOfTokens(clauses))]);
    if (clauses.nodes.length === 1 || clauses.nodes.some((node) => node.link))
      fields.push(['dfs_clauses', list(writeDfs(clauses))]);
  }
  return `${fields.map(([key, value]) => `# ::${key} ${value.replace(/[\r\n]+/g, ' ')}\n`).join('')}\n`;
}

export const hcaFeatures: Format = {
  name: 'hca-features',
  title: 'HCA features',
  extensions: ['.features'],
  holds: ['clauses'],
  recognise: (head) =>
    head.some((line) => /^#?\s*::(sentence|clause_index)\s/i.test(line)) &&
    !head.some((line) => /^\(\S+ \//.test(line)),
  *read(source, { report }) {
    let count = 0;
    for (const block of blocksOf(source, report)) {
      const [{ line }] = block.values();
      const entry = attempt(report, line, () => readBlock(block, `${baseNameOf(source.path)}-${++count}`, line));
      if (entry) yield entry;
    }
  },
  *write(entries, { report }) {
    const losses = new Losses();
    for (const entry of entries) {
      const { id, tokens } = entry.item;
      if (entry.comment) losses.add('comments', id);
      if (entry.analyses.length > 0) losses.add('parses or graphs', id);
      if (entry.trees.discourse) losses.add('discourse trees', id);
      if (tokens.length === 0) losses.add('a document without tokens, which is left out', id);
      else yield writeEntry(entry, losses);
    }
    losses.report('hca-features', report);
  },
};
