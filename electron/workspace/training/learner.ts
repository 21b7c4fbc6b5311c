/** Runs the rounds of learning from corrections: when asked, and by itself once enough trees have changed. */
import { type LanguageLearning, learningJob, type LearningState, type Round } from '../../../core/api/learn.ts';
import type { Model } from '../../../core/parse/model.ts';
import { explainFault, UserError } from '../../files/faults.ts';
import { baseOf, cautionAbout } from '../../inference/clauses/learnt.ts';
import { createJob } from '../jobs.ts';
import type { Project } from '../project.ts';
import { ProjectModels } from '../suggest/choices.ts';
import { stampOf } from '../suggest/suggester.ts';
import type { Workspace } from '../workspace.ts';
import { type Candidate, type Survey, surveyTrees } from './clause-trees.ts';
import { learningSettings, type Progress } from './learning-settings.ts';
import { learnRound } from './round.ts';

type Language = LanguageLearning['language'];

/** A round is due after so many new or changed trees, or a tenth of those that there were if that is more. */
const fewestChanged = 10;
const mostChanged = 500;
/** Milliseconds from a change to the look at whether a round is due. */
const delay = 3_000;

interface Subject {
  readonly language: Language;
  readonly inUse: Model;
  readonly candidates: readonly Candidate[];
  readonly wanted: number;
}

function changesWanted(candidates: readonly Candidate[], earlier: readonly string[]): number {
  const known = new Set(earlier);
  const kept = candidates.filter(({ revision }) => known.has(revision)).length;
  const changed = Math.max(candidates.length, known.size) - kept;
  return Math.max(0, Math.min(mostChanged, Math.max(fewestChanged, Math.round(known.size / 10))) - changed);
}

export class Learner {
  /** The item on show. */
  spared: string | undefined;
  /** How the last job ended. */
  last: Promise<Round[]> = Promise.resolve([]);
  readonly #workspace: Workspace;
  #busy = false;
  #timer: NodeJS.Timeout | undefined;
  /** Items changed since the last look, and how many must be before another is worth its time. */
  readonly #changed = new Set<string>();
  #wanted = 0;
  /** Rounds that were begun. One that was stopped or failed is not begun again until more trees have changed. */
  readonly #begun = new WeakMap<Project, Map<Language, Pick<Progress, 'base' | 'revisions'>>>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    const stop = workspace.listen((event) => {
      if (event.type !== 'changed' && event.type !== 'state') return;
      const items = event.type === 'changed' ? event.items : undefined;
      for (const item of items ?? []) this.#changed.add(item);
      if (!items || this.#changed.size >= this.#wanted) this.lookSoon();
    });
    workspace.onDispose(() => {
      stop();
      clearTimeout(this.#timer);
    });
    this.lookSoon();
  }

  /** The languages that have trees, or have had them, and a model to correct. */
  #subjects(project: Project, { sources, chosen }: Survey): Subject[] {
    const models = new ProjectModels(project);
    return [...new Set(sources.map(({ language }) => language))].sort().flatMap((language) => {
      const inUse = models.chosen({ task: 'clauses', language });
      if (!inUse) return [];
      const candidates = chosen.get(language) ?? [];
      const earlier = this.#begun.get(project)?.get(language) ?? learningSettings(project).progress[language];
      const revisions = earlier?.base === stampOf(baseOf(inUse)) ? earlier.revisions : [];
      return { language, inUse, candidates, wanted: changesWanted(candidates, candidates.length > 0 ? revisions : []) };
    });
  }

  async state(): Promise<LearningState> {
    const { project, annotator } = this.#workspace;
    const survey = await surveyTrees(project, annotator, createJob());
    const { automatic, progress } = learningSettings(project);
    const languages = this.#subjects(project, survey).map(({ language, inUse, wanted }) => ({
      language,
      inUse: inUse.name,
      caution: cautionAbout(inUse),
      last: progress[language]?.round,
      wanted,
    }));
    return { automatic, sources: survey.sources, languages };
  }

  lookSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      // A page hears of a round's fault through `last`; one in looking, from `state`.
      this.#look().catch((error: unknown) => explainFault(error) ?? console.error(error));
    }, delay).unref();
  }

  async #look(): Promise<void> {
    const { project, annotator } = this.#workspace;
    this.#changed.clear();
    this.#wanted = Infinity;
    if (this.#busy || !learningSettings(project).automatic) return;
    const subjects = this.#subjects(project, await surveyTrees(project, annotator, createJob()));
    this.#wanted = Math.min(fewestChanged, ...subjects.map(({ wanted }) => wanted));
    const isDue = ({ wanted }: Subject): boolean => wanted === 0;
    if (subjects.some(isDue) && !this.#busy && project === this.#workspace.project) await this.learn(isDue);
  }

  learn(isWanted: (subject: Subject) => boolean = () => true): Promise<Round[]> {
    if (this.#busy) throw new UserError('A model is being learnt already');
    const { project, annotator, host, jobs } = this.#workspace;
    this.#busy = true;
    const work = jobs.run(learningJob, async (job) => {
      const subjects = this.#subjects(project, await surveyTrees(project, annotator, job));
      const begun = this.#begun.get(project) ?? new Map<Language, Pick<Progress, 'base' | 'revisions'>>();
      this.#begun.set(project, begun);
      const rounds: Round[] = [];
      for (const { language, inUse, candidates } of subjects.filter(isWanted)) {
        begun.set(language, { base: stampOf(baseOf(inUse)), revisions: candidates.map(({ revision }) => revision) });
        const round = await learnRound({ project, host, annotator, inUse, candidates, spared: () => this.spared }, job);
        if (round) rounds.push(round);
      }
      if (rounds.length === 0 && !job.signal.aborted)
        throw new UserError('There is no finished clause tree to learn from');
      return rounds;
    });
    this.last = work.finally(() => {
      this.#busy = false;
      this.lookSoon();
    });
    return this.last;
  }
}
