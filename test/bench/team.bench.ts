// The paper's campaign, finished: ten annotators, three rounds, and gold for all that needs no adjudication. The
// sentences are the HCA dev set over and over (or the sample's), and one tree in six has a label changed.
import { join } from 'node:path';
import { seededRandom } from '../../core/score/random.ts';
import { clauseLinks } from '../../core/trees/links.ts';
import { paperRounds } from '../../core/team/plan.ts';
import { relabelClauses } from '../../core/trees/relabel.ts';
import { createDispatch } from '../../electron/workspace/dispatch.ts';
import { layerEntries } from '../../electron/workspace/export.ts';
import { nodeHost } from '../../electron/workspace/host.ts';
import { Project } from '../../electron/workspace/project.ts';
import { acceptAgreed } from '../../electron/workspace/team/adjudication.ts';
import { campaignOf, setLeading } from '../../electron/workspace/team/campaign.ts';
import { plan } from '../../electron/workspace/team/planning.ts';
import { Workspace } from '../../electron/workspace/workspace.ts';
import { chromiumPath, startApp } from '../e2e/app.ts';
import { projectOf, saveTrees } from '../support/campaign.ts';
import { corpus, hasCorpora, readPath, root } from '../support/data.ts';
import { addItems } from '../support/project.ts';
import { figure, fullSize, ms, percentile, skipped, timed } from './harness.ts';

const annotators = Array.from({ length: 10 }, (_, at) => `annotator-${at + 1}`);
const queries = [
  { text: 'government' },
  { relation: 'Condition' },
  { relation: 'Adverbial', marker: 'when' },
  { parent: 'Objective', child: 'Relative' },
  { minDepth: 3 },
  { layer: annotators[3], status: 'edited' },
  { disagreement: true },
  {},
];

async function finishedCampaign() {
  const source = hasCorpora ? corpus('hca/dev.txt.features') : join(root, 'resources/sample/sentences.features');
  const entries = readPath(source).entries.filter(({ trees }) => trees.clauses);
  const trees = Array.from({ length: fullSize }, (_, at) => {
    const { item, trees: own } = entries[at % entries.length];
    return { item: { ...item, id: `s${at}`, meta: undefined }, tree: own.clauses! };
  });
  const [project, random] = [await projectOf(0), seededRandom(1)];
  await addItems(
    project,
    trees.map(({ item }) => item),
  );
  await saveTrees(project, 'silver-dependency', trees, { kind: 'silver', status: 'suggested' });
  await plan(project, { annotators, rounds: paperRounds, unaided: 25, seed: 1 });
  const varied = ({ item, tree }) => {
    const node = tree.nodes.findIndex(({ link }) => link && link.relation !== 'member');
    return { item, tree: node >= 0 && random() < 1 / 6 ? relabelClauses(tree, [node], 'Manner').tree : tree };
  };
  for (const name of annotators) {
    const own = campaignOf(project).ofAnnotator(name);
    await saveTrees(
      project,
      name,
      own.map(({ item }) => varied(trees[+item.slice(1)])),
    );
  }
  for (const kind of ['identical', 'single'] as const) await acceptAgreed(project, undefined, kind);
  await setLeading(project, 'lead', true);
  await project.close();
  return project.path;
}

/** Wall time, and in brackets the processor's, which a busy machine does not stretch. */
async function measured(work: () => unknown) {
  const before = process.cpuUsage();
  const wall = await timed(work);
  const { user, system } = process.cpuUsage(before);
  return { wall, text: `${ms(wall)} (processor ${ms((user + system) / 1000)})` };
}

const within = (time: number, most: number) => ({ text: ms(most), met: time < most });
/** The targets are about what a person sees, so they fall to the workspace's times only where there is no browser. */
const unseen = (time: number, most: number) => (chromiumPath ? undefined : within(time, most));
const slowest = (times: { wall: number; text: string }[]) => times.toSorted((a, b) => b.wall - a.wall)[0];

