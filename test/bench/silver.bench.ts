// Silver trees and their scores at the size of the paper's corpus, beside the CoNLL-U reader on the same sentences.
import { readText } from '../../core/formats/in-memory.ts';
import { silverEntries } from '../../core/silver/index.ts';
import { scoreEntries } from '../../core/score/scores.ts';
import { corpus, hasCorpora, readPath } from '../support/data.ts';
import { figure, fullSize, ms, skipped, timed } from './harness.ts';

const silverOf = (entries) => [...silverEntries(entries, ({ message }) => console.error(message))];

/** GUM's sentences again and again, each under an id of its own. */
function textOf(entries, size: number) {
  const sources = entries.map(({ analyses }) => analyses[0].source.replace(/^# (?:sent_id|newdoc).*\n/gm, ''));
  return Array.from({ length: size }, (_, at) => `# sent_id = s${at}\n${sources[at % sources.length]}\n\n`).join('');
}

/** The faster of two runs, neither of which pays for the garbage of another. */
async function best(work: () => unknown) {
  const run = () => (globalThis.gc?.(), timed(work));
  return Math.min(await run(), await run());
}

async function measure(gum, size: number) {
  const [conllu, ptb] = gum.map((entries) => textOf(entries, size));
  const reader = await best(() => readText(conllu, { format: 'conllu' }));
  const parses = [readText(conllu, { format: 'conllu' }).entries, readText(ptb, { format: 'ptb' }).entries];
  const [gold, predicted] = parses.map(silverOf);
  const times = {
    'silver from dependencies': await best(() => silverOf(parses[0])),
    'silver from constituents': await best(() => silverOf(parses[1])),
    'scores, with 1,000 resamples': await best(() => scoreEntries(gold, predicted)),
  };
  return { reader, times };
}

if (hasCorpora) {
  const gum = ['gum/dep', 'gum/const'].map((path) => readPath(corpus(path)).entries);
  const part = await measure(gum, gum[0].length);
  const { reader, times } = await measure(gum, fullSize);
  figure(`conllu reader, ${fullSize.toLocaleString('en')} sentences`, ms(reader));
  for (const [name, time] of Object.entries(times)) {
    figure(name, `${ms(time)}, ${(time / reader).toFixed(2)} × the reader`, { text: '3 ×', met: time <= 3 * reader });
    const growth = time / fullSize / (part.times[name] / gum[0].length);
    const label = `  time a sentence, against ${gum[0].length.toLocaleString('en')} sentences`;
    figure(label, `${growth.toFixed(2)} ×`, { text: 'linear, under 1.5 ×', met: growth < 1.5 });
  }
} else skipped('silver and scores', 'the corpora are absent');
