import Workflow from '@lucide/svelte/icons/workflow';
import type { ItemView } from '../../core/api/items.ts';
import { type GraphKind, graphKinds } from '../../core/graph/graph.ts';
import { session } from '../annotate/session.svelte.ts';
import { app } from '../app/app.svelte.ts';
import type { Feature } from '../app/feature.ts';
import type { Command } from '../commands/command.ts';
import AmrPanel from './AmrPanel.svelte';
import CompareScreen from './CompareScreen.svelte';
import { comparison, reentranciesShown, screenId, sentencesShown } from './comparison.svelte.ts';
import { editCommands } from './edit-commands.ts';
import SdgPanel from './SdgPanel.svelte';

const { amr } = comparison.views;
const when = (): boolean => comparison.onScreen && !!session.view;
const repairing = (): boolean => when() && !comparison.editing && !!comparison.repair;
const showsAmr = (): boolean => when() && !!amr.placement && comparison.editing !== 'sdg';
const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const restoring = (step: 'undo' | 'redo'): Pick<Command, 'when' | 'run'> => ({
  when: () => when() && session.canStep(step),
  run: () => session.restore(step),
});

const rows: Omit<Command, 'group'>[] = [
  {
    id: 'accept-repair',
    title: 'Accept the repair',
    keys: ['Enter'],
    when: repairing,
    run: () => comparison.decide(true),
  },
  {
    id: 'reject-repair',
    title: 'Reject the repair',
    keys: ['x'],
    when: repairing,
    run: () => comparison.decide(false),
  },
  {
    id: 'next-repair',
    title: 'Next repair of this sentence',
    keys: ['n'],
    when: repairing,
    run: () => comparison.nextRepair(),
  },
  {
    id: 'list-repairs',
    title: 'List the sentences with a repair to decide',
    when: () => !!app.project,
    run: () => comparison.listRepairs(),
  },
  { id: 'next-sentence', title: 'Next sentence', keys: ['PageDown', '.'], repeats: true, run: () => session.step(1) },
  {
    id: 'previous-sentence',
    title: 'Previous sentence',
    keys: ['PageUp', ','],
    repeats: true,
    run: () => session.step(-1),
  },
  { id: 'undo-graph', title: 'Undo in the graph', keys: ['$mod+z', 'z'], ...restoring('undo') },
  { id: 'redo-graph', title: 'Redo in the graph', keys: ['$mod+Shift+z', 'y', '$mod+y'], ...restoring('redo') },
  {
    id: 'toggle-sentences',
    title: 'Show or hide the sentences',
    keys: ['$mod+b'],
    run: () => (sentencesShown.value = !sentencesShown.value),
  },
  {
    id: 'toggle-reentrancies',
    title: 'Show or hide re-entrancies',
    keys: ['Shift+r'],
    when: () => (comparison.onScreen || app.screen === 'annotate') && !!(amr.graph ?? comparison.views.sdg.graph),
    run: () => (reentranciesShown.value = !reentranciesShown.value),
  },
  ...graphKinds.map((kind) => ({
    id: `enlarge-${kind}`,
    title: `Enlarge or shrink the ${kind.toUpperCase()}`,
    keys: [kind[0]],
    when: () => when() && !!comparison.views[kind].graph,
    run: () => comparison.toggleEnlarged(kind),
  })),
  {
    id: 'next-node',
    title: 'Select the next AMR node',
    keys: ['ArrowDown', 'ArrowRight'],
    repeats: true,
    keyOnly: true,
    when: showsAmr,
    run: () => amr.step(1),
  },
  {
    id: 'previous-node',
    title: 'Select the previous AMR node',
    keys: ['ArrowUp', 'ArrowLeft'],
    repeats: true,
    keyOnly: true,
    when: showsAmr,
    run: () => amr.step(-1),
  },
  {
    id: 'deselect-node',
    title: 'Select no node',
    keys: ['Escape'],
    keyOnly: true,
    when: () => when() && !!comparison.active.marked,
    run: () => comparison.active.mark(undefined),
  },
  ...digits.map((digit) => ({
    id: `move-node-${digit}`,
    title: 'Move the selected node to that clause',
    keys: [`Digit${digit}`],
    keyOnly: true,
    help: digit === 1 && '1–9',
    when: () => showsAmr() && amr.selected !== undefined,
    run: () => amr.move(amr.selected!, digit - 1),
  })),
  ...digits.map((digit) => ({
    id: `fold-clause-${digit}`,
    title: 'Fold or unfold that clause',
    keys: [`Shift+Digit${digit}`],
    keyOnly: true,
    help: digit === 1 && '⇧1–9',
    when: showsAmr,
    run: () => amr.toggleFold(digit - 1),
  })),
];

function has(kind: GraphKind): (view: ItemView) => boolean {
  return ({ item }) => item.kind === 'sentence' && comparison.views[kind].sources.length > 0;
}

export const graphFeature: Feature = {
  commands: [...rows, ...editCommands].map((row) => ({ group: 'Graphs', when, ...row })),
  screens: [{ id: screenId, title: 'Graphs', icon: Workflow, component: CompareScreen }],
  panels: [
    { id: 'amr', title: 'AMR', applies: has('amr'), component: AmrPanel },
    { id: 'sdg', title: 'SDG', applies: has('sdg'), component: SdgPanel },
  ],
};
