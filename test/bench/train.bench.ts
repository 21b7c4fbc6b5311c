/** How fast the discourse parsers train and parse. */
import { documentOf } from '../../core/formats/discourse/document.ts';
import { linearKinds, parseLinear, trainLinear } from '../../core/parse/discourse/parsers.ts';
import { findModel } from '../../electron/inference/models.ts';
import { Parsers } from '../../electron/inference/parsers.ts';
import { Runtime } from '../../electron/inference/runtime/runtime.ts';
import { hasCorpora } from '../support/data.ts';
import { documentsIn } from './discourse-splits.ts';
import { figure, ms, skipped, timed } from './harness.ts';

async function measure() {
  const training = documentsIn('cdtb/train');
  const units = documentsIn('cdtb/dev').flatMap(({ text, tree }) =>
    tree.units.map((unit) => ({ ...unit, head: null, text: text.slice(...unit.span) })),
  );
  const { item, trees } = documentOf('long', units.slice(0, 500));

  for (const kind of linearKinds) {
    const under = (time: number, most: number) =>
      kind === 'two-stage' ? { text: `under ${ms(most)}`, met: time < most } : undefined;
    const began = performance.now();
    const model = await trainLinear(kind, training, 1);
    const learning = performance.now() - began;
    figure(`${kind}: training on CDTB`, ms(learning), under(learning, 45_000));
    const parsing = await timed(() => parseLinear(model, { text: item.text, units: trees.discourse!.units }));
    figure(`${kind}: a document of 500 units`, ms(parsing), under(parsing, 1000));
  }
  const shipped = await new Parsers(new Runtime('cpu')).of(findModel('zh'));
  figure('encoder: the same, on the CPU', ms(await timed(() => shipped.parse([{ item, units: trees.discourse }]))));
}

if (hasCorpora) await measure();
else skipped('discourse parsers', 'the corpora are absent');
