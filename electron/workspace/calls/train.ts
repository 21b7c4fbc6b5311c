import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Handlers } from '../../../core/api/call.ts';
import type { SourceName, trainCalls, TrainingSource } from '../../../core/api/train.ts';
import { builtInSets, unifyTree } from '../../../core/discourse/relations/sets.ts';
import type { TrainingReport } from '../../../core/parse/discourse/card.ts';
import { type Annotated, isWorthLearning } from '../../../core/parse/discourse/lesson.ts';
import { isDone } from '../../../core/project/status.ts';
import { counted } from '../../../core/text/count.ts';
import { languageOf } from '../../../core/text/item.ts';
import { UserError } from '../../files/faults.ts';
import type { TrainingOrder } from '../../inference/discourse-training.ts';
import type { TrainingNews } from '../../inference/training.entry.ts';
import type { Host } from '../host.ts';
import { createJob, type Job } from '../jobs.ts';
import { visibleLayers } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';

interface Candidate extends Annotated, SourceName {
  readonly item: string;
  readonly accepted: boolean;
}

const keyOf = ({ layer, relationSet, language }: SourceName): string => JSON.stringify([layer, relationSet, language]);

/** Accepted trees and imported corpora, never a model's unchecked guesses. Gold comes first, then people's trees. */
async function candidatesIn({ project, annotator }: Workspace, job: Job): Promise<Candidate[]> {
  const found: Candidate[] = [];
  const rank = (kind: string): number => ['person', 'gold'].indexOf(kind);
  for (const layer of visibleLayers(project, annotator).toSorted((a, b) => rank(b.kind) - rank(a.kind))) {
    for (const item of [...layer.items('discourse')].sort()) {
      const status = layer.status(item, 'discourse');
      if (!isDone(status) && !(layer.kind === 'imported' && status === 'suggested')) continue;
      if (!visibleLayers(project, annotator, item).includes(layer)) continue;
      const [tree, text] = [layer.current(item, 'discourse')?.tree, project.items.get(item)?.text];
      if (!tree || text === undefined || !isWorthLearning(tree)) continue;
      const source = { layer: layer.name, relationSet: tree.relationSet, language: languageOf(text) };
      found.push({ ...source, item, text, tree, accepted: isDone(status) });
      await job.breathe();
    }
  }
  return found;
}

/** Gives nothing if the job is cancelled. */
function trainApart(host: Host, order: TrainingOrder, job: Job): Promise<TrainingReport | undefined> {
  if (job.signal.aborted) return Promise.resolve(undefined);
  const child = host.fork('training');
  return new Promise<TrainingReport | undefined>((resolve, reject) => {
    job.signal.addEventListener('abort', () => resolve(undefined));
    child.onExit(() => reject(new UserError('Training stopped unexpectedly; the project is unchanged')));
    child.onMessage((message) => {
      const news = message as TrainingNews;
      if ('share' in news) job.progress(news.share);
      else if ('report' in news) resolve(news.report);
      else reject(new UserError(news.fault));
    });
    child.send(order);
  }).finally(() => child.kill());
}

export function trainHandlers(workspace: Workspace): Handlers<typeof trainCalls> {
  let busy = false;
  return {
    async trainingSources() {
      const sources = new Map<string, TrainingSource>();
      for (const { layer, relationSet, language, accepted, tree } of await candidatesIn(workspace, createJob())) {
        const name = { layer, relationSet, language };
        const known = sources.get(keyOf(name)) ?? { ...name, accepted, documents: 0, units: 0 };
        sources.set(keyOf(name), { ...known, documents: known.documents + 1, units: known.units + tree.units.length });
      }
      return [...sources.values()];
    },

    async trainParser({ parser, sources, unified }) {
      if (busy) throw new UserError('A parser is being trained already');
      busy = true;
      const models = join(workspace.project.path, 'models');
      const train = workspace.jobs.run(`Training a parser (${parser})`, async (job) => {
        const wanted = new Set(sources.map(keyOf));
        const documents = new Map<string, Annotated>();
        const unmapped = new Set<string>();
        for (const { item, text, tree, ...source } of await candidatesIn(workspace, job)) {
          if (documents.has(item) || !wanted.has(keyOf(source))) continue;
          const mapped = unified ? unifyTree(tree, builtInSets) : { tree, unmapped: [] };
          documents.set(item, { text, tree: mapped.tree });
          for (const label of mapped.unmapped) unmapped.add(label);
        }
        let number = 1;
        while (existsSync(join(models, `${parser}-${number}`))) number++;
        const name = `${parser}-${number}`;
        const title = `${name} (${counted(documents.size, 'document')})`;
        const order = { parser, title, documents: [...documents.values()], folder: join(models, name) };
        const report = await trainApart(workspace.host, { ...order, seed: 1, holdOut: 0.2 }, job);
        return report && { ...report, name, unmapped: [...unmapped] };
      });
      return train.finally(() => (busy = false));
    },
  };
}
