/** Penn Treebank bracketing: `(S (NP-SBJ-1 (PRP We)) (VP (VBD left)))`. */
import { limits } from '../../limits.ts';
import { BadInput } from '../format.ts';

export interface Constituent {
  /** Without function tags and indices; for a word, its tag. */
  readonly label: string;
  /** As written, such as `NP-SBJ-1`. */
  readonly fullLabel: string;
  /** A word has none. */
  readonly children: readonly Constituent[];
  /** Its tokens. */
  readonly start: number;
  readonly end: number;
}

/** Traces, and the phrases that hold nothing else, are left out. */
export interface ConstituencyTree {
  readonly root: Constituent;
  readonly words: readonly string[];
  readonly source: string;
}

const escapes: Readonly<Record<string, string>> = { LRB: '(', RRB: ')', LSB: '[', RSB: ']', LCB: '{', RCB: '}' };

function unescape(word: string): string {
  if (!/[-\\]/.test(word)) return word;
  return word.replace(/-([LR][RSC]B)-/gi, (_, name: string) => escapes[name.toUpperCase()]).replace(/\\([/*])/g, '$1');
}

const categoryOf = (label: string): string => (/^-.*-$/.test(label) ? label : /^.?[^-=]*/.exec(label)![0]);

const bareBracket = /(\([^\s()]{1,20} )\((?=\))|(\((?:-RRB-|PU) )\)(?=\))/g;

/** Puts other characters for the brackets that a parser has left as words, unescaped: `(-LRB- ()` or `(-RRB- ))`. */
export function withoutBareBrackets(text: string): string {
  return text.includes('()') || text.includes(' ))') ? text.replace(bareBracket, '$1$2*') : text;
}

/** Every tree in the text. */
export function parseBrackets(text: string): ConstituencyTree[] {
  const trees: ConstituencyTree[] = [];
  const open: { label: string; children: Constituent[]; start: number; bare: number }[] = [];
  let words: string[] = [];
  let from = 0;
  const symbol = /\(\s*([^\s()]*)|\)|[^\s()]+/g;
  const masked = withoutBareBrackets(text);
  for (let match; (match = symbol.exec(masked));) {
    const inner = open.at(-1);
    if (match[1] !== undefined) {
      if (!inner) [from, words] = [match.index, []];
      if (open.push({ label: match[1], children: [], start: words.length, bare: 0 }) > limits.nesting) {
        throw new BadInput(`the brackets are more than ${limits.nesting} levels deep`);
      }
    } else if (!inner) {
      throw new BadInput(
        match[0] === ')' ? 'unbalanced brackets: a “)” closes nothing' : `“${match[0]}” stands outside the brackets`,
      );
    } else if (match[0] !== ')') {
      const label = inner.label.toUpperCase();
      if (label === '-NONE-') continue;
      const start = words.push(unescape(text.slice(match.index, symbol.lastIndex))) - 1;
      inner.children.push({ label: categoryOf(label), fullLabel: inner.label, children: [], start, end: start + 1 });
      inner.bare++;
    } else {
      const { label, children, start, bare } = open.pop()!;
      const node =
        bare === 1 && children.length === 1
          ? children[0]
          : { label: categoryOf(label.toUpperCase()), fullLabel: label, children, start, end: words.length };
      if (open.length > 0) {
        if (children.length > 0) open.at(-1)!.children.push(node);
      } else if (words.length === 0) throw new BadInput('the tree has no words');
      else trees.push({ root: node, words, source: text.slice(from, symbol.lastIndex) });
    }
  }
  if (open.length > 0)
    throw new BadInput(`unbalanced brackets: ${open.length} “(” ${open.length > 1 ? 'are' : 'is'} never closed`);
  return trees;
}

/** Parses the `source` of an analysis in this format. */
export function parseConstituency(source: string): ConstituencyTree {
  const trees = parseBrackets(source);
  if (trees.length !== 1) throw new BadInput(`the parse holds ${trees.length} trees instead of one`);
  return trees[0];
}
