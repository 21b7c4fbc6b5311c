/**
 * The keys that turn a suggested clause tree into the gold one, for an annotator who knows it and makes no slip.
 * A best-first search tries the editor's own commands: on the clauses, then on their links, then on the markers.
 * What it finds is a way that works, which need not be the shortest. Shift or Ctrl with a key counts as one key.
 */
import { boundariesOf, type ClauseTree, clausesOf, headClause, membersOf, relationOf } from '../../core/hca/tree.ts';
import { rulesOf } from '../../core/project/tasks.ts';
import type { Item } from '../../core/text/item.ts';
import type { HeadlessEditor, Place } from './headless-editor.ts';

type Keys = readonly string[];

/** A place, and the commands that lead to it. */
interface Way extends Place {
  readonly keys: Keys;
}

const times = (count: number, id: string): Keys => new Array(Math.max(0, count)).fill(id);
const spelt = (value: unknown) => JSON.stringify(value);
const lacking = <T>(these: readonly T[], those: readonly T[]) => these.filter((one) => !those.includes(one));
const differing = <T>(these: readonly T[], those: readonly T[]) => [...lacking(these, those), ...lacking(those, these)];

const motions = 'word-next word-previous gap-next gap-previous word-first word-last node-next node-previous'.split(' ');

/** The shortest way to each token and to each coordination, nearest first. */
function waysFrom(editor: HeadlessEditor, start: Place) {
  const ways = new Map<string, Way>([[`${start.cursor} ${start.node}`, { ...start, keys: [] }]]);
  for (const way of ways.values()) {
    for (const id of motions) {
      const next = editor.press(way, [id]);
      const name = `${next.cursor} ${next.node}`;
      if (!ways.has(name)) ways.set(name, { ...next, keys: [...way.keys, id] });
    }
  }
  return [...ways.values()];
}

/** The keys that choose each node, once a head is being picked. */
function picks({ nodes }: ClauseTree) {
  const steps = [...nodes.keys()].map((at) => times(Math.ceil(at / 2), at % 2 === 1 ? 'node-next' : 'node-previous'));
  const digits = clausesOf({ nodes })
    .slice(0, 9)
    .map((_, at) => [`hint-${at + 1}`]);
  return { steps, chosen: [...digits, ...steps.map((keys) => [...keys, 'pick'])] };
}

interface Stage {
  /** What a tree says at this stage. It is done when that is what the gold says. */
  facts(tree: ClauseTree): string[];
  /** Edits worth trying, each with the place to make it from. */
  edits(tree: ClauseTree, gold: ClauseTree, ways: readonly Way[], hints: readonly number[]): [Way, Keys][];
}

const atToken = (ways: readonly Way[], token: number) =>
  ways.find(({ tree, cursor, node }) => cursor === token && 'ranges' in tree.nodes[node])!;
const atNodes = (ways: readonly Way[]) =>
  [...ways[0].tree.nodes.keys()].flatMap((at) => ways.find(({ node }) => node === at) ?? []);

/** Selects some words from either end, and runs a command. */
const onWords = (ways: readonly Way[], [start, end]: readonly number[], id: string): [Way, Keys][] => [
  [atToken(ways, start), [...times(end - start - 1, 'extend-next'), id]],
  [atToken(ways, end - 1), [...times(end - start - 1, 'extend-previous'), id]],
];

const clauses: Stage = {
  facts: (tree) => [
    ...boundariesOf(tree).map(String),
    ...clausesOf(tree).flatMap(({ ranges }) => ranges.slice(1).map(([start]) => `${start} resumes ${ranges[0][0]}`)),
  ],
  edits(tree, gold, ways, hints) {
    const wrong = differing(boundariesOf(tree), boundariesOf(gold));
    const nudges = [1, 2, 3].flatMap((count) => [times(count, 'boundary-left'), times(count, 'boundary-right')]);
    const merges = picks(tree).chosen.map((keys) => ['merge-with', ...keys]);
    const interrupted = clausesOf(gold).filter(({ ranges }) => ranges.length > 1);
    const inserts = interrupted.flatMap(({ ranges }) => ranges.slice(1).map(([start], at) => [ranges[at][1], start]));
    const resumed = clausesOf(tree).flatMap(({ ranges }) => ranges.slice(1).map(([start]) => start));
    const atClauses = [['merge'], ...nudges, ...(inserts.length > 0 ? merges : [])];
    return [
      ...[...wrong, ...resumed].map((gap): [Way, Keys] => [atToken(ways, gap), ['split']]),
      ...hints.flatMap((gap, at): [Way, Keys][] => (wrong.includes(gap) ? [[ways[0], [`hint-${at + 1}`]]] : [])),
      ...atNodes(ways).flatMap((way) => atClauses.map((keys): [Way, Keys] => [way, keys])),
      ...inserts.flatMap((range) => onWords(ways, range, 'lift')),
      ...clausesOf(tree).flatMap(({ ranges }) =>
        ranges.length > 1 ? ranges.flatMap((range) => onWords(ways, range, 'lift')) : [],
      ),
    ];
  },
};

