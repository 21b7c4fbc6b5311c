/** The methods of training, as cross-validation tries them. None writes a model. */
import type { Learner } from '../../../core/compare/trials.ts';
import { correctedReader } from '../../../core/parse/clauses/learn/corrected.ts';
import { learnClauses, mostWords } from '../../../core/parse/clauses/learn/learn.ts';
import type { Example } from '../../../core/parse/clauses/learn/lessons.ts';
import { parseClauses } from '../../../core/parse/clauses/reader.ts';
import { rememberingReader } from '../../../core/parse/clauses/remembering.ts';
import { encoderCaution } from '../../../core/parse/discourse/card.ts';
import type { Annotated } from '../../../core/parse/discourse/lesson.ts';
import type { ParserKind } from '../../../core/parse/discourse/stored.ts';
import type { Model } from '../../../core/parse/model.ts';
import { countClauseTrees, fittingClauseMetrics } from '../../../core/score/clauses.ts';
import { countDiscourseParseval, discourseParsevalMetrics } from '../../../core/score/discourse-parseval.ts';
import { arcMetrics, countDiscourseTrees, placesOfUnits } from '../../../core/score/discourse.ts';
import { loadReader } from '../clauses/parser.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { inOneSet, trainerOf } from './training.ts';

/** `documents` are all that it will learn from or be tested on. */
export function discourseLearner(
  parser: ParserKind,
  documents: readonly Annotated[],
  runtime: Runtime,
): Learner<Annotated> {
  // Refuses a mixture of schemes, which the training side of a split alone might not show.
  inOneSet(documents);
  const train = trainerOf(parser, runtime);
  return {
    noun: 'document',
    note: `On gold units.${parser === 'encoder' ? ` ${encoderCaution}` : ''}`,
    metrics: [...arcMetrics.filter(({ key }) => key === 'uas' || key === 'las'), ...discourseParsevalMetrics],
    async trial({ training, heldOut }, seed) {
      const trained = await train(inOneSet(training), seed);
      const counts = [];
      for (const document of heldOut) {
        const trees = [document.tree, (await trained.parse(document)).tree] as const;
        const parseval = countDiscourseParseval(document.text, trees, [
          placesOfUnits(trees[0]),
          placesOfUnits(trees[1]),
        ]);
        counts.push({ matches: { ...countDiscourseTrees(...trees).matches, ...parseval } });
      }
      return counts;
    },
  };
}

/** `examples` are all that it will learn from or be tested on. */
export async function clauseLearner(
  base: Model,
  examples: readonly Example[],
  keepUnits: boolean,
  runtime: Runtime,
): Promise<Learner<Example>> {
  const [items, trees] = [examples.map(({ item }) => item), examples.map(({ tree }) => tree)];
  const loaded = await loadReader(base, runtime);
  const words = items.reduce((sum, { tokens }) => sum + tokens.length, 0);
  const reader = words <= mostWords ? rememberingReader(loaded, items) : loaded;
  const given = keepUnits ? ['boundary', 'clause'] : [];
  const limit = words > mostWords ? ` A model learns from ${mostWords.toLocaleString('en')} words at most.` : '';
  return {
    noun: 'tree',
    note: `Corrections to ${base.name}, ${keepUnits ? 'on gold clauses' : 'from tokens'}.${limit}`,
    metrics: fittingClauseMetrics(trees, trees).filter(({ key }) => !given.includes(key)),
    async trial({ training, heldOut }, seed) {
      const { corrections } = await learnClauses(reader, training, { seed, holdOut: 0, bareAdverbial: true });
      const requests = heldOut.map(({ item, tree }) => ({ item, units: keepUnits ? tree : undefined }));
      const parsed = await parseClauses(correctedReader(reader, corrections), requests);
      return heldOut.map(({ tree }, at) => countClauseTrees(tree, parsed[at].tree));
    },
  };
}
