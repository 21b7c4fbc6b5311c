/** One round of learning a language's clause model: train it, test it, and hand it the suggestions if it has earned them. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Round } from '../../../core/api/learn.ts';
import { type LearningReport, takesOver } from '../../../core/parse/clauses/learn/report.ts';
import type { Model } from '../../../core/parse/model.ts';
import { counted } from '../../../core/text/count.ts';
import { safeFileName } from '../../files/output.ts';
import { baseOf, isLearnt, isOutdated } from '../../inference/clauses/learnt.ts';
import { modelAt } from '../../inference/models.ts';
import { InferenceClient } from '../../inference/process/client.ts';
import { clauseLabelsOf } from '../clause-labels.ts';
import type { Host } from '../host.ts';
import type { Job } from '../jobs.ts';
import type { Project } from '../project.ts';
import { ProjectModels } from '../suggest/choices.ts';
import { stampOf, Suggester } from '../suggest/suggester.ts';
import { campaignOf } from '../team/campaign.ts';
import { trainApart } from './apart.ts';
import { type Candidate, examplesAmong } from './clause-trees.ts';
import { changeLearning, learningSettings, type Progress } from './learning-settings.ts';

export interface RoundOrder {
  readonly project: Project;
  readonly host: Host;
  readonly annotator: string | undefined;
  /** The model that makes the suggestions now. */
  readonly inUse: Model;
  readonly candidates: readonly Candidate[];
  /** The item whose suggestion is to be left alone just now. */
  readonly spared: () => string | undefined;
}

/** A model is not worth defending once more than this share of its sentences are no longer to be learnt from. */
const mostWithdrawn = 0.1;

const isMadeIn = (progress: Progress | undefined, model: Model): boolean =>
  model.name === progress?.model?.name && stampOf(model) === progress.model.stamp;

/** Whether an earlier round's model has lost its base or its trees, and so must give way whatever it scores. */
function hasLapsed({ inUse, candidates }: RoundOrder, { model }: Progress): boolean {
  const present = new Set(candidates.map(({ id }) => id));
  const withdrawn = model!.items.filter((id) => !present.has(id));
  return isOutdated(inUse) || withdrawn.length > mostWithdrawn * model!.items.length;
}

function outcomeOf(report: LearningReport, isOwn: boolean): Round['outcome'] {
  if (takesOver(report)) return 'took-over';
  const rival = report.heldOut?.rival;
  return isOwn && (!rival || (!report.heldOut.better && rival.base < rival.errors)) ? 'gave-back' : 'stayed';
}

/** In a team it names its maker, since several people's copies may learn at once. */
function nextName({ project, annotator, inUse }: RoundOrder): string {
  const member = campaignOf(project).member(annotator);
  const maker = member === undefined ? '' : `-${safeFileName(member)}`;
  return new ProjectModels(project).nextName(`learnt-${inUse.manifest.language}${maker}`);
}

/** The job, with its progress drawn between two shares. */
function partOf(job: Job, from: number, to: number): Job {
  return { ...job, progress: (share) => job.progress(from + share * (to - from)) };
}

/** In a process of its own, so that a suggestion that the annotator asks for does not wait behind these. */
async function renew({ project, host, spared }: RoundOrder, model: Model, job: Job): Promise<number> {
  const client = new InferenceClient(host);
  return new Suggester(project, client).renew(model, spared, job).finally(() => client.stop());
}

/** Gives nothing if the job is cancelled before the model has been tested, or no tree is whole. */
export async function learnRound(order: RoundOrder, job: Job): Promise<Round | undefined> {
  const { project, host, inUse, candidates } = order;
  const { language } = inUse.manifest;
  const base = baseOf(inUse);
  const earlier = learningSettings(project).progress[language];
  const isOwn = isMadeIn(earlier, inUse);
  const { examples, leftOut } = await examplesAmong(project, candidates, job);
  if (examples.length === 0) return undefined;
  const name = nextName(order);
  const folder = join(project.path, 'models', name);
  const report = await trainApart(
    host,
    {
      ...({ parser: 'clauses', seed: 1, holdOut: 0.2, onlyIfBetter: true } as const),
      ...{ base, examples, leftOut, folder },
      title: `${base.name}, corrected by ${counted(examples.length, 'tree')}`,
      bareAdverbial: !!clauseLabelsOf(project).bareAdverbial,
      rival: isLearnt(inUse) && !(isOwn && hasLapsed(order, earlier!)) ? inUse : undefined,
    },
    partOf(job, 0, 0.7),
  );
  if (!report) return undefined;

  const outcome = outcomeOf(report, isOwn);
  const after = outcome === 'took-over' ? modelAt(folder) : outcome === 'gave-back' ? base : inUse;
  const models = new ProjectModels(project);
  if (after !== inUse) models.choose(after);
  const replaced =
    outcome === 'took-over' ? models.all.find((model) => models.isOwn(model) && isMadeIn(earlier, model)) : undefined;
  if (replaced) await rm(replaced.folder, { recursive: true, force: true });

  const revisions = candidates.map(({ revision }) => revision);
  const model =
    outcome === 'took-over' ? { name, stamp: stampOf(after), items: candidates.map(({ id }) => id) } : earlier?.model;
  async function noted(renewed: number): Promise<Round> {
    const round = {
      language,
      report: report!,
      outcome,
      before: inUse.name,
      after: after.name,
      replaced: replaced?.name,
      renewed,
    };
    const own: Progress = { round, base: stampOf(base), revisions, model };
    await changeLearning(project, { progress: { ...learningSettings(project).progress, [language]: own } });
    return round;
  }
  // Noted first, so that a renewal that fails does not lose the round.
  const round = await noted(0);
  return after === inUse ? round : noted(await renew(order, after, partOf(job, 0.7, 1)));
}
