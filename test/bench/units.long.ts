/** The unit segmenter's boundary F1 on documents that it has not seen, beside the rules of `segmentUnits`. */
import { readFileSync } from 'node:fs';
import { segmentUnits } from '../../core/discourse/segment.ts';
import { unattachedTree } from '../../core/discourse/tree.ts';
import { f1Of } from '../../core/parse/discourse/held-out.ts';
import type { Annotated } from '../../core/parse/discourse/lesson.ts';
import { findUnits } from '../../core/parse/discourse/segmenter.ts';
import { countDiscourseTrees } from '../../core/score/discourse.ts';
import type { Span } from '../../core/text/span.ts';
import { readDiscourseModel } from '../../electron/inference/discourse/model.ts';
import { networkOn } from '../../electron/inference/discourse/network.ts';
import { findModel } from '../../electron/inference/models.ts';
import { Runtime } from '../../electron/inference/runtime/runtime.ts';
import { corpus, hasCorpora } from '../support/data.ts';
import { documentsIn, gumDev, unspaced } from './discourse-splits.ts';
import { figure, skipped } from './harness.ts';

/** STAC is chat with little punctuation; `between` parts its sentences. */
function stacDev(between: string): Annotated[] {
  const documents = readFileSync(corpus('disrpt/eng.sdrt.stac_dev.conllu'), 'utf8').split('# newdoc').slice(1);
  return documents.map((document) => {
    let text = '';
    const starts: number[] = [];
    for (const [, id, form, rest] of document.matchAll(/^(\d+)\t([^\t]*)\t(.*)/gm)) {
      if (text) text += id === '1' ? between : ' ';
      if (rest.includes('BeginSeg=Yes')) starts.push(text.length);
      text += form;
    }
    return { text, tree: unattachedTree(starts.map((start, at): Span => [start, starts[at + 1] ?? text.length])) };
  });
}

async function measure(name: string, shipped: string, documents: readonly Annotated[], target?: number) {
  const { manifest, learnt } = readDiscourseModel(findModel(shipped).folder);
  const network = await networkOn(runtime, manifest.encoder);
  const found = [];
  for (const { text } of documents)
    found.push((await findUnits(network, manifest.segmenter, text, learnt.parts.boundaries)).spans);
  const [model, rules] = [found, documents.map(({ text }) => segmentUnits(text))].map((spans) => {
    const counts = documents.map(({ tree }, at) => countDiscourseTrees(tree, unattachedTree(spans[at])));
    return f1Of(counts, 'unitBoundary');
  });
  const verdict = target ? { text: String(target), met: model >= target } : undefined;
  figure(`unit boundary F1, ${name}`, `${model.toFixed(1)} (rules ${rules.toFixed(1)})`, verdict);
}

const runtime = new Runtime('cpu');
if (hasCorpora) {
  await measure('SciDTB dev', 'en', documentsIn('scidtb/dev/gold'), 90);
  await measure('CDTB dev', 'zh', documentsIn('cdtb/dev'), 85);
  await measure('GUM dev', 'en-general', gumDev(), 87);
  await measure('GCDT test', 'zh-general', documentsIn('gcdt/data/rsd/test', '.rsd').map(unspaced));
  await measure('STAC dev, running text', 'en-general', stacDev(' '));
  await measure('STAC dev, sentences given', 'en-general', stacDev('\n\n'));
} else skipped('unit segmenter', 'the corpora are absent');
