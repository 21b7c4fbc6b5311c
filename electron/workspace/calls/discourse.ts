import type { Handlers } from '../../../core/api/call.ts';
import type { ClauseSentence, ConversionRequest, discourseCalls } from '../../../core/api/discourse.ts';
import { awaitsReview } from '../../../core/discourse/tree.ts';
import type { Entry } from '../../../core/formats/format.ts';
import { layerKinds } from '../../../core/project/layer.ts';
import { skeleton } from '../../../core/text/skeleton.ts';
import { UserError } from '../../files/faults.ts';
import { ConversionRun } from '../conversion.ts';
import { createJob } from '../jobs.ts';
import { saveRelationSet } from '../relation-changes.ts';
import { defaultSet, projectSets, saveDefaultSet } from '../relation-sets.ts';
import { visibleLayers } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';

const previewedDocuments = 250;
/** A shorter sentence may occur in a document by chance, so it must name the document as its own. */
const tellingLength = 25;

async function clauseSentences(workspace: Workspace, document: string): Promise<ClauseSentence[]> {
  const { project, annotator, ownLayer } = workspace;
  const letters = skeleton(project.items.head(document)?.text ?? '');
  const found: (ClauseSentence & { place: number })[] = [];
  const job = createJob();
  for (const { id, kind, text } of project.items.heads) {
    await job.breathe();
    const place = kind === 'sentence' ? letters.indexOf(skeleton(text)) : -1;
    if (place < 0) continue;
    const item = project.items.get(id)!;
    if (item.document !== document && text.length < (item.document ? Infinity : tellingLength)) continue;
    const offered = visibleLayers(project, annotator, id).sort(
      (a, b) => layerKinds.indexOf(a.kind) - layerKinds.indexOf(b.kind),
    );
    const layer = [ownLayer, ...offered].find((candidate) => candidate?.status(id, 'clauses'));
    const tree = layer?.current(id, 'clauses')?.tree;
    if (tree) found.push({ item, layer: layer.name, tree, place });
  }
  return found.sort((a, b) => a.place - b.place);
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
