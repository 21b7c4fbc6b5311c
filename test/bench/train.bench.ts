/** How fast the linear discourse parsers train and parse. */
import { documentOf } from '../../core/formats/discourse/document.ts';
import { linearKinds, parseLinear, trainLinear } from '../../core/parse/discourse/parsers.ts';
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
}

if (hasCorpora) await measure();
else skipped('discourse parsers', 'the corpora are absent');
