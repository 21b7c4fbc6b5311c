/**
 * A sentence and its clause tree on one line, short enough to type.
 *
 *     [Condition If/S it rains ,] {But we stay | but/C the man/A [Relative who/S drove] goes .}
 *
 * Tokens stand between spaces. `[Label …]` is a subordinate of the clause or coordination that it stands in or beside,
 * and the words around it are one clause. `{Label … | …}` is a coordination. `/C`, `/S` and `/A` tag a coordinator, a
 * subordinator and an antecedent; neighbours with one tag in one clause are one marker. `\` makes the next character plain.
 *
 *     [Objective The plan , [Matrix she said ,] had failed .]
 *     The sentry , [Time hearing steps ,] {And stood up | and/C saluted .}
 *
 * What stands in `[Matrix …]` belongs to the clause that the enclosing subordinate hangs from. Words before a
 * coordination belong to its first clause.
 */
import { spansByValue } from '../text/span.ts';
import { isCoordination, type MarkerRole, type Subordination, subordinations } from './relations.ts';
import { type ClauseTree, isClause, type Link, makeTree, type Marker, type TreeNode } from './tree.ts';

export type Bracketed =
  | { readonly ok: true; readonly words: string[]; readonly tree: ClauseTree }
  | { readonly ok: false; readonly reason: string };

const roles: Readonly<Record<string, MarkerRole>> = { C: 'coordinator', S: 'subordinator', A: 'antecedent' };
const symbolPattern = /[[{]\w*|[\]}|]|(?:\\.|[^\s[\]{}|\\])+/gu;

class Malformed extends Error {}

export function readBrackets(line: string): Bracketed {
  const symbols: string[] = line.match(symbolPattern) ?? [];
  const nodes: TreeNode[] = [];
  const words: string[] = [];
  const owners: number[] = [];
  const markers: Marker[] = [];

  const addWord = (symbol: string, owner: number): void => {
    const [, written, code] = /^((?:\\.|[^\\])+?)(?:\/([CSA]))?$/u.exec(symbol)!;
    const last = markers.at(-1);
    const continues = last?.role === roles[code] && last?.range[1] === words.length && owners.at(-1) === owner;
    if (code)
      markers.push({
        range: [continues ? markers.pop()!.range[0] : words.length, words.length + 1],
        role: roles[code],
      });
    words.push(written.replace(/\\(.)/gu, '$1'));
    owners.push(owner);
  };

  const close = (bracket: string): void => {
    if (symbols.shift() !== bracket) throw new Malformed(`a ${bracket} is missing after “${words.at(-1)}”`);
  };

  const matrixOf = (at: number): number => {
    const { link } = nodes[at];
    if (!link) throw new Malformed('a Matrix stands in no subordinate');
    return link.relation === 'member' ? matrixOf(link.parent) : link.parent;
  };

  const firstClauseOf = (at: number): number =>
    isClause(nodes[at])
      ? at
      : firstClauseOf(nodes.findIndex(({ link }) => link?.parent === at && link.relation === 'member'));

  const readInto = (at: number): void => {
    while (symbols.length > 0 && !/^[\]}|]$/.test(symbols[0])) {
      const symbol = symbols.shift()!;
      const label = symbol.slice(1);
      if (symbol === '[Matrix') {
        readInto(matrixOf(at));
        close(']');
      } else if (symbol[0] === '[') {
        if (!subordinations.includes(label as Subordination)) throw new Malformed(`“${label}” is no subordination`);
        readNode({ parent: at, relation: label as Subordination });
        close(']');
      } else if (symbol[0] === '{') {
        if (!isCoordination(label)) throw new Malformed(`“${label}” is no coordination`);
        if (!isClause(nodes[at])) throw new Malformed('only subordinates can follow a coordination');
        nodes[at] = { coordination: label, link: nodes[at].link };
        do readNode({ parent: at, relation: 'member' });
        while (symbols[0] === '|' && symbols.shift());
        close('}');
      } else if (isClause(nodes[at])) addWord(symbol, at);
      else throw new Malformed('only subordinates can follow a coordination');
    }
  };

  const readNode = (link?: Link): void => {
    const at = nodes.push({ ranges: [], link }) - 1;
    readInto(at);
    if (isClause(nodes[at]) && !owners.includes(at)) {
      throw new Malformed(`a clause has no words of its own, near “${words.at(-1) ?? ''}”`);
    }
  };

  try {
    readNode();
    if (symbols.length > 0) throw new Malformed(`a ${symbols[0]} has no opening, after “${words.at(-1)}”`);
  } catch (error) {
    if (error instanceof Malformed) return { ok: false, reason: error.message };
    throw error;
  }
  for (const [at, ranges] of spansByValue(owners.map(firstClauseOf))) nodes[at] = { ...nodes[at], ranges };
  return { ok: true, words, tree: makeTree(nodes, markers) };
}