/** A coordination goes by the first clauses of its first two members. */
const nameIn = (tree: ClauseTree, node: number) =>
  'ranges' in tree.nodes[node]
    ? `${node}`
    : membersOf(tree, node)
        .slice(0, 2)
        .map((member) => headClause(tree, member))
        .join('+');

const links: Stage = {
  facts: (tree) =>
    tree.nodes.flatMap(({ link }, at) => {
      const name = nameIn(tree, at);
      return link ? [`${name} under ${nameIn(tree, link.parent)}`, `${name} is ${relationOf(tree, at)}`] : [];
    }),
  edits(tree, gold, ways) {
    const relations = new Set(gold.nodes.flatMap((_, at) => relationOf(gold, at) ?? []));
    const labels = [...relations].map((relation) => `label-${relation}`);
    const { steps, chosen } = picks(tree);
    const heads = [...chosen, ...steps.flatMap((keys) => labels.map((label) => [...keys, label]))];
    const all = [
      ...[...labels, 'swap', 'group', 'ungroup', 'detach'].map((id) => [id]),
      ...heads.map((keys) => ['reattach', ...keys]),
    ];
    return atNodes(ways).flatMap((way) => all.map((keys): [Way, Keys] => [way, keys]));
  },
};

const markers: Stage = {
  facts: (tree) => tree.markers.map(({ range, role }) => `${range} ${role}`),
  edits: (tree, gold, ways) => [
    ...gold.markers.flatMap(({ range, role }) => onWords(ways, range, `mark-${role}`)),
    ...tree.markers.flatMap(({ range }) => onWords(ways, [range[0], range[0] + 1], 'unmark')),
  ],
};

const stages = { clauses, links, markers };
export type KeysByStage = Record<keyof typeof stages, Keys>;

/** How many keys a wrong fact is taken to be worth, and how many trees a stage may look at. */
const weight = 8;
const patience = 60;

function search(editor: HeadlessEditor, start: Place, gold: ClauseTree, stage: Stage): Way | undefined {
  const wanted = stage.facts(gold);
  const judged = (way: Way) => ({ way, faults: differing(stage.facts(way.tree), wanted).length });
  const open = [judged({ ...start, keys: [] })];
  const seen = new Set<string>();
  const cost = ({ way, faults }: (typeof open)[number]) => way.keys.length + weight * faults;
  while (open.length > 0 && seen.size < patience) {
    const { way, faults } = open.sort((a, b) => cost(b) - cost(a)).pop()!;
    if (faults === 0) return way;
    if (seen.has(spelt(way.tree))) continue;
    seen.add(spelt(way.tree));
    for (const [from, keys] of stage.edits(way.tree, gold, waysFrom(editor, way), editor.hints())) {
      const next = editor.press(from, keys);
      if (next.tree !== way.tree) open.push(judged({ ...next, keys: [...way.keys, ...from.keys, ...keys] }));
    }
  }
  return undefined;
}

/** Undefined if the search finds no way. A way that it finds is played again from the start, as a check. */
export function keysToGold(editor: HeadlessEditor, item: Item, suggested: ClauseTree, gold: ClauseTree) {
  const keys = {} as KeysByStage;
  let place = editor.open(item, suggested);
  for (const [name, stage] of Object.entries(stages)) {
    const way = search(editor, place, gold, stage);
    if (!way) return undefined;
    keys[name] = way.keys;
    place = way;
  }
  const { tree } = editor.press(editor.open(item, suggested), Object.values(keys).flat());
  if (!rulesOf('clauses').same(tree, gold)) throw new Error(`${item.id}: the keys do not lead to the gold tree`);
  return keys;
}
