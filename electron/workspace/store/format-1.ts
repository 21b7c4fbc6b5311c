/**
 * Reads the logs of format 1 as format 2, in memory. They are never rewritten, so there is no migration to cut short,
 * a read-only folder opens, and a copy that an earlier Clauseworks has gone on writing still merges.
 */
import { graphOfAnalysis, holdsGraph } from '../../../core/formats/graph/graphs.ts';
import { baseNameOf } from '../../../core/formats/source.ts';
import type { Graph } from '../../../core/graph/graph.ts';
import { byFramework } from '../../../core/project/frameworks.ts';
import { keyOf } from '../../../core/project/item-revision.ts';
import { defaultLayer, kindOfLayer, layerKey, type LayerName } from '../../../core/project/layer.ts';
import type { Revision } from '../../../core/project/revision.ts';
import { isDone } from '../../../core/project/status.ts';
import { checked, type Task, taskOfGraph } from '../../../core/project/tasks.ts';
import { groupBy } from '../../../core/team/group.ts';
import type { Analysis, Item } from '../../../core/text/item.ts';
import { digest } from './ids.ts';
import type { Items } from './items.ts';
import type { Stored } from './layer.ts';
import type { Place } from './log.ts';

/** A graph that was imported as an analysis, under the name of its file. */
export interface FileGraph {
  readonly version: string;
  readonly task: Task;
  readonly name: string;
}

const someGraph = {} as Graph;
const noItem: Item = { id: '', kind: 'sentence', text: '', tokens: [] };

/** The task of the graph that an analysis holds, if it holds one. The source is asked for only where it is needed. */
export function graphTaskIn(head: Omit<Analysis, 'source'>, source: () => string): Task | undefined {
  if (head.kind !== 'ud' && head.kind !== 'sdg') return head.kind === 'amr' ? 'amr' : undefined;
  const named = /\(([^()]+)\)$/.exec(head.name)?.[1];
  if (named && head.format !== 'conllu') return taskOfGraph({ framework: named });
  const analysis = { ...head, source: source() };
  if (!holdsGraph(analysis, 'sdg')) return undefined;
  const graph = head.kind === 'ud' ? { framework: 'ud' } : graphOfAnalysis(analysis, noItem);
  return graph && taskOfGraph(graph);
}

