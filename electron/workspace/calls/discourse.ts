import type { Handlers } from '../../../core/api/call.ts';
import type { ClauseSentence, ConversionRequest, discourseCalls } from '../../../core/api/discourse.ts';
import { awaitsReview } from '../../../core/discourse/tree.ts';
import type { Entry } from '../../../core/formats/format.ts';
import { layerKinds } from '../../../core/project/layer.ts';
import { inTextOrder, tellingLength } from '../../../core/text/locate.ts';
import { skeleton } from '../../../core/text/skeleton.ts';
import { UserError } from '../../files/faults.ts';
import { ConversionRun } from '../conversion.ts';
import { documentOf, placedSentences } from '../documents.ts';
import { createJob } from '../jobs.ts';
import type { Project } from '../project.ts';
import { saveRelationSet } from '../relation-changes.ts';
import { defaultSet, projectSets, saveDefaultSet } from '../relation-sets.ts';
import type { ItemHead } from '../store/items.ts';
import { visibleLayers } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';

const previewedDocuments = 250;

/** A document's own sentences, and those of no document that its text holds. */
async function sentencesIn(project: Project, head: ItemHead): Promise<readonly ItemHead[]> {
  const own = placedSentences(documentOf(project, head)!).flatMap((placed) => (placed.span ? placed.head : []));
  const letters = skeleton(head.text);
  const found: ItemHead[] = [];
  const job = createJob();
  for (const other of project.items.heads) {
    await job.breathe();
    const stray = other.kind === 'sentence' && other.document === undefined && other.text.length >= tellingLength;
    if (stray && letters.includes(skeleton(other.text))) found.push(other);
  }
  return found.length > 0 ? inTextOrder(head.text, [...own, ...found]) : own;
}

async function clauseSentences(
  { project, annotator, ownLayer }: Workspace,
  document: string,
): Promise<ClauseSentence[]> {
  const head = project.items.head(document);
  const sentences = head?.kind === 'document' ? await sentencesIn(project, head) : [];
  return sentences.flatMap(({ id }) => {
    const offered = visibleLayers(project, annotator, id).sort(
      (a, b) => layerKinds.indexOf(a.kind) - layerKinds.indexOf(b.kind),
    );
    const layer = [ownLayer, ...offered].find((candidate) => candidate?.status(id, 'clauses'));
    const tree = layer?.current(id, 'clauses')?.tree;
    return tree ? { item: project.items.get(id)!, layer: layer.name, tree } : [];
  });
}

export function discourseHandlers(workspace: Workspace): Handlers<typeof discourseCalls> {
  let previewed: { source: Entry; result: Entry }[] = [];

  function start(request: ConversionRequest): ConversionRun {
    const { project, annotator } = workspace;
    for (const name of [request.layer, request.unitsLayer]) {
      if (name !== undefined && !visibleLayers(project, annotator).includes(project.layer(name))) {
        throw new UserError(`The layer “${name}” is hidden while you annotate`);
      }
    }
    return new ConversionRun(project, request);
  }

  return {
    relationSets: ({ uses } = { uses: true }) =>
      projectSets(workspace.project, uses ? visibleLayers(workspace.project, workspace.annotator) : []),
    saveRelationSet: (change) => saveRelationSet(workspace.project, change, workspace.annotator),
    defaultRelationSet: () => defaultSet(workspace.project),
    saveDefaultRelationSet: ({ name, seen }) =>
      saveDefaultSet(workspace.project, name, { seen, author: workspace.annotator }),
    clauseSentences: ({ document }) => clauseSentences(workspace, document),

    async previewConversion(request) {
      const [run, job, pairs] = [start(request), createJob(), (previewed = [] as typeof previewed)];
      for (const pair of run.pairs(job)) {
        // A later preview makes this one pointless.
        if (pairs.push(pair) === previewedDocuments || previewed !== pairs) break;
        await job.breathe();
      }
      const documents = pairs.map(({ result: { item, trees } }) => {
        const { units } = trees.discourse!;
        return { id: item.id, units: units.length, toReview: units.filter(awaitsReview).length };
      });
      return { ...run.finish(), documents, complete: pairs.length < previewedDocuments };
    },

    previewedDocument: ({ at }) => previewed[at],

    convert: ({ to, ...request }) =>
      workspace.jobs.run('Converting', async (job) => {
        const run = start(request);
        return { documents: await run.write(to, job), ...run.finish() };
      }),
  };
}
