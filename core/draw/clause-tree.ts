/**
 * Lays out a clause tree, top down: clauses are cards, coordinations are pills, and a subordination
 * is a labelled arrow from the matrix. Figures are keyed `node:N` and `link:N` (the link above node N).
 */
import { flextree } from 'd3-flextree';
import { type Conventions, isUnfinished } from '../hca/checks.ts';
import { childrenOf, type Clause, type ClauseTree, isClause, nameOf, rootsOf } from '../hca/tree.ts';
import { type Item, textOf } from '../text/item.ts';
import { covers } from '../text/span.ts';
import {
  type ClauseMarks,
  missedBox,
  type MissedLink,
  missedLinkFigures,
  missedWidth,
  noMarks,
} from './clause-marks.ts';
import { clausePaint, tintPaint } from './palette.ts';
import { type Figure, type Point, type Run, type Scene, type Shape, textWidth } from './scene.ts';

const font = 13;
const labelFont = 11.5;
const lineHeight = 18;
const padding = { x: 10, y: 7 };
const numberWidth = 28;
const gap = { x: 14, y: 44 };
const margin = 12;
const usualLines = 5;
const widestText = 320;
const ellipsis = { run: { text: '…' }, spaced: true };

interface Card {
  readonly node: number;
  readonly width: number;
  readonly height: number;
  readonly lines: readonly Run[][];
  readonly children: Card[];
}

const widthOf = (runs: readonly Run[]): number =>
  runs.reduce((sum, run) => sum + textWidth(run.text, font, run.bold), 0);

interface Word {
  readonly run: Run;
  readonly spaced: boolean;
}

/** Connectives are bold and antecedents underlined. An ellipsis is a gap in the clause, so no word is left out. */
function wordsIn(item: Item, tree: ClauseTree, clause: Clause): Word[] {
  return clause.ranges.flatMap(([start, end], piece) => {
    const words: Word[] = piece > 0 ? [ellipsis] : [];
    for (let at = start; at < end; at++) {
      const role = tree.markers.find((marker) => covers([marker.range], at))?.role;
      const look = { bold: !!role && role !== 'antecedent', underline: role === 'antecedent' };
      const spaced = at === start || item.tokens[at - 1][1] < item.tokens[at][0];
      const pieces = item.text.slice(...item.tokens[at]).match(/.{1,26}/gsu) ?? [];
      words.push(...pieces.map((text, piece) => ({ run: { text, ...look }, spaced: spaced && piece === 0 })));
    }
    return words;
  });
}

const runsOf = (line: readonly Word[]): Run[] =>
  joinPlainRuns(line.flatMap(({ run, spaced }, at) => (spaced && at > 0 ? [{ text: ' ' }, run] : [run])));

/** A lone mark of punctuation never opens a line. */
function wrap(words: readonly Word[], width: number): Run[][] {
  const lines: Word[][] = [];
  let taken = 0;
  for (const word of words) {
    const line = lines.at(-1);
    const clings = word.spaced
      ? /^\p{P}+$/u.test(word.run.text) && /[^\p{P}]/u.test(line?.at(-1)?.run.text ?? '')
      : !/\p{L}{2}|\p{Lo}|.{8}/u.test(word.run.text);
    const own = widthOf([word.run]);
    taken += own + (word.spaced ? textWidth(' ', font) : 0);
    if (line && (clings || taken <= width)) line.push(word);
    else {
      lines.push([word]);
      taken = own;
    }
  }
  return lines.map(runsOf);
}

function joinPlainRuns(runs: readonly Run[]): Run[] {
  const plain = (run: Run | undefined): boolean => !!run && !run.bold && !run.underline;
  const joined: Run[] = [];
  for (const run of runs)
    joined.push(plain(run) && plain(joined.at(-1)) ? { text: joined.pop()!.text + run.text } : run);
  return joined;
}

