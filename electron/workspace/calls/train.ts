import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Handlers } from '../../../core/api/call.ts';
import {
  sourceKey,
  type SourceName,
  type trainCalls,
  trainingJob,
  type TrainingOutcome,
  type TrainingSource,
} from '../../../core/api/train.ts';
import { unifyTree } from '../../../core/discourse/relations/sets.ts';
import { awaitsReview } from '../../../core/discourse/tree.ts';
import { type Annotated, annotatedOf, isWorthLearning } from '../../../core/parse/discourse/lesson.ts';
import type { Model } from '../../../core/parse/model.ts';
import { counted } from '../../../core/text/count.ts';
import { languageOf } from '../../../core/text/item.ts';
import { UserError } from '../../files/faults.ts';
import { discourseManifest } from '../../inference/discourse/model.ts';
import { modelAt } from '../../inference/models.ts';
import { createJob, type Job } from '../jobs.ts';
import { projectSets } from '../relation-sets.ts';
import { ProjectModels } from '../suggest/choices.ts';
import { trainApart } from '../training/apart.ts';
import { teachingTrees } from '../training/trees.ts';
import type { Workspace } from '../workspace.ts';

interface Candidate extends Annotated, SourceName {
  readonly item: string;
  readonly accepted: boolean;
  readonly unreviewed: boolean;
}

function isNamedBy(name: SourceName, source: SourceName): boolean {
  return sourceKey({ ...source, ...name }) === sourceKey(source);
}

async function candidatesIn({ project, annotator }: Workspace, job: Job): Promise<Candidate[]> {
  const found: Candidate[] = [];
  for (const { layer, id, done } of teachingTrees(project, annotator, 'discourse')) {
    const tree = layer.current(id, 'discourse')?.tree;
    const item = project.items.get(id);
    if (!tree || !item || !isWorthLearning(tree)) continue;
    const source = { layer: layer.name, relationSet: tree.relationSet, language: languageOf(item.text) };
    const unreviewed = tree.units.some(awaitsReview);
    found.push({ ...source, ...annotatedOf(item, tree), item: id, accepted: done && !unreviewed, unreviewed });
    await job.breathe();
  }
  // A checked tree is learnt before another of its document.
  return found.sort((a, b) => +b.accepted - +a.accepted);
}

export function trainHandlers(workspace: Workspace): Handlers<typeof trainCalls> {
  let busy = false;
  let last: Promise<TrainingOutcome | undefined> | undefined;
  return {
    async trainingSources() {
      const sources = new Map<string, TrainingSource>();
      for (const { layer, relationSet, language, accepted, unreviewed, tree } of await candidatesIn(
        workspace,
        createJob(),
      )) {
        const name = { layer, relationSet, language, accepted, unreviewed };
        const known = sources.get(sourceKey(name)) ?? { ...name, documents: 0, units: 0 };
        sources.set(sourceKey(name), {
          ...known,
          documents: known.documents + 1,
          units: known.units + tree.units.length,
        });
      }
      return [...sources.values()];
    },

    trainedModels() {
      const models = new ProjectModels(workspace.project);
      const age = ({ folder }: Model): number => -statSync(join(folder, 'manifest.json')).mtimeMs;
      const own = models.all.filter((model) => models.isOwn(model)).sort((a, b) => age(a) - age(b));
      return own.flatMap((model) => {
        const report = discourseManifest.safeParse(model.manifest).data?.training;
        const chosen = models.chosen(model.manifest) === model;
        return report ? { ...report, name: model.name, language: model.manifest.language, chosen } : [];
      });
    },

    async trainParser({ parser, sources, unified }) {
      if (busy) throw new UserError('A parser is being trained already');
      busy = true;
      const { project } = workspace;
      const models = join(project.path, 'models');
      const train = workspace.jobs.run(trainingJob, async (job) => {
        const documents = new Map<string, Annotated>();
        const unmapped = new Set<string>();
        const sets = unified ? projectSets(project, []) : [];
        for (const { item, text, tree, paragraphs, corpus, ...source } of await candidatesIn(workspace, job)) {
          if (documents.has(item) || !sources.some((name) => isNamedBy(name, source))) continue;
          const mapped = unified ? unifyTree(tree, sets) : { tree, unmapped: [] };
          documents.set(item, { text, tree: mapped.tree, paragraphs, corpus });
          for (const label of mapped.unmapped) unmapped.add(label);
        }
        const name = new ProjectModels(project).nextName(parser);
        const title = `${name} (${counted(documents.size, 'document')})`;
        const order = { parser, title, documents: [...documents.values()], folder: join(models, name) };
        const report = await trainApart(workspace.host, { ...order, seed: 1, holdOut: 0.2 }, job);
        if (!report) return undefined;
        const model = modelAt(order.folder);
        new ProjectModels(project).choose(model);
        return { ...report, name, language: model.manifest.language, unmapped: [...unmapped] };
      });
      last = train.finally(() => (busy = false));
      return last;
    },

    awaitTraining: () => last,
  };
}
