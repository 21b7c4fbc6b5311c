import type { Handlers } from '../../../core/api/call.ts';
import type { teamCalls } from '../../../core/api/team.ts';
import { readSources } from '../../../core/formats/pipeline.ts';
import { frameworks } from '../../../core/graph/edit/labels.ts';
import { type Task, taskOfGraph } from '../../../core/project/tasks.ts';
import { type Assignment, samePerson } from '../../../core/team/campaign.ts';
import type { Exchange } from '../../../core/team/exchange.ts';
import { progressRows } from '../../../core/team/progress.ts';
import { writeTables } from '../../../core/team/table-formats.ts';
import { UserError } from '../../files/faults.ts';
import { writeText } from '../../files/output.ts';
import { diskContext } from '../../files/source.ts';
import { collectDiagnostics } from '../diagnostics.ts';
import type { Project } from '../project.ts';
import { acceptAgreed, backlogOf, headNamed, candidatesOf, settle, unsettle } from '../team/adjudication.ts';
import { agreementReport, agreementViews, confusedLinks } from '../team/agreement.ts';
import { campaignOf, packageOf, setLeading } from '../team/campaign.ts';
import { undoChange } from '../team/changes.ts';
import { guidelinesOf, saveGuidelines } from '../guidelines.ts';
import { addComment, allExchanges, answersTo, exchangesOn } from '../team/comments.ts';
import { graphTasksAmong, soleGraphTask } from '../team/graph-tasks.ts';
import { comparedLayers, measuredLayers, suggestionLayers } from '../team/layer-roles.ts';
import { takePackages } from '../team/opening.ts';
import { learntInUse } from '../team/packed-models.ts';
import { packReturn, packWork, recipientsOf } from '../team/packing.ts';
import {
  isFinal,
  makeTask,
  nextNumbers,
  plan,
  previewPlan,
  reassign,
  standingsOf,
  unplannedItems,
  withdrawRound,
} from '../team/planning.ts';
import { packedPrecedents, precedentsFor } from '../team/precedents.ts';
import { relabelling } from '../team/relabelling.ts';
import { release, writableFormat } from '../team/release.ts';
import { restoreRelease } from '../team/restoring.ts';
import { consistencyOf, hitsOf, matchesOf, prepareSearch } from '../team/search.ts';
import { adoptWork, strayWork } from '../team/stray-work.ts';
import { isUnaided, type Sight, sightOf } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';
import { undoableChange } from './history.ts';

const mostConfused = 200;

const tasksIn = (assignments: readonly Assignment[]): Task[] => [...new Set(assignments.map(({ task }) => task))];

