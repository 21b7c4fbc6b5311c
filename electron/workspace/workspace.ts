import type { AppState } from '../../core/api/app.ts';
import type { WorkspaceEvent } from '../../core/api/contract.ts';
import { explainFault, UserError } from '../files/faults.ts';
import type { Host } from './host.ts';
import { Jobs } from './jobs.ts';
import { Project } from './project.ts';
import { openSample } from './sample.ts';
import { changeSettings, readSettings } from './settings.ts';
import type { Layer } from './store/layers.ts';
import { isProject } from './store/manifest.ts';
import { packageOf } from './team/campaign.ts';
import { progressWithGraphs } from './team/graph-tasks.ts';
import { visibleLayers } from './visibility.ts';

const refreshEvery = 2_000;

/** The state behind the contract: who is working, the open project, and the jobs that are running. */
export class Workspace {
  readonly host: Host;
  readonly jobs = new Jobs((job) => this.emit({ type: 'job', job }));
  #annotator = readSettings().annotator;
  /** Whose work package is open, if one is. That name does not follow the person into another project. */
  #packageName: string | undefined;
  #project: Project | undefined;
  #notice: string | undefined;
  readonly #listeners = new Set<(event: WorkspaceEvent) => void>();
  readonly #disposers: (() => unknown)[] = [];
  // Polled, since file watchers miss changes on shared drives. A failure here also fails the next save, which reports it.
  readonly #timer = setInterval(() => void this.#project?.refresh().catch(() => {}), refreshEvery).unref();

  constructor(host: Host) {
    this.host = host;
  }

  /** Opens a project; by default the last one, or else the sample. If that fails, the start screen says why. */
  async resume(path = readSettings().recent.find((recent) => isProject(recent.path))?.path): Promise<void> {
    try {
      await this.open(path === undefined ? await openSample() : new Project(path));
    } catch (error) {
      const cause = explainFault(error);
      if (!cause) throw error;
      await this.open(undefined, cause);
    }
  }

  get annotator(): string | undefined {
    const name = this.#packageName ?? this.#annotator;
    return name && this.#project ? this.#project.names.person(name) : name;
  }

  set annotator(name: string) {
    this.#packageName = undefined;
    this.#annotator = changeSettings({ annotator: name }).annotator;
    this.emit({ type: 'state' });
  }

  /** The open project. Asking when there is none refuses the call. */
  get project(): Project {
    if (!this.#project) throw new UserError('No project is open');
    return this.#project;
  }

  /** The annotator's own layer, once they have saved to it. */
  get ownLayer(): Layer | undefined {
    return this.annotator === undefined ? undefined : this.project.layers.get(this.annotator);
  }

  async open(project: Project | undefined, notice?: string): Promise<void> {
    this.jobs.cancel();
    const previous = this.#project;
    this.#project = project;
    this.#notice = notice;
    this.#packageName = project && packageOf(project)?.annotator;
    await previous?.close();
    if (project) {
      project.onChange = (event) => this.emit(event);
      const others = readSettings().recent.filter(({ path }) => path !== project.path);
      changeSettings({ recent: [{ name: project.manifest.name, path: project.path }, ...others].slice(0, 10) });
    }
    this.emit({ type: 'state' });
  }

  get state(): AppState {
    const project = this.#project;
    return {
      annotator: this.annotator,
      project: project && {
        id: project.manifest.id,
        name: project.manifest.name,
        path: project.path,
        itemCount: project.items.heads.length,
        assigned: progressWithGraphs(project, this.annotator),
        layers: visibleLayers(project, this.annotator).map(({ name, kind, counts, done }) => ({
          name,
          kind,
          counts,
          done,
        })),
        damage: project.damage,
      },
      recent: readSettings().recent.filter(({ path }) => isProject(path)),
      nativeDialogs: !!this.host.choosePaths,
      notice: this.#notice,
      jobs: this.jobs.states,
    };
  }

  listen(listener: (event: WorkspaceEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(event: WorkspaceEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  /** Runs when the application ends. */
  onDispose(dispose: () => unknown): void {
    this.#disposers.push(dispose);
  }

  async dispose(): Promise<void> {
    clearInterval(this.#timer);
    this.jobs.cancel();
    await Promise.all([this.#project?.close(), ...this.#disposers.map((dispose) => dispose())]);
  }
}
