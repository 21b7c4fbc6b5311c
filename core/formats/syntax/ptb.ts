import { joinWords } from '../../text/item.ts';
import { attempt, type Entry, type Format, Losses, type Report, type Source } from '../format.ts';
import { baseNameOf, fileNameOf } from '../source.ts';
import { parseBrackets } from './brackets.ts';

/** The lines of one tree, or of several that share a line. */
interface Block {
  readonly line: number;
  readonly lines: string[];
  readonly indent: number;
  readonly id: string | undefined;
  depth: number;
}

/** The bracket that parsers and treebanks put round a whole sentence. */
const wrapper = /^\(\s*(?:\(|(?:ROOT|TOP|S1)(?![^\s(])|$)/i;
const comment = /^(?:#|;|%|\*x\*|<[^>]*>)/;
const idComment = /^#\s*(?:sent_id\s*=|::id\s)\s*(\S+)/i;

function depthChange(text: string): number {
  let change = 0;
  for (let at = 0; at < text.length; at++) change += text[at] === '(' ? 1 : text[at] === ')' ? -1 : 0;
  return change;
}

/** Layout, and not only the count of brackets, tells where a tree begins, so a stray bracket costs one tree. */
function beginsTree(block: Block, text: string, indent: number): boolean {
  if (!text.startsWith('(')) return false;
  if (wrapper.test(text)) return true;
  if (wrapper.test(block.lines[0].trimStart()) || indent > block.indent) return false;
  const last = block.lines.at(-1)!;
  return block.depth <= 0 || (block.lines.length === 1 ? last.endsWith(')') : last.search(/\S/) > indent);
}

function* blocksOf(source: Source, report: Report): Generator<Block> {
  let block: Block | undefined;
  let id: string | undefined;
  let line = 0;
  for (const raw of source.lines()) {
    const text = raw.trim();
    line++;
    if (text === '') continue;
    const indent = raw.search(/\S/);
    const inside = block !== undefined && block.depth > 0;
    if (comment.test(text) && !(inside && text.endsWith(')'))) id = idComment.exec(text)?.[1] ?? id;
    else if (!inside && !text.startsWith('(') && !(block && text.startsWith(')'))) {
      report({ severity: 'warning', line, message: 'skipped a line that is outside every tree' });
    } else {
      if (!block || beginsTree(block, text, indent)) {
        if (block) yield block;
        block = { line, lines: [], indent, id, depth: 0 };
        id = undefined;
      }
      block.lines.push(raw.trimEnd());
      block.depth += depthChange(text);
    }
  }
  if (block) yield block;
}

export const ptb: Format = {
  name: 'ptb',
  title: 'Penn Treebank brackets',
  extensions: ['.ptb', '.mrg', '.penn', '.tree', '.trees', '.parse'],
  holds: [],
  recognise: (head) => {
    const text = head.join(' ');
    const otherBrackets = /\(\S+ \/ |\(\s*(?:span|leaf) \d/i;
    return (
      /\(\s*[\w=-]*\s*\(\s*[^\s()]+\s+[^\s()]+\s*\)\s*[()]/.test(text) &&
      !otherBrackets.test(text) &&
      head.some((line) => line.startsWith('('))
    );
  },
  *read(source, { report }) {
    const name = fileNameOf(source.path);
    let count = 0;
    for (const { line, lines, id } of blocksOf(source, report)) {
      const trees = attempt(report, line, () => parseBrackets(lines.join('\n')));
      // A tree that cannot be read keeps its number, so that the others still join their sentences by id.
      if (!trees) count++;
      for (const [at, { words, source }] of (trees ?? []).entries()) {
        count++;
        const entry: Entry = {
          item: { id: (at === 0 && id) || `${baseNameOf(name)}-${count}`, kind: 'sentence', ...joinWords(words) },
          analyses: [{ kind: 'constituency', name, format: 'ptb', source }],
          trees: {},
          line,
        };
        yield entry;
      }
    }
  },
  *write(entries, { report }) {
    const losses = new Losses();
    for (const { item, analyses, trees } of entries) {
      const source = analyses.find(({ format }) => format === 'ptb')?.source;
      if (source === undefined) losses.add('an item without a constituency parse, which is left out', item.id);
      else yield source.includes('\n') ? `${source}\n\n` : `${source}\n`;
      if (source !== undefined && Object.keys(trees).length > 0)
        losses.add('clause trees, discourse trees or graphs', item.id);
    }
    losses.report('ptb', report);
  },
};