export function teamHandlers(workspace: Workspace): Handlers<typeof teamCalls> {
  const leads = (): boolean => campaignOf(workspace.project).leads(workspace.annotator);
  const sight = (): Sight => sightOf(workspace.project, workspace.annotator);
  const isShown = ({ annotator }: Exchange): boolean => leads() || samePerson(annotator, workspace.annotator ?? '');
  const mayChangeShared = (): boolean => leads() || campaignOf(workspace.project).annotators.length === 0;
  const relabeller = (): Parameters<typeof relabelling>[1] => ({
    sees: sight(),
    name: workspace.annotator,
    mayChangeShared: mayChangeShared(),
  });

  function person(): string {
    if (workspace.annotator === undefined) throw new UserError('Give your name first');
    return workspace.annotator;
  }

  /** The project, for a call that shows or changes more than the annotator's own work. */
  function led(): Project {
    if (!leads()) throw new UserError('That is the lead’s to do. To lead this project, say so on the Team screen');
    return workspace.project;
  }

  /** Who has an item decides which of its layers they see. */
  async function assigning<T>(change: Promise<T>): Promise<T> {
    const result = await change;
    workspace.project.onChange({ type: 'changed' });
    return result;
  }

  return {
    teamRole() {
      const { project, annotator } = workspace;
      const { text: guidelines, ...guidelineVersions } = guidelinesOf(project);
      return {
        leading: leads(),
        member: campaignOf(project).member(annotator),
        tasks: tasksIn(campaignOf(project).ofAnnotator(annotator ?? '')),
        package: packageOf(project),
        guidelines,
        guidelineVersions,
        answers: answersTo(project, annotator),
        hasPrecedents: packedPrecedents(project).length > 0,
      };
    },

    async setLeading({ leading }) {
      await setLeading(workspace.project, person(), leading);
      workspace.emit({ type: 'state' });
    },

    teamOverview() {
      const { project } = workspace;
      const campaign = campaignOf(project);
      return {
        annotators: campaign.annotators,
        rounds: campaign.rounds.map(({ name }) => name),
        nextRound: nextNumbers(project, 1)[0],
        models: learntInUse(project).map(({ name }) => name),
        recipients: recipientsOf(project),
        progress: progressRows(standingsOf(project, leads() ? undefined : (workspace.annotator ?? ''))),
        unplanned: unplannedItems(project).length,
        unplannedGraphs: [...new Set(frameworks.map((framework) => taskOfGraph({ framework })))].map(
          (task) => [task, unplannedItems(project, task).length] as const,
        ),
        graphTasks: graphTasksAmong(project, comparedLayers(project)),
        task: soleGraphTask(project),
        compared: comparedLayers(project).map(({ name }) => name),
        measured: measuredLayers(project).map(({ name }) => name),
        suggestions: suggestionLayers(project).map(({ layer: { name }, usual }) => ({ name, usual })),
        releases: campaign.records('release').sort((a, b) => (a.time < b.time ? 1 : -1)),
      };
    },

    itemTeam({ item }) {
      const { project, annotator } = workspace;
      const assignees = campaignOf(project).ofItem(item);
      const exchanges = exchangesOn(project, headNamed(project, item)).filter(isShown);
      return {
        assignees: assignees.map((own) => own.annotator),
        tasks: tasksIn(assignees.filter((own) => samePerson(own.annotator, annotator ?? ''))),
        unaided: isUnaided(project, annotator, item),
        exchanges,
      };
    },

    assignedItems: ({ annotator, round, stage }) => [
      ...new Set(
        standingsOf(workspace.project, annotator)
          .filter((own) => own.round === (round ?? own.round) && own.stage === (stage ?? own.stage))
          .sort((a, b) => +isFinal(a.stage) - +isFinal(b.stage))
          .map(({ item }) => item),
      ),
    ],

    previewPlan: (design) => previewPlan(led(), design),
    plan: (design) => assigning(plan(led(), design)),
    withdrawRound: ({ round }) => assigning(withdrawRound(led(), round)),
    reassign: ({ from, to, round }) => assigning(reassign(led(), from, to, round)),
    makeTask: ({ name, items, annotators, task }) => assigning(makeTask(led(), name, items, annotators, task)),
    saveGuidelines: ({ seen, ...from }) => saveGuidelines(led(), from, { seen, author: workspace.annotator }),

    pack: ({ folder, ...order }) =>
      workspace.jobs.run('Packing', (job) => packWork(led(), { ...order, out: folder }, job)),
    strayWork: () => strayWork(workspace.project),

    async sendBack({ path, include, replace }) {
      await adoptWork(workspace.project, include);
      return packReturn(workspace.project, path, { replace });
    },

    takePackages: (order) => workspace.jobs.run('Reading packages', (job) => takePackages(workspace, order, job)),

    exchanges: () => allExchanges(workspace.project).filter(isShown),

    comment({ item, annotator, text }) {
      const project = samePerson(annotator, person()) ? workspace.project : led();
      return addComment(project, headNamed(project, item), { annotator, author: person(), text });
    },

    agreement: (scope) => agreementViews(led(), scope),

    confusedLinks({ task, labels, ...scope }) {
      const matches = confusedLinks(led(), scope, task, labels);
      return { ...hitsOf(matches, {}, mostConfused), ids: [...new Set(matches.map(({ item }) => item.id))] };
    },

    exportAgreement: ({ path, format, replace, ...scope }) =>
      writeText(path, [writeTables(agreementReport(led(), scope).tables, format)], { replace }),

    docket: ({ layers, task }) => backlogOf(led(), layers, task),
    acceptAgreed: ({ layers, kind, task }) =>
      workspace.jobs.run('Accepting', () => acceptAgreed(led(), layers, kind, person(), task)),
    hearing: ({ layers, item, task }) => candidatesOf(led(), layers, item, task),
    settle: (decision) => settle(led(), decision, person()),
    unsettle: ({ item, task }) => unsettle(led(), item, workspace.annotator, task),

    prepareSearch: () =>
      workspace.jobs.run('Reading the trees', (job) => prepareSearch(workspace.project, sight(), job)),
    search: ({ query, most }) => hitsOf(matchesOf(workspace.project, sight(), query), query, most),
    searchItems: (query) => matchesOf(workspace.project, sight(), query).map(({ item }) => item.id),
    previewRelabel: ({ query, label, most }) =>
      relabelling(workspace.project, relabeller(), query, label, most).preview,

    async relabel({ query, label }) {
      const { preview, apply } = relabelling(workspace.project, relabeller(), query, label);
      await apply();
      return preview;
    },

    lastChange: () => undoableChange(workspace)?.action.title,
    undoChange: async () => ({
      undone: await undoChange(undoableChange(workspace) ? workspace.project : led(), workspace.annotator),
    }),
    consistency: ({ layer }) => consistencyOf(workspace.project, sight(), layer),
    precedents: ({ item, marker, task }) => precedentsFor(workspace.project, sight(), item, marker, task),

    release: ({ choices, ...order }) =>
      workspace.jobs.run('Releasing', async (job) => {
        const diagnostics = collectDiagnostics();
        const released = await release(led(), order, diskContext(choices, diagnostics.report), job);
        return { ...released, diagnostics: diagnostics.result() };
      }),

    restoreRelease: ({ release: folder, texts, format, path, replace }) =>
      workspace.jobs.run('Restoring', async () => {
        const diagnostics = collectDiagnostics();
        const context = { ...diskContext({}, diagnostics.report), replace };
        const entries = readSources(
          texts.flatMap((text) => context.open(text)),
          context,
        );
        const items = await restoreRelease(folder, entries, writableFormat(format), path, context);
        return { items, diagnostics: diagnostics.result() };
      }),
  };
}
