/** Table 3 of Cheng, Li and Li (2021), from our parsers. It trains 38 models; `CLAUSEWORKS_PARSERS` names fewer kinds. */
import { unifyTree } from '../../core/discourse/relations/sets.ts';
import { f1Of, previousUnitTree } from '../../core/parse/discourse/held-out.ts';
import type { Annotated } from '../../core/parse/discourse/lesson.ts';
import { type ParserKind, parserKinds } from '../../core/parse/discourse/stored.ts';
import type { ItemCounts } from '../../core/score/counts.ts';
import { countDiscourseTrees } from '../../core/score/discourse.ts';
import { tableText } from '../../core/score/table.ts';
import { type Trained, trainerOf } from '../../electron/inference/training/training.ts';
import { Runtime } from '../../electron/inference/runtime/runtime.ts';
import { hasCorpora } from '../support/data.ts';
import { type Fold, splits } from './discourse-splits.ts';
import { figure, skipped } from './harness.ts';

const runtime = new Runtime('cpu');
const trainers = Object.fromEntries(parserKinds.map((parser) => [parser, trainerOf(parser, runtime)]));
const kinds = parserKinds.filter((kind) => process.env.CLAUSEWORKS_PARSERS?.split(',').includes(kind) ?? true);
/** The `encoder`'s on CDTB and SciDTB are the best published figures, which are from the test splits. */
const targets: Partial<Record<ParserKind, Record<string, [uas: number, las: number]>>> = {
  'two-stage': { CDTB: [78, 56], SciCDTB: [55, 33], SciDTB: [68, 52] },
  encoder: { CDTB: [82.2, 64.8], SciCDTB: [62, 43], SciDTB: [80.2, 65.4] },
};

async function countsOf(model: Trained, documents: readonly Annotated[]) {
  const counts = [];
  for (const document of documents) counts.push(countDiscourseTrees(document.tree, (await model.parse(document)).tree));
  return counts;
}

async function singleCorpus(parser: ParserKind, folds: readonly Fold[]) {
  const train = trainers[parser];
  const counts = [];
  for (const { training, heldOut } of folds) counts.push(...(await countsOf(await train(training, 1), heldOut)));
  return counts;
}

/** A model for each fold of SciCDTB, trained with CDTB. Each scores its fold, and a fifth of CDTB's held-out part. */
async function unifiedCorpus(parser: ParserKind, news: Fold, science: readonly Fold[]) {
  const all = [...news.training, ...science.flatMap((fold) => fold.heldOut)];
  const unified = new Map(all.map((each) => [each, { ...each, tree: unifyTree(each.tree).tree }]));
  const train = trainers[parser];
  const counts: ItemCounts[][] = [[], []];
  for (const [fold, { training, heldOut }] of science.entries()) {
    const documents = [...news.training, ...training].map((each) => unified.get(each)!);
    const model = await train(documents, 1);
    const share = news.heldOut.filter((_, at) => at % science.length === fold);
    counts[0].push(...(await countsOf(model, share)));
    counts[1].push(...(await countsOf(model, heldOut)));
  }
  return counts;
}

async function table3() {
  const corpora = splits();
  const cells = (counts: ItemCounts[], shown: string[]) =>
    ['uas', 'las', 'lasUnified'].map((key) => (shown.includes(key) ? f1Of(counts, key).toFixed(1) : '-'));
  const floor = (folds: Fold[]) =>
    folds.flatMap(({ heldOut }) => heldOut.map(({ tree }) => countDiscourseTrees(tree, previousUnitTree(tree))));
  const rows = [['previous unit', ...Object.values(corpora).flatMap((folds) => cells(floor(folds), ['uas']))]];

  const alone = new Map<string, ItemCounts[]>();
  for (const parser of kinds) {
    const row: string[] = [parser];
    for (const [name, folds] of Object.entries(corpora)) {
      const counts = await singleCorpus(parser, folds);
      alone.set(`${parser}, ${name}`, counts);
      row.push(...cells(counts, ['uas', 'las', 'lasUnified']));
      const [uas, las, target] = [f1Of(counts, 'uas'), f1Of(counts, 'las'), targets[parser]?.[name]];
      const verdict = target && { text: target.join(' / '), met: uas >= target[0] && las >= target[1] };
      figure(`${parser}, ${name}: UAS / LAS`, `${uas.toFixed(1)} / ${las.toFixed(1)}`, verdict);
    }
    rows.push(row);
  }
  for (const parser of kinds.filter((kind) => kind in targets)) {
    const counts = await unifiedCorpus(parser, corpora.CDTB[0], corpora.SciCDTB);
    ['CDTB', 'SciCDTB'].forEach((name, at) => {
      const [own, before] = [counts[at], alone.get(`${parser}, ${name}`)!].map((each) => [
        f1Of(each, 'uas'),
        f1Of(each, 'lasUnified'),
      ]);
      const shown = (scores: number[]) => scores.map((score) => score.toFixed(1)).join(' / ');
      const verdict = { text: `${shown(before)}, as alone`, met: own.every((score, k) => score >= before[k]) };
      figure(`${parser}, unified, ${name}: UAS / unified LAS`, shown(own), verdict);
    });
    rows.push([`${parser}, unified`, ...counts.flatMap((each) => cells(each, ['uas', 'lasUnified'])), '-', '-', '-']);
  }

  const columns = ['', ...Object.keys(corpora).flatMap((name) => [`${name} UAS`, 'LAS_O', 'LAS_U'])];
  const note = 'CDTB: the last 300 training documents. SciCDTB: five-fold cross-validation. SciDTB: dev.';
  console.log(`\n${tableText({ title: 'Table 3', columns, rows, note })}`);
}

if (hasCorpora) await table3();
else skipped('Table 3', 'the corpora are absent');
