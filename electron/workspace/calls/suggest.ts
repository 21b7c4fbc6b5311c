import type { Handlers } from '../../../core/api/call.ts';
import {
  type ModelSummary,
  type Preannotation,
  preannotationJob,
  type suggestCalls,
  syntaxJob,
} from '../../../core/api/suggest.ts';
import { setNamed } from '../../../core/discourse/relations/sets.ts';
import { defaultModel } from '../../../core/parse/model.ts';
import { detailOf, modelLayer, totalDoubt } from '../../../core/parse/suggestion.ts';
import { isDone } from '../../../core/project/status.ts';
import { checked, defaultTask, type Trees } from '../../../core/project/tasks.ts';
import type { Item } from '../../../core/text/item.ts';
import { UserError } from '../../files/faults.ts';
import { InferenceClient } from '../../inference/process/client.ts';
import { modelAt, shippedModels } from '../../inference/models.ts';
import { createJob } from '../jobs.ts';
import { setsOf } from '../relation-sets.ts';
import { chooseDevice, chosenDevice, ProjectModels } from '../suggest/choices.ts';
import { reparseUnits } from '../suggest/reparsing.ts';
import { stampOf, Suggester } from '../suggest/suggester.ts';
import { syntaxParser } from '../suggest/syntax.ts';
import { taskAsked } from '../task-asked.ts';
import { isUnaided } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';
import { runAsJob } from './own-parser.ts';

const unaided = 'The plan gives you this item without suggestions';

export function suggestHandlers(workspace: Workspace): Handlers<typeof suggestCalls> {
  const client = new InferenceClient(workspace.host);
  workspace.onDispose(() => client.stop());
  const suggester = (): Suggester => new Suggester(workspace.project, client);
  let preannotating: Promise<Preannotation> | undefined;

  function itemNamed(id: string): Item {
    const item = workspace.project.items.get(id);
    if (!item) throw new UserError(`The project has no item ${id}`);
    return item;
  }

  return {
    models() {
      const models = new ProjectModels(workspace.project);
      const sets = setsOf(workspace.project);
      const summaries = models.all.map((model): ModelSummary => {
        const { task, language, title, genre } = model.manifest;
        const candidate = models.candidate(model);
        const proposal = models.proposed(model.manifest);
        return {
          name: model.name,
          task,
          language,
          title,
          genre,
          ...candidate,
          labels: candidate.relationSet && setNamed(sets, candidate.relationSet).title,
          proposedFor: proposal?.model === model ? proposal.set.title : undefined,
          own: models.isOwn(model),
          stamp: stampOf(model),
        };
      });
      const { ranOn, caution } = client;
      return { models: summaries, faults: models.faults, device: chosenDevice(), ranOn, caution };
    },

    chooseModel({ name, own }) {
      const models = new ProjectModels(workspace.project);
      const model = models.all.find((known) => known.name === name && models.isOwn(known) === own);
      if (!model) throw new UserError(`There is no model ${name}`);
      models.choose(model);
    },

    async addModel({ path }) {
      const models = new ProjectModels(workspace.project);
      const model = modelAt(path);
      // Loading it finds what is wrong with it before it is copied.
      await client.parse(model, [], chosenDevice());
      models.choose(await models.add(model));
    },

    async tryDevice({ device }) {
      const model = defaultModel(shippedModels(), 'clauses', 'en');
      if (model) await client.parse(model, [], device ?? chosenDevice());
      if (device) chooseDevice(device);
    },

    async suggest({ item: id, task, ifServed }) {
      if (!isUnaided(workspace.project, workspace.annotator, id)) {
        const item = itemNamed(id);
        await suggester().suggest(item, taskAsked(item, task), ifServed);
      } else if (!ifServed) throw new UserError(unaided);
    },

    async reparse({ item: id, task: named, tree, rest }) {
      if (isUnaided(workspace.project, workspace.annotator, id)) throw new UserError(unaided);
      const item = itemNamed(id);
      const task = taskAsked(item, named);
      const given = checked(task, tree, item);
      if (!('tree' in given)) throw new UserError(`The tree cannot be parsed again: ${given.fault}`);
      if (task !== 'discourse') return suggester().reparse(item, task, given.tree);
      return reparseUnits(suggester(), item, given.tree as Trees['discourse'], setsOf(workspace.project), rest);
    },

    preannotate: () =>
      (preannotating ??= workspace.jobs
        .run(preannotationJob, (job) => suggester().preannotate(job))
        .finally(() => (preannotating = undefined))),

    parseSyntax: (asked) => runAsJob(workspace, syntaxParser(workspace.project, client), syntaxJob, asked),

    async doubtQueue() {
      const { project, ownLayer } = workspace;
      const [layer, job] = [project.layers.get(modelLayer.name), createJob()];
      const queue: { id: string; doubt: number }[] = [];
      for (const head of project.items.heads) {
        const { id } = head;
        const task = defaultTask(head);
        const detail = isDone(ownLayer?.status(id, task)) ? undefined : detailOf(layer?.current(id, task));
        if (detail) queue.push({ id, doubt: totalDoubt(detail.doubts) });
        await job.breathe();
      }
      return queue.sort((a, b) => b.doubt - a.doubt).map(({ id }) => id);
    },
  };
}
