import type { Receipt, TeamRole } from '../../core/api/team.ts';
import { extensionOf } from '../../core/formats/source.ts';
import type { Task } from '../../core/project/tasks.ts';
import { type Stage, strayText } from '../../core/team/progress.ts';
import { packageExtension } from '../../core/team/records.ts';
import { counted } from '../../core/text/count.ts';
import { list } from '../annotate/list.svelte.ts';
import { session } from '../annotate/session.svelte.ts';
import { app } from '../app/app.svelte.ts';
import { mayLeaveProject } from '../app/leaving.ts';
import { notify } from '../app/notices.svelte.ts';
import { choosePaths } from '../files/choose.svelte.ts';
import { askingToReplace } from '../files/replacing.ts';
import { call } from '../host/workspace.ts';
import { outbox, saving } from '../store/saving.svelte.ts';
import { ask } from '../ui/question.svelte.ts';
import { screenFor } from './graph-work.ts';

export const tabs = ['Plan', 'Packages', 'Comments', 'Agreement', 'Adjudication', 'Release'] as const;

/** A name that every system allows for a file. */
export const fileName = (...parts: string[]): string => parts.join('-').replace(/[\\/:*?"<>|]/g, '_');

/** The campaign as the whole window sees it. */
class Team {
  role = $state.raw<TeamRole>();
  tab = $state<(typeof tabs)[number]>('Plan');
  /** The layers to adjudicate; undefined for every person's. */
  layers = $state.raw<string[]>();
  /** What the lead has chosen to adjudicate; null for the trees. */
  task = $state<Task | null>();
  /** The layers that the Agreement tab shows; undefined for those who were given the items. */
  measured = $state.raw<string[]>();
  /** Counts changes to the campaign, and to the project as a whole. Read it in an effect to stay current. */
  version = $state(0);
  /** What became of the packages that were last opened, while that is on show. */
  receipts = $state.raw<readonly Receipt[]>();
  /** The open item, if the plan gives it to the annotator without suggestions. */
  unaided = $state<string>();
  restoring = $state(false);
  #loaded = { who: '', version: -1 };
  /** Whether the annotator's own items are yet to be listed, which happens once for each project that they open. */
  arriving = $state(false);

  async refresh(): Promise<void> {
    const [who, { version }] = [`${app.project?.path} ${app.annotator}`, this];
    if (who === this.#loaded.who && version === this.#loaded.version) return;
    const arrived = who !== this.#loaded.who;
    const loaded = (this.#loaded = { who, version });
    if (arrived) {
      this.role = this.task = this.layers = this.measured = undefined;
      this.arriving = true;
    }
    const role = app.project && (await call('teamRole'));
    if (loaded === this.#loaded) this.role = role;
  }

  /** In a shared folder, an annotator begins among their own items. */
  async arrive({ member, leading, tasks, package: packed }: TeamRole): Promise<void> {
    this.arriving = false;
    if (member === undefined || leading || list.subset) return;
    const ids = await call('assignedItems', { annotator: member });
    if (ids.length === 0) return notify('You have no items now: the lead has reassigned or withdrawn them.');
    if (app.screen === 'annotate') app.screen = screenFor(tasks);
    if (packed) return;
    list.subset = { title: 'My items', ids };
    await list.search();
    if (!ids.includes(session.view?.item.id ?? '')) await session.open({ id: ids[0] });
  }

  async openAssigned(
    title: string,
    annotator: string,
    round?: string,
    stage?: Stage,
    tasks = this.role?.tasks,
  ): Promise<void> {
    await session.openItems(title, await call('assignedItems', { annotator, round, stage }), screenFor(tasks ?? []));
  }

  /** Takes the paths if they are work packages. */
  async open(paths: readonly string[]): Promise<boolean> {
    if (!paths.some((path) => extensionOf(path) === packageExtension)) return false;
    await this.take(paths);
    return true;
  }

  async take(paths: readonly string[], open?: boolean): Promise<void> {
    if (paths.length === 0) return;
    const staying = !open && this.role?.leading;
    if (!staying && !(await mayLeaveProject())) return;
    const receipts = await call('takePackages', { paths: [...paths], open });
    this.version++;
    const [{ outcome, message, leftOut }] = receipts;
    if (receipts.length === 1 && ['merged', 'known'].includes(outcome) && !leftOut) notify(message);
    else this.receipts = receipts;
  }

  async choosePackages(kind: 'files' | 'folder'): Promise<void> {
    await this.take(await choosePaths({ kind, title: 'Work packages', extensions: [packageExtension] }));
  }

  async sendBack(): Promise<void> {
    const { annotator } = this.role!.package!;
    await outbox.flush();
    if (saving.state.waiting > 0) return notify('Some edits are not saved yet; send back once they are.', 'error');
    const include: string[] = [];
    for (const stray of await call('strayWork')) {
      const text = `This package is ${annotator}'s, and has ${strayText([stray])}. If you include those trees, they take the place of any that ${annotator} made of the same items. If you cancel, the rest is sent without them.`;
      if (await ask({ title: `Is “${stray.name}” you?`, text, action: 'Include them' })) include.push(stray.name);
    }
    const name = fileName(app.project!.name, annotator, `return${packageExtension}`);
    const [path] = await choosePaths({
      kind: 'save',
      title: 'Save the package to send back',
      name,
      extensions: [packageExtension],
    });
    if (!path) return;
    const sent = await askingToReplace((replace) => call('sendBack', { path, include, replace }), path);
    if (!sent) return;
    const rest = sent.leftOut ? ` Left out: ${strayText(sent.leftOut)}.` : '';
    notify(`Your work on ${counted(sent.items, 'item')} is in ${sent.path}. Send that file to the lead.${rest}`);
  }
}

export const team = new Team();
