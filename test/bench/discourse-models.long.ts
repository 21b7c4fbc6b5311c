/** The shipped discourse models on documents that they have not learnt from: trees given the units, and doubts. */
import { outcomesOf, scoreHeldOut } from '../../core/parse/discourse/held-out.ts';
import { worstDoubts } from '../../core/parse/doubts.ts';
import { findModel } from '../../electron/inference/models.ts';
import { Parsers } from '../../electron/inference/parsers.ts';
import { Runtime } from '../../electron/inference/runtime/runtime.ts';
import { hasCorpora } from '../support/data.ts';
import { documentsIn, gumDev, unspaced } from './discourse-splits.ts';
import { figure, skipped } from './harness.ts';

const parsers = new Parsers(new Runtime('cpu'));
const percent = (part: number, all: number) => `${((100 * part) / all).toFixed(1)}%`;

type Documents = ReturnType<typeof documentsIn>;
type Target = (scores: ReturnType<typeof scoreHeldOut>) => { text: string; met: boolean };

async function measure(name: string, model: string, documents: Documents, target?: Target) {
  const parser = await parsers.of(findModel(model));
  const parsed = await parser.parse(documents.map(({ item, tree }) => ({ item, units: tree })));
  const trees = parsed.map(({ tree }) => tree);
  const scores = scoreHeldOut(documents, trees);
  const [uas, las, baseline] = [scores.uas, scores.las, scores.baseline].map((score) => score.toFixed(1));
  figure(`${model}, ${name}: UAS / LAS`, `${uas} / ${las} (previous unit ${baseline})`, target?.(scores));

  const arcs = parsed.flatMap((suggestion, at) => {
    const marked = new Set(worstDoubts(suggestion).map((doubt) => doubt.at));
    const doubts = trees[at].units.map((_, unit) => suggestion.doubts.find((each) => each.at === unit)?.chance ?? 0);
    const units = documents[at].tree.units.flatMap(({ head }, unit) => (head === null ? [] : unit));
    const outcomes = outcomesOf(documents[at].tree, { tree: trees[at], doubts });
    return outcomes.map((outcome, k) => ({ ...outcome, marked: marked.has(units[k]) }));
  });
  const [marked, wrong] = [arcs.filter((arc) => arc.marked), arcs.filter((arc) => arc.wrong)];
  const found = marked.filter((arc) => arc.wrong).length;
  const expected = arcs.reduce((sum, { doubt }) => sum + doubt, 0);
  const shares = [percent(marked.length, arcs.length), percent(found, marked.length), percent(found, wrong.length)];
  figure('  arcs marked; wrong among those; errors that they hold', shares.join('; '));
  figure('  arcs wrong: expected; found', `${percent(expected, arcs.length)}; ${percent(wrong.length, arcs.length)}`);
}

if (hasCorpora) {
  const english: Target = ({ uas, las }) => ({ text: '60 / 44', met: uas >= 60 && las >= 44 });
  const chinese: Target = ({ uas, baseline }) => ({ text: 'UAS 10 above', met: uas >= baseline + 10 });
  const gum = gumDev();
  await measure('GUM dev', 'en-general', gum, english);
  const bare = gum.map((each) => ({ ...each, item: { ...each.item, meta: {} } }));
  await measure('GUM dev, without paragraphs', 'en-general', bare, english);
  await measure('GCDT test', 'zh-general', documentsIn('gcdt/data/rsd/test', '.rsd').map(unspaced), chinese);
  await measure('SciDTB dev', 'en', documentsIn('scidtb/dev/gold'));
  await measure('CDTB dev', 'zh', documentsIn('cdtb/dev'));
} else skipped('the shipped discourse models', 'the corpora are absent');
