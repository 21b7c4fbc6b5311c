import type { Component } from 'svelte';
import type { ItemView } from '../../core/api/items.ts';
import type { Entry } from '../../core/formats/format.ts';
import type { Trees, TreeTask } from '../../core/project/tasks.ts';
import type { Command } from '../commands/command.ts';
import type { Editor } from './editor.ts';

/** A page of its own, reached from the rail at the left. It fills a flex column. */
export interface Screen {
  readonly id: string;
  readonly title: string;
  readonly icon: Component<{ size?: number }>;
  readonly component: Component;
}

/** A tab beside the tree, showing something more about the open item. It fills a flex column. */
export interface Panel {
  readonly id: string;
  readonly title: string;
  applies(view: ItemView): boolean;
  /** It draws nothing, so by itself it leaves most of the width to the tree. */
  readonly narrow?: boolean;
  readonly component: Component;
}

/** What one part of the product adds to the window. */
export interface Feature {
  readonly commands?: readonly Command[];
  /** Those that depend on the open project. It gives the same list until they change; a fixed command's key comes first. */
  projectCommands?(): readonly Command[];
  readonly screens?: readonly Screen[];
  readonly panels?: readonly Panel[];
  readonly editors?: { readonly [T in TreeTask]?: Editor<Trees[T]> };
  /** Shown in the import dialog for the chosen record, if it applies. */
  readonly preview?: { applies(entry: Entry): boolean; readonly component: Component<{ entry: Entry }> };
  /** A strip under the layer tabs, for what concerns the open item. */
  readonly banner?: Component;
  /** The same above the graphs. */
  readonly graphBanner?: Component;
  /** Shown while no project is open. */
  readonly home?: Component;
  /** A page of the help sheet. */
  readonly help?: { readonly title: string; readonly component: Component };
  /** Shown in the status bar. */
  readonly status?: Component;
  /** Always mounted: the place for dialogs. */
  readonly overlay?: Component;
  /** Begins to follow the workspace. The page is ready when it settles. */
  start?(): Promise<void>;
  /** What the feature may have to wait for. Keys are held until it arrives, or the user gives it up. */
  readonly awaited?: { arrival(): Promise<unknown> | undefined; giveUp(): void };
  /** Offered the files that were dropped or opened with the app, before they are imported. */
  open?(paths: readonly string[]): boolean | Promise<boolean>;
}

/** Filled at start from features.ts, so that the frame need not import what plugs into it. */
export const features: Feature[] = [];
