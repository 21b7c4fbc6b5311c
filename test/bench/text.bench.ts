/** Sentences and tokens against treebanks, beside `Intl.Segmenter` and spaCy. No rule was written on a dev split here. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { type Span, trimSpan } from '../../core/text/span.ts';
import { splitSentences, tokenise } from '../../core/text/tokenise.ts';
import { hasCorpora, root } from '../support/data.ts';
import { figure, hasPythonModule, python, skipped } from './harness.ts';
import { ewt, gum, type Paragraph, spanF1, udChinese } from './text-gold.ts';

type Found = Pick<Paragraph, 'sentences' | 'tokens'>;

const ours = (text: string): Found => ({ sentences: splitSentences(text), tokens: tokenise(text) });

function intl(language: string) {
  const spans = (text: string, granularity: 'word' | 'sentence') =>
    [...new Intl.Segmenter(language, { granularity }).segment(text)]
      .map(({ index, segment }): Span => trimSpan(text, [index, index + segment.length]))
      .filter(([start, end]) => start < end);
  return (text: string): Found => ({ sentences: spans(text, 'sentence'), tokens: spans(text, 'word') });
}

function spacy(texts: readonly string[]): Found[] {
  const options = { input: JSON.stringify(texts), encoding: 'utf8', maxBuffer: Infinity } as const;
  const peer = spawnSync(python, ['-B', '-X', 'utf8', join(root, 'test/bench/text-peer.py')], options);
  if (peer.status !== 0) throw new Error(peer.stderr);
  return JSON.parse(peer.stdout);
}

function compare(
  name: string,
  gold: readonly Paragraph[],
  language: string,
  least: Partial<Record<keyof Found, number>> = {},
) {
  const texts = gold.map(({ text }) => text);
  const systems: Record<string, Found[]> = {
    Clauseworks: texts.map(ours),
    'Intl.Segmenter': texts.map(intl(language)),
  };
  if (language === 'en' && hasSpacy) systems.spaCy = spacy(texts);
  for (const unit of ['sentences', 'tokens'] as const) {
    const wanted = gold.map((paragraph) => paragraph[unit]);
    for (const [system, found] of Object.entries(systems)) {
      const f1 = spanF1(
        wanted,
        found.map((paragraph) => paragraph[unit]),
      );
      const aim = system === 'Clauseworks' ? least[unit] : undefined;
      const target = aim === undefined ? undefined : { text: `at least ${aim}`, met: f1 >= aim };
      figure(`${name}, F1 of ${wanted.flat().length} ${unit}, ${system}`, f1.toFixed(1), target);
    }
  }
}

const hasSpacy = hasPythonModule('en_core_web_sm');
if (!hasSpacy) skipped('spaCy', 'set CLAUSEWORKS_PYTHON to a Python that has spacy and en_core_web_sm');
if (hasCorpora) {
  const seen = gum('train', 'written');
  const fit = spanF1(
    seen.map(({ sentences }) => sentences),
    seen.map(({ text }) => splitSentences(text)),
  );
  figure('GUM train, written, F1 of the sentences that the rules were written on', fit.toFixed(1));
  compare('GUM dev, written', gum('dev', 'written'), 'en', { sentences: 95, tokens: 99 });
  compare('GUM dev, spoken', gum('dev', 'spoken'), 'en');
  compare('EWT dev', ewt('dev'), 'en');
  compare('UD Chinese dev', udChinese(), 'zh');
} else skipped('sentences and tokens', 'the corpora are absent');
