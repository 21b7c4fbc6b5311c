// The accuracy of the aligner, what unattended repair does to Smatch, and the time that a sentence takes on screen.
import { pictureOf } from '../../core/draw/graph/picture.ts';
import { drawPicture } from '../../core/draw/graph/views.ts';
import { placeGraph } from '../../core/graph/placement.ts';
import { findingsOf } from '../../core/graph/repair/repair.ts';
import { hasCorpora } from '../support/data.ts';
import {
  alignerAccuracy,
  bio,
  leamr,
  littlePrince,
  littlePrinceSdg,
  parserOutput,
  type Sentence,
} from '../support/graph/corpora.ts';
import { asTheyAre, repairEffect, seeded, withLostEdges } from '../support/graph/faults.ts';
import { figure, ms, percentile, skipped, timed } from './harness.ts';

function alignment(name: string, sentences: Sentence[]) {
  const { percent, baseline, nodes, sentences: count } = alignerAccuracy(sentences);
  const value = `${percent.toFixed(1)}% of ${nodes} nodes in ${count} sentences`;
  figure(`nodes in the right clause, ${name}`, value, { text: '90%', met: percent >= 90 });
  figure('  putting every node in the longest clause', `${baseline.toFixed(1)}%`);
}

function repair(name: string, sentences: Sentence[], faulty = seeded(sentences)) {
  const gold = repairEffect(asTheyAre(sentences));
  figure(`repair of gold graphs, ${name}`, `F1 ${gold.after.toFixed(2)}, ${gold.changed} of ${gold.graphs} changed`, {
    text: '99.5',
    met: gold.after >= 99.5,
  });
  for (const all of [false, true]) {
    const { before, after, better, worse, graphs } = repairEffect(faulty, all);
    const value = `${before.toFixed(2)} to ${after.toFixed(2)}; of ${graphs}, ${better} better and ${worse} worse`;
    figure(
      `  with a seeded fault${all ? ', --all' : ''}`,
      value,
      all ? undefined : { text: 'better', met: after > before },
    );
  }
}

function proposals(sentences: Sentence[]) {
  const findings = sentences.flatMap(({ graph, ...clauses }) => findingsOf(graph, clauses));
  const count = (wanted) => findings.filter(wanted).length;
  figure(
    `${findings.length} relations in ${sentences.length} graphs of a parser`,
    `${count((own) => own.agrees)} agree, ${count((own) => own.proposal)} proposals, ${count((own) => own.proposal?.safe)} safe`,
  );
}

async function drawing(sentences: Sentence[]) {
  const times = { 'placement and checks, in the page': [] as number[], 'layout, in a worker': [] as number[] };
  const [checks, layouts] = Object.values(times);
  for (const { graph, ...clauses } of sentences) {
    let placement;
    checks.push(await timed(() => findingsOf(graph, clauses, (placement = placeGraph(graph, clauses)))));
    layouts.push(await timed(() => drawPicture(pictureOf(graph, placement))));
  }
  for (const [name, own] of Object.entries(times)) {
    figure(`a Bio graph's ${name}`, `median ${ms(percentile(own, 0.5))}, 95th percentile ${ms(percentile(own, 0.95))}`);
  }
}

if (hasCorpora) {
  alignment('LEAMR gold for Little Prince', leamr());
  alignment('ISI alignments for Bio', bio('alignment'));
  repair('Little Prince', littlePrince());
  repair('Bio', bio());
  const dm = littlePrinceSdg('dm');
  repair('Little Prince in DM', dm, withLostEdges(dm));
  proposals(parserOutput());
  await drawing(bio().slice(0, 100));
} else skipped('graphs', 'the corpora are absent');
