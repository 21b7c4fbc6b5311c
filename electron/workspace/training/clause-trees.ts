/** The project's clause trees that a model may learn from. */
import type { LearningSource } from '../../../core/api/learn.ts';
import { groupBy } from '../../../core/group.ts';
import { mostWords } from '../../../core/parse/clauses/learn/learn.ts';
import { type Example, isWorthLearning } from '../../../core/parse/clauses/learn/lessons.ts';
import { seededRandom, shuffled } from '../../../core/score/random.ts';
import { languageOf } from '../../../core/text/item.ts';
import type { Job } from '../jobs.ts';
import type { Project } from '../project.ts';
import { learningSettings } from './learning-settings.ts';
import { type TeachingTree, teachingTrees } from './trees.ts';

type Language = LearningSource['language'];

export interface Candidate extends TeachingTree {
  /** Another whenever the tree or its text is. */
  readonly revision: string;
}

export interface Survey {
  readonly sources: readonly LearningSource[];
  /** Of the chosen sources, a tree an item. */
  readonly chosen: ReadonlyMap<Language, readonly Candidate[]>;
}

/** Reads no tree. Until the user says otherwise, the accepted ones are chosen. */
export async function surveyTrees(project: Project, annotator: string | undefined, job: Job): Promise<Survey> {
  const ticked = learningSettings(project).sources;
  const sources = new Map<string, LearningSource>();
  const byItem = new Map<string, Candidate & { language: Language }>();
  for (const tree of teachingTrees(project, annotator, 'clauses')) {
    const { layer, id, done } = tree;
    const head = project.items.head(id);
    if (!head) continue;
    const language = languageOf(head.text);
    const key = JSON.stringify([layer.name, language, done]);
    const known = sources.get(key) ?? {
      key,
      layer: layer.name,
      language,
      accepted: done,
      trees: 0,
      chosen: ticked[key] ?? done,
    };
    sources.set(key, { ...known, trees: known.trees + 1 });
    // A checked tree is learnt before another of its sentence.
    if (known.chosen && (!byItem.has(id) || (done && !byItem.get(id)!.done))) {
      byItem.set(id, { ...tree, language, revision: `${head.version} ${layer.headIds(id, 'clauses').join()}` });
    }
    await job.breathe();
  }
  return { sources: [...sources.values()], chosen: groupBy(byItem.values(), ({ language }) => language) };
}

/** Up to the learner's limit: the checked trees first, and of either sort a random sample. */
export async function examplesAmong(
  project: Project,
  candidates: readonly Candidate[],
  job: Job,
): Promise<{ examples: Example[]; leftOut: number }> {
  const examples: Example[] = [];
  let words = 0;
  for (const [at, { layer, id }] of shuffled(candidates, seededRandom(1))
    .sort((a, b) => +b.done - +a.done)
    .entries()) {
    const [item, tree] = [project.items.get(id), project.layers.get(layer.name)?.current(id, 'clauses')?.tree];
    if (!item || !tree || !isWorthLearning(tree)) continue;
    words += item.tokens.length;
    if (words > mostWords) return { examples, leftOut: candidates.length - at };
    examples.push({ item: { id, kind: item.kind, text: item.text, tokens: item.tokens }, tree });
    await job.breathe();
  }
  return { examples, leftOut: 0 };
}