/** A row that fills DEPS, as JSON has it. */
const enhancedRow = /\\n\d+(?:\\t[^\\]*){7}\\t\d+:[^\\\s]+\\t[^\\\s"]/;

/** The same for a line of a log. Parsing every UD parse would slow opening, and the first row nearly always tells. */
export function graphTaskInLine(head: Omit<Analysis, 'source'>, bytes: Buffer): Task | undefined {
  if (head.kind === 'ud' && head.format === 'conllu' && enhancedRow.test(bytes.toString('latin1'))) return 'sdg:ud';
  return graphTaskIn(head, () => (JSON.parse(bytes.toString()) as Analysis).source);
}

const isGold = (name: string): boolean => /(?<![a-z])gold(?![a-z])/i.test(name);

/**
 * The layer of each file's graphs, as an import would choose it: the usual one, unless that has graphs of the same
 * sentences. Format 1 knew gold by the file's name, so those files yield to the others.
 */
export function layersOfFiles<G extends FileGraph>(
  graphs: readonly G[],
  isTaken: (name: string) => boolean,
): [LayerName, G][] {
  /** The keys of the items that have a graph, by layer and task. */
  const filled = new Map<string, Set<string>>();
  const files = [...groupBy(graphs, ({ task, name }) => `${task} ${name}`).values()];
  return files
    .sort((a, b) => +isGold(a[0].name) - +isGold(b[0].name))
    .flatMap((file) => {
      const stem = baseNameOf(file[0].name.replace(/ \([^()]+\)$/, ''));
      const slot = (layer: string): string => `${layerKey(layer)} ${file[0].task}`;
      // A file that was imported again replaced its own graphs.
      const latest = new Map<string, G>();
      for (const graph of file) latest.set(keyOf(graph.version), graph);
      const isFree = (layer: string): boolean => {
        const held = filled.get(slot(layer));
        return !isTaken(layer) && (!held || [...latest.keys()].every((key) => !held.has(key)));
      };
      let name = [defaultLayer, ...(isGold(stem) ? ['gold'] : []), stem].find(isFree);
      for (let copy = 2; name === undefined; copy++) name = [`${stem}-${copy}`].find(isFree);
      const layer = { name, kind: kindOfLayer(name) };
      const held = filled.get(slot(name)) ?? new Set();
      for (const key of latest.keys()) held.add(key);
      filled.set(slot(name), held);
      return [...latest.values()].map((graph): [LayerName, G] => [layer, graph]);
    });
}

/** A file's graphs come one after another, and share an id. */
let lastFile = { name: '', id: digest('', 16) };

/** The id is the same in every copy of the project, and in a package made from it. */
export function graphRevision({ version, task, name }: FileGraph, layer: LayerName, tree: Graph | null): Revision {
  const status = layer.kind === 'gold' ? 'accepted' : 'suggested';
  if (lastFile.name !== name) lastFile = { name, id: digest(name, 16) };
  return { item: '', task, id: lastFile.id, parents: [], status, textVersion: version, tree };
}

interface TreeLine {
  readonly layer: LayerName;
  readonly installation: string;
  /** Without its tree, unless it is an SDG. */
  readonly revision: Revision;
  readonly place: Place;
}

export interface Upgraded {
  readonly layer: LayerName;
  /** Undefined if the project lacks the item. */
  readonly revision?: Revision;
  readonly stored: Stored;
}

const asUnfinished = (revision: Revision): Revision => ({
  ...revision,
  detail: { ...revision.detail, unfinished: true },
});

/** Collects the lines of format 1 while a project is read, since what each means depends on the others. */
export class Format1 {
  readonly #items: Items;
  #graphs: (FileGraph & { readonly place: Place })[] = [];
  #trees: TreeLine[] = [];

  constructor(items: Items) {
    this.#items = items;
  }

  addGraph(graph: FileGraph & { readonly place: Place }): void {
    this.#graphs.push(graph);
  }

  addTree(line: TreeLine): void {
    this.#trees.push(line);
  }

  /** Where merged copies gave one id to several texts, the tree goes to the first that it fits. */
  #versionOf({ revision: { item, task }, installation, place }: TreeLine): string | undefined {
    const versions = this.#items.versionsInFormat1(item, installation);
    const tree = versions.length > 1 && place.log.read<Revision>(place).tree;
    return (tree && versions.find((version) => !checked(task, tree, this.#items.at(version)!).fault)) || versions.at(0);
  }

  *#upgradeTrees(lines: readonly TreeLine[]): Generator<Upgraded> {
    const { layer } = lines[0];
    // Files that know statuses have said which of their trees are done.
    const mixed = lines.some(({ revision }) => revision.author === undefined && isDone(revision.status));
    const graphs: (Revision & { place: Place })[] = [];
    for (const line of lines) {
      const { place, revision } = line;
      const textVersion = this.#versionOf(line);
      if (textVersion === undefined) yield { layer, stored: place };
      else if (revision.task === 'sdg') graphs.push({ ...revision, textVersion, place });
      else if (mixed && revision.status === 'suggested')
        yield {
          layer,
          revision: asUnfinished({ ...revision, textVersion }),
          stored: { ...place, upgrade: asUnfinished },
        };
      else yield { layer, revision: Object.assign(revision, { textVersion }), stored: place };
    }
    for (const revision of byFramework(graphs, () => []) as typeof graphs) {
      const kept = !!revision.tree;
      const upgrade = (line: Revision): Revision => (kept ? line : { ...line, tree: null });
      yield { layer, revision, stored: { ...revision.place, upgrade } };
    }
  }

  #upgradeGraph(graph: FileGraph, layer: LayerName, analysis: Analysis): Revision {
    return graphRevision(graph, layer, graphOfAnalysis(analysis, this.#items.at(graph.version)!) ?? null);
  }

  /** Gives what has been collected, once. */
  *upgraded(): Generator<Upgraded> {
    const layers = groupBy(this.#trees, ({ layer }) => layerKey(layer.name));
    const hasGraphs = (name: string): boolean =>
      !!layers
        .get(layerKey(name))
        ?.some(({ layer, revision }) => layer.kind === 'person' || revision.task === 'amr' || revision.task === 'sdg');
    const taken = new Set([...layers.keys()].filter(hasGraphs));
    for (const [layer, graph] of layersOfFiles(this.#graphs, (name) => taken.has(layerKey(name)))) {
      const { log, offset, length } = graph.place;
      const upgrade = this.#upgradeGraph.bind(this, graph, layer);
      yield { layer, revision: graphRevision(graph, layer, someGraph), stored: { log, offset, length, upgrade } };
    }
    for (const lines of layers.values()) yield* this.#upgradeTrees(lines);
    this.#graphs = [];
    this.#trees = [];
  }
}
