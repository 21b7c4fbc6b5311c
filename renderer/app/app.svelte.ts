import type { AppState, JobState, LayerSummary, ProjectSummary } from '../../core/api/app.ts';
import { layerKey } from '../../core/project/layer.ts';
import { call } from '../host/workspace.ts';

/** What the whole window shares. */
class App {
  state = $state.raw<AppState>();
  jobs = $state.raw<readonly JobState[]>([]);
  /** Why the workspace cannot be reached, if it cannot. */
  offline = $state<string>();
  /** The id of a `Screen`, or `start`. */
  screen = $state('annotate');
  dialog = $state<'palette' | 'help' | 'name' | 'export'>();
  /** The files and folders in the import dialog, while it is open. */
  importing = $state.raw<readonly string[]>();
  /** Counts changes to the project, a moment after each burst of them. Read it in an effect to stay current. */
  changes = $state(0);

  readonly project: ProjectSummary | undefined = $derived(this.state?.project);
  readonly annotator: string | undefined = $derived(this.state?.annotator);
  readonly ownLayer: LayerSummary | undefined = $derived(this.project?.layers.find(({ name }) => this.isOwn(name)));

  isOwn(layer: string): boolean {
    return this.annotator !== undefined && layerKey(layer) === layerKey(this.annotator);
  }

  async refresh(): Promise<void> {
    try {
      this.state = await call('state');
      [this.jobs, this.offline] = [this.state.jobs, undefined];
    } catch (error) {
      this.offline = (error as Error).message;
    }
  }
}

export const app = new App();
