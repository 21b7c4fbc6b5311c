import { joinWords } from '../../text/item.ts';
import { writer } from '../account.ts';
import { attempt, type Entry, type Format, type Lose, type Report, type Source } from '../format.ts';
import { recordsIn, squeezed, withRecord } from '../records.ts';
import { baseNameOf, fileNameOf } from '../source.ts';
import { parseBrackets, withoutBareBrackets } from './brackets.ts';

/** The lines of one tree, or of several that share a line. */
interface Block {
  readonly line: number;
  readonly lines: string[];
  /** The comments above it, and the blank lines below it. */
  readonly above: string;
  below: string;
  readonly indent: number;
  readonly id: string | undefined;
  depth: number;
}

/** The bracket that parsers and treebanks put round a whole sentence. */
const wrapper = /^\(\s*(?:\(|(?:ROOT|TOP|S1)(?![^\s(])|$)/i;
const comment = /^(?:#|;|%|\*x\*|<[^>]*>)/;
const idComment = /^#\s*(?:sent_id\s*=|::id\s)\s*(\S+)/i;

function depthChange(line: string): number {
  const text = withoutBareBrackets(line);
  let change = 0;
  for (let at = 0; at < text.length; at++) change += text[at] === '(' ? 1 : text[at] === ')' ? -1 : 0;
  return change;
}

/** Layout, and not only the count of brackets, tells where a tree begins, so a stray bracket costs one tree. */
function beginsTree(block: Block, text: string, indent: number): boolean {
  if (!text.startsWith('(')) return false;
  if (wrapper.test(text)) return true;
  if (wrapper.test(block.lines[0].trimStart()) || indent > block.indent) return false;
  const last = block.lines.at(-1)!.trimEnd();
  return block.depth <= 0 || (block.lines.length === 1 ? last.endsWith(')') : last.search(/\S/) > indent);
}

function* blocksOf(source: Source, report: Report): Generator<Block> {
  let block: Block | undefined;
  let id: string | undefined;
  let above = '';
  let blanks = 0;
  let line = 0;
  for (const raw of source.lines()) {
    const text = raw.trim();
    line++;
    if (text === '') {
      if (above) above = above.replace(/\n*$/, '\n\n');
      // The first may be only what follows the file's last line end.
      else if (block && ++blanks > 1) block.below = '\n';
      continue;
    }
    if (block && blanks > 0) block.below = '\n';
    blanks = 0;
    const indent = raw.search(/\S/);
    const inside = block !== undefined && block.depth > 0;
    if (comment.test(text) && !(inside && text.endsWith(')'))) {
      id = idComment.exec(text)?.[1] ?? id;
      above += `${raw}\n`;
    } else if (!inside && !text.startsWith('(') && !(block && text.startsWith(')'))) {
      report({ severity: 'warning', line, message: 'skipped a line that is outside every tree' });
    } else {
      if (!block || beginsTree(block, text, indent)) {
        if (block) yield block;
        block = { line, lines: [], above, below: '', indent, id, depth: 0 };
        id = undefined;
        above = '';
      }
      block.lines.push(raw);
      block.below = '';
      block.depth += depthChange(text);
    }
  }
  if (block) yield block;
}

function printTree(entry: Entry, lose: Lose): string | undefined {
  const [first, ...others] = entry.analyses.filter(({ format }) => format === 'ptb');
  if (!first) return undefined;
  if (others.length > 0)
    lose(
      'several parses of a sentence, so these are left out',
      others.map(({ name }) => name),
    );
  const { source } = first;
  const read = recordsIn(entry, 'ptb').find(
    (text) => text.endsWith('\n') && (text.includes(source) || squeezed(text).endsWith(squeezed(source))),
  );
  return read ?? (source.includes('\n') ? `${source}\n\n` : `${source}\n`);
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
    for (const { line, lines, id, above, below } of blocksOf(source, report)) {
      const trees = attempt(report, line, () => parseBrackets(lines.map((text) => text.trimEnd()).join('\n')));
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
        const record =
          trees!.length === 1 ? `${above}${lines.join('\n')}\n${below}` : `${at === 0 ? above : ''}${source}\n`;
        yield withRecord(entry, 'ptb', record);
      }
    }
  },
  write: writer(
    { format: 'ptb', keeps: ['tokens', 'constituency parses'], cannotHold: 'an item without a constituency parse' },
    () => printTree,
  ),
};