/** Missed links are numbered on from the tree's last node. */
function missedUnder({ nodes }: ClauseTree, { missed }: ClauseMarks, node?: number): number[] {
  return missed.flatMap(({ parent }, at) => (parent === node ? nodes.length + at : []));
}

function cardOf(item: Item, tree: ClauseTree, node: number, textRoom: number, marks: ClauseMarks): Card {
  const found = tree.nodes.at(node);
  const below = [...(found ? childrenOf(tree, node) : []), ...missedUnder(tree, marks, node)];
  const children = below.map((child) => cardOf(item, tree, child, textRoom, marks));
  if (!found)
    return { node, lines: [], children, width: missedWidth(marks.missed[node - tree.nodes.length].text), height: 24 };
  if (!isClause(found)) {
    const lines = [[{ text: found.label ?? found.coordination, bold: true }]];
    return { node, lines, children, width: Math.max(56, widthOf(lines[0]) + 28), height: 28 };
  }
  const words = wordsIn(item, tree, found);
  // A long clause grows sideways before it grows tall.
  const lines = wrap(words, Math.max(textRoom, Math.min(widestText, widthOf(runsOf(words)) / usualLines)));
  const width = Math.max(96, Math.max(...lines.map(widthOf)) + numberWidth + 2 * padding.x);
  return { node, lines, children, width, height: lines.length * lineHeight + 2 * padding.y };
}

function cardFigure(item: Item, tree: ClauseTree, { node, width, height, lines }: Card, [centre, y]: Point): Figure {
  const found = tree.nodes[node];
  const x = centre - width / 2;
  if (!isClause(found)) {
    const shapes: Shape[] = [
      { type: 'box', x, y, width, height, radius: height / 2, fill: 'raised', stroke: 'line' },
      { type: 'label', x: centre, y: y + height / 2, runs: lines[0], size: font, anchor: 'middle' },
    ];
    return { key: `node:${node}`, title: nameOf(tree, node), shapes };
  }
  const rowY = (row: number): number => y + padding.y + (row + 0.5) * lineHeight;
  const dotted = !found.link && rootsOf(tree)[0] !== node;
  const shapes: Shape[] = [
    { type: 'box', x, y, width, height, radius: 6, fill: tintPaint(node), stroke: clausePaint(node), dotted },
    {
      type: 'label',
      x: x + padding.x - 2,
      y: rowY(0),
      runs: [{ text: nameOf(tree, node), bold: true }],
      size: 11,
      fill: clausePaint(node),
    },
    ...lines.map((runs, row): Shape => ({
      type: 'label',
      x: x + padding.x + numberWidth - 2,
      y: rowY(row),
      runs,
      size: font,
    })),
  ];
  return { key: `node:${node}`, title: textOf(item, found.ranges), shapes };
}

function linkFigures(
  tree: ClauseTree,
  node: number,
  points: readonly Point[],
  wrong: boolean,
  conventions?: Conventions,
): [line: Figure, label: Figure] {
  const link = tree.nodes[node].link!;
  const relation = link.label ?? link.relation;
  const member = link.relation === 'member';
  const to = points.at(-1)!;
  const strokeWidth = member ? 2.2 : wrong ? 1.6 : 1.2;
  const line: Shape = { type: 'line', points, arrow: !member, stroke: wrong ? 'danger' : 'line', strokeWidth };
  const [y, width] = [to[1] - 19, textWidth(relation, labelFont, true) + 8];
  const label: Shape[] = [
    { type: 'box', x: to[0] - width / 2, y: y - 8, width, height: 16, radius: 3, fill: 'surface' },
    {
      type: 'label',
      x: to[0],
      y,
      runs: [{ text: relation, bold: true }],
      size: labelFont,
      anchor: 'middle',
      fill: wrong || (conventions && isUnfinished(link, conventions)) ? 'danger' : 'ink',
    },
  ];
  return [
    { shapes: [line] },
    member ? { shapes: [] } : { key: `link:${node}`, title: `${nameOf(tree, node)}: ${relation}`, shapes: label },
  ];
}

