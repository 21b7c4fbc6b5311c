import { type GraphKind, graphKinds, isBilexical } from '../../graph/graph.ts';
import { type Context, type Entry, type Format, Losses } from '../format.ts';
import { graphsOf, hasGraph, type NamedGraph } from './graphs.ts';
import { printMrp, readMrp } from './mrp.ts';
import { printPenman } from './penman/print.ts';
import { readPenman } from './penman/read.ts';
import { hasFrames, printSdp, readSdp, sdpHeading } from './sdp.ts';

type Print = (entry: Entry, lose: (what: string) => void) => string | undefined;

function* writeRecords(format: string, entries: Iterable<Entry>, { report }: Context, print: Print): Generator<string> {
  const losses = new Losses();
  for (const entry of entries) {
    const lose = (what: string): void => losses.add(what, entry.item.id);
    if (entry.trees.clauses) lose('clause trees');
    if (entry.trees.discourse) lose('discourse trees');
    const record = print(entry, lose);
    if (record) yield record;
    else lose('an item without a graph of its kind, which is left out');
  }
  losses.report(format, report);
}

/** The one graph that a format with a graph for each sentence takes. A layer's graph stands for the imported ones. */
function onlyGraph(entry: Entry, kind: GraphKind, lose: (what: string) => void): NamedGraph | undefined {
  const graphs = graphsOf(entry, kind).filter(({ graph }) => kind === 'amr' || isBilexical(graph));
  if (graphs.length > 1 && graphs[0].analysis) lose('several graphs of a sentence, so the first is written');
  if (graphs.length > 0 && hasGraph(entry, kind === 'amr' ? 'sdg' : 'amr')) lose('graphs of the other kind');
  return graphs.at(0);
}

const penman: Format = {
  name: 'penman',
  title: 'AMR in PENMAN notation',
  extensions: ['.amr', '.penman', '.jkaln'],
  holds: ['amr'],
  recognise: (head) => head.some((line) => /^(?:\([^\s()/]+\s*\/\s*[^\s()]|#\s*::(?:snt|tok)\s)/i.test(line)),
  read: readPenman,
  write: (entries, context) =>
    writeRecords('penman', entries, context, (entry, lose) => {
      const found = onlyGraph(entry, 'amr', lose);
      if (!found) return undefined;
      const record =
        found.analysis?.format === 'penman' ? found.analysis.source : printPenman(found.graph, entry.item.id);
      if (!record) lose('a graph that is not connected');
      return record && `${record}\n\n`;
    }),
};

const sdp: Format = {
  name: 'sdp',
  title: 'Semantic dependencies (SemEval 2015)',
  extensions: ['.sdp'],
  holds: ['sdg'],
  recognise: (head) => head.some((line) => sdpHeading.test(line) || /^1(?:\t[^\t]+){3}\t[+-]\t[+-](?:\t|$)/.test(line)),
  read: readSdp,
  *write(entries, context) {
    yield '#SDP 2015\n';
    yield* writeRecords('sdp', entries, context, (entry, lose) => {
      const found = onlyGraph(entry, 'sdg', lose);
      if (!found || found.graph.tokens.length === 0) return undefined;
      const { graph, analysis } = found;
      const unchanged = analysis?.format === 'sdp' && analysis.source[0] === '#' && hasFrames(analysis.source);
      return `${unchanged ? analysis.source : printSdp(graph, entry.item.id, lose)}\n\n`;
    });
  },
};

const mrp: Format = {
  name: 'mrp',
  title: 'MRP graphs (CoNLL 2019)',
  extensions: ['.mrp'],
  holds: graphKinds,
  choices: [
    {
      name: 'framework',
      title: 'the graphs to read from an MRP file',
      values: ['all', 'amr', 'dm', 'psd', 'pas', 'eds', 'ucca', 'ptg', 'drg'],
    },
  ],
  recognise: (head) => head.slice(0, 3).some((line) => line[0] === '{' && /"(?:framework|flavor)"\s*:/.test(line)),
  read: readMrp,
  write: (entries, context) =>
    writeRecords('mrp', entries, context, (entry) => {
      const graphs = graphKinds.toReversed().flatMap((kind) => graphsOf(entry, kind));
      const replaced = new Set(graphs.flatMap(({ graph, analysis }) => (analysis ? [] : graph.framework)));
      const records = graphs
        .filter(({ graph, analysis }) => !analysis || !replaced.has(graph.framework))
        .map(({ graph, analysis }) => (analysis?.format === 'mrp' ? analysis.source : printMrp(graph, entry.item.id)));
      return records.map((record) => `${record}\n`).join('');
    }),
};

export const graphFormats: readonly Format[] = [penman, sdp, mrp];