async function inWorkspace(path: string) {
  const workspace = new Workspace(nodeHost);
  await workspace.open(new Project(path));
  workspace.annotator = 'lead';
  const dispatch = createDispatch(workspace);
  const call = async (name: string, params?: unknown) => {
    const reply = JSON.parse(JSON.stringify(await dispatch(name, params)));
    if (!reply.ok) throw new Error(reply.message);
    return reply.result;
  };
  const agreement = await measured(() => Promise.all([call('teamOverview'), call('agreement', {})]));
  figure('agreement of 45 pairs with intervals, first time', agreement.text, unseen(agreement.wall, 2000));
  figure('reading the trees in for search, once a session', (await measured(() => call('prepareSearch'))).text);
  const searches = [];
  for (const query of queries) searches.push(await measured(() => call('search', { query, most: 50 })));
  figure(`search, the slowest of ${queries.length} kinds`, slowest(searches).text, unseen(slowest(searches).wall, 200));
  const scan = await measured(() => {
    for (const { item, trees } of layerEntries(workspace.project, { layer: 'gold', only: 'annotated' }))
      clauseLinks(item, trees.clauses!);
  });
  figure('  baseline: reading through gold alone', scan.text);
  let queue: string[] = [];
  const docket = await measured(async () => (queue = (await call('docket', {})).differing));
  figure(`the queue of ${queue.length} items that differ`, docket.text);
  const steps = [];
  for (let [at, hearing] = [1, await call('hearing', { item: queue[0] })]; at <= 30; at++) {
    const decision = { item: hearing.item.id, tree: hearing.candidates[0].tree, sources: hearing.sources };
    steps.push(
      await measured(
        async () => ([hearing] = await Promise.all([call('hearing', { item: queue[at] }), call('settle', decision)])),
      ),
    );
  }
  figure(
    'gold saved and the next item fetched, the slowest of 30',
    slowest(steps).text,
    unseen(slowest(steps).wall, 100),
  );
  await workspace.dispose();
}

/** From a click or a key to the frame that shows its result. */
async function onScreen(path: string) {
  const app = await startApp({ project: path, annotator: 'lead' });
  const { page } = app;
  const until = (act: string, sign: string) =>
    page.evaluate<number>(`(async () => {
      const [read, start] = [() => ${sign}, performance.now()];
      const before = read();
      ${act};
      do await new Promise(requestAnimationFrame); while (!read() || read() === before);
      return performance.now() - start;
    })()`);
  const tab = (name: string) =>
    `[...document.querySelectorAll('[role=tab]')].find((tab) => tab.innerText === '${name}').click()`;
  const go = (name: string) => page.getByRole('navigation').getByRole('button', { name }).click();
  try {
    await go('Team');
    await page.getByRole('table', { name: 'Progress' }).waitFor();
    const agreement = await until(tab('Agreement'), `document.querySelector('table[aria-label=Agreement]')`);
    figure('on screen: agreement, first time', ms(agreement), within(agreement, 2000));
    const dispute = `document.querySelector('[data-dispute]')?.dataset.dispute`;
    await until(tab('Adjudication'), dispute);
    const steps = [];
    const key = `document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', code: 'ArrowLeft', shiftKey: true, bubbles: true }))`;
    while (steps.length < 40) steps.push(await until(key, dispute));
    figure(
      'on screen: the next adjudication item, 95th percentile',
      ms(percentile(steps, 0.95)),
      within(percentile(steps, 0.95), 100),
    );
    await go('Search');
    await page.getByLabel('Relation', { exact: true }).fill('Time');
    await page.getByText(/links in/).waitFor();
    const searches = [];
    for (const label of ['Condition', 'Objective', 'Adverbial', 'And', 'Relative']) {
      const type = `const field = document.querySelector('input[list]'); field.value = '${label}'; field.dispatchEvent(new Event('input', { bubbles: true }))`;
      searches.push(await until(type, `document.querySelector('main strong[role=status]')?.textContent`));
    }
    figure('on screen: search, the slowest of 5', ms(Math.max(...searches)), within(Math.max(...searches), 200));
  } finally {
    await app.close();
  }
}

const path = await finishedCampaign();
await inWorkspace(path);
if (chromiumPath) await onScreen(path);
else skipped('the times on screen', 'there is no Chromium');