/** Given a project's conventions, it marks the labels that are unfinished by them. */
export function drawClauseTree(item: Item, tree: ClauseTree, conventions?: Conventions, marks = noMarks): Scene {
  // Narrower cards keep a broad tree within the width of a screen.
  const leaves = tree.nodes.length - new Set(tree.nodes.flatMap((node) => node.link?.parent ?? [])).size;
  const textRoom = Math.max(96, Math.min(250, 1000 / leaves - numberWidth - 2 * padding.x - gap.x));
  const roots = [...rootsOf(tree), ...missedUnder(tree, marks)];
  const children = roots.map((root) => cardOf(item, tree, root, textRoom, marks));
  const missedAt = (node: number): MissedLink | undefined => marks.missed[node - tree.nodes.length];
  /** How far from a link the label that it should have begins. */
  const aside = (node: number): number => {
    const link = tree.nodes[node].link;
    return !link || link.relation === 'member' ? 6 : textWidth(link.label ?? link.relation, labelFont, true) / 2 + 6;
  };
  const room = ({ node, width }: Card): number => {
    const expected = marks.wrong.get(node);
    const label = missedAt(node)?.label ?? tree.nodes[node]?.link?.label ?? '';
    return Math.max(
      width,
      96,
      textWidth(label, labelFont, true),
      expected ? 2 * (aside(node) + missedWidth(expected)) : 0,
    );
  };
  const layout = flextree<Card>({
    nodeSize: ({ data }) => [room(data) + gap.x, data.node < 0 ? 0 : data.height + gap.y],
  });
  const top = layout(layout.hierarchy({ node: -1, width: 0, height: 0, lines: [], children }));
  const placed = top.descendants().slice(1);
  const left = Math.min(...placed.map(({ x, data }) => x - room(data) / 2)) - margin;
  const at = ({ x, y }: { x: number; y: number }, down = 0): Point => [x - left, y + margin + down];
  // Red lines come last, since they share their first stretch with others.
  const linked = placed
    .filter(({ depth }) => depth > 1)
    .sort((a, b) => +marks.wrong.has(a.data.node) - +marks.wrong.has(b.data.node));
  const links = linked.map((card) => {
    const [from, to] = [at(card.parent!, card.parent!.data.height), at(card)];
    const missed = missedAt(card.data.node);
    // A missed link leaves beside the others, so that its dots show.
    const [x, bend] =
      missed && card.parent!.children!.length > 1 ? [from[0] + 10, from[1] + 7] : [from[0], from[1] + 12];
    const points: Point[] = [[x, from[1]], [x, bend], [to[0], bend], to];
    if (missed) return missedLinkFigures(missed, points);
    return linkFigures(tree, card.data.node, points, marks.wrong.has(card.data.node), conventions);
  });
  const expected = linked.flatMap((card): Figure[] => {
    const [label, [x, y]] = [marks.wrong.get(card.data.node), at(card)];
    if (!label) return [];
    return [
      {
        title: `Missed: ${label}`,
        shapes: missedBox(label, [x + aside(card.data.node) + missedWidth(label) / 2, y - 27], 16),
      },
    ];
  });
  const cards = placed.map((card): Figure => {
    const missed = missedAt(card.data.node);
    return missed
      ? { shapes: missedBox(missed.text, at(card), card.data.height) }
      : cardFigure(item, tree, card.data, at(card));
  });
  return {
    width: Math.max(...placed.map(({ x, data }) => x + room(data) / 2)) - left + margin,
    height: Math.max(...placed.map(({ y, data }) => y + data.height)) + 2 * margin,
    figures: [
      ...links.map(([line]) => line),
      ...links.map(([, label]) => label).filter(({ shapes }) => shapes.length > 0),
      ...expected,
      ...cards,
    ],
  };
}
