import { type GraphKind, graphKinds, isBilexical } from '../../graph/graph.ts';
import { writer } from '../account.ts';
import type { Entry, Format, Lose } from '../format.ts';
import { graphAsRead, sourcesIn } from './as-read.ts';
import { graphsOf, type NamedGraph } from './graphs.ts';
import { readMrp } from './mrp.ts';
import { printMrp } from './mrp-print.ts';
import { printPenman } from './penman/print.ts';
import { readPenman } from './penman/read.ts';
import { loseOtherGraphs, loseRepairs } from './rows.ts';
import { hasFrames, idOfSdp, printSdp, readSdp, sdpHeading } from './sdp.ts';
import { sectionOpenedBy } from './umr/block.ts';
import { readUmr } from './umr/read.ts';
import { umrPrinter } from './umr/write.ts';

const cannotHold = 'an item without a graph of its kind';
const ignore: Lose = () => {};

/** The one graph that a format with a graph for each sentence takes. */
function onlyGraph(entry: Entry, kind: GraphKind, lose: Lose): NamedGraph | undefined {
  const graphs = graphsOf(entry, kind);
  const found = graphs.find(({ graph }) => kind === 'amr' || isBilexical(graph));
  if (found) loseOtherGraphs(graphs, found, lose);
  return found;
}

function penmanRecord(entry: Entry, lose: Lose): string | undefined {
  const found = onlyGraph(entry, 'amr', lose);
  if (!found) return undefined;
  const { id } = entry.item;
  if (found.graph.framework === 'umr') lose('UMR graphs but as AMR, with their roles not renamed');
  const record = graphAsRead(entry, 'penman', found, (graph) => printPenman(graph, id)) ?? printPenman(found.graph, id);
  if (!record) lose('a graph that is not connected');
  return record && `${record}\n\n`;
}

function sdpRecord(entry: Entry, lose: Lose): string | undefined {
  const found = onlyGraph(entry, 'sdg', lose);
  if (!found || found.graph.tokens.length === 0) return undefined;
  loseRepairs(found.graph, lose);
  const read = graphAsRead(entry, 'sdp', found, (graph) => printSdp(graph, '', ignore));
  if (read && idOfSdp(read) && hasFrames(read)) return `${read}\n\n`;
  const id = idOfSdp(sourcesIn(entry, 'sdp').at(0) ?? '') ?? entry.item.id;
  return `${printSdp(found.graph, id, lose)}\n\n`;
}

/** A layer's graph stands for the imported ones of its framework. */
function mrpRecords(entry: Entry, lose: Lose): string | undefined {
  const graphs = graphKinds.toReversed().flatMap((kind) => graphsOf(entry, kind));
  const replaced = new Set(graphs.flatMap(({ graph, analysis }) => (analysis ? [] : graph.framework)));
  const sources = sourcesIn(entry, 'mrp');
  const frameworks = sources.map((text) => /"framework"\s*:\s*"([^"]*)"/.exec(text)?.[1].toLowerCase());
  const place = ({ graph }: NamedGraph): number => [...frameworks, graph.framework].indexOf(graph.framework);
  return (
    graphs
      .filter(({ graph, analysis }) => !analysis || !replaced.has(graph.framework))
      .sort((a, b) => place(a) - place(b))
      .map((found) => {
        loseRepairs(found.graph, lose);
        const read = graphAsRead(entry, 'mrp', found, (graph) => printMrp(graph, '', [], ignore));
        return `${read ?? printMrp(found.graph, entry.item.id, sources, lose)}\n`;
      })
      .join('') || undefined
  );
}

/** After its concept a graph has a role or ends, unlike the sentence `(he/she) left.` */
const opensGraph = /^\([^\s()/]+\s*\/\s*(?:"|[^\s()]+(?:\s+:|\s*$|\s*\)+\s*(?:$|[#(:])|:\S+ ?\())/;

const penman: Format = {
  name: 'penman',
  title: 'AMR in PENMAN notation',
  extensions: ['.amr', '.penman', '.jkaln'],
  holds: ['amr'],
  recognise: (head) => head.some((line) => opensGraph.test(line) || /^#\s*::(?:snt|tok)\s/i.test(line)),
  read: readPenman,
  write: writer(
    { format: 'penman', keeps: ['ids', 'tokens', 'the spacing of the text', 'AMR graphs'], cannotHold },
    () => penmanRecord,
  ),
};

const umr: Format = {
  name: 'umr',
  title: 'Uniform Meaning Representation',
  extensions: ['.umr'],
  holds: ['amr'],
  recognise: (head) => head.some((line) => sectionOpenedBy(line) === 'graph'),
  read: readUmr,
  write: writer(
    { format: 'umr', keeps: ['AMR graphs', 'the documents of sentences'], cannotHold: 'an item that is no sentence' },
    umrPrinter,
  ),
};

const sdp: Format = {
  name: 'sdp',
  title: 'Semantic dependencies (SemEval 2015)',
  extensions: ['.sdp'],
  holds: ['sdg'],
  recognise: (head) => head.some((line) => sdpHeading.test(line) || /^1(?:\t[^\t]+){3}\t[+-]\t[+-](?:\t|$)/.test(line)),
  read: readSdp,
  write: writer(
    { format: 'sdp', keeps: ['ids', 'tokens', 'semantic dependency graphs'], cannotHold, heading: '#SDP 2015\n' },
    () => sdpRecord,
  ),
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
      onReading: true,
    },
  ],
  recognise: (head) => head.slice(0, 3).some((line) => line[0] === '{' && /"(?:framework|flavor)"\s*:/.test(line)),
  read: readMrp,
  write: writer(
    {
      format: 'mrp',
      keeps: ['ids', 'the spacing of the text', 'AMR graphs', 'semantic dependency graphs'],
      cannotHold,
    },
    () => mrpRecords,
  ),
};

export const graphFormats: readonly Format[] = [umr, penman, sdp, mrp];
