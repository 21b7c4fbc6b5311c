import { frameworks } from '../../core/graph/edit/labels.ts';
import { graphKinds } from '../../core/graph/graph.ts';
import { app } from '../app/app.svelte.ts';
import type { Command } from '../commands/command.ts';
import { actionsOf, perform } from './actions.ts';
import { comparison, penmanShown } from './comparison.svelte.ts';
import { vocabularies } from './vocabulary.svelte.ts';

const onSentence = (): boolean => comparison.onScreen && !!comparison.clauses;
const editing = (): boolean => onSentence() && !!comparison.editing;
const hasGraph = (): boolean => onSentence() && !!comparison.active.graph;
const deletion = (): ReturnType<typeof actionsOf>[number] | undefined =>
  actionsOf(comparison.active).find(({ title }) => title === 'Delete');

export const editCommands: Omit<Command, 'group'>[] = [
  ...graphKinds.map((kind) => ({
    id: `edit-${kind}`,
    title: `Edit the ${kind.toUpperCase()}`,
    keys: [kind === 'amr' ? 'e' : 'd'],
    when: onSentence,
    run: () => comparison.edit(kind),
  })),
  {
    id: 'graph-line',
    title: 'Type an edit',
    keys: ['Enter'],
    keyOnly: true,
    when: editing,
    run: () => comparison.edit(comparison.editing!),
  },
  {
    id: 'stop-editing',
    title: 'Stop editing the graph',
    keys: ['Escape'],
    when: editing,
    run: () => comparison.stopEditing(),
  },
  {
    id: 'delete-in-graph',
    title: 'Delete the selected node or edge',
    keys: ['Delete', 'Backspace'],
    when: () => editing() && !!deletion(),
    run: () => perform(comparison.active, deletion()!),
  },
  {
    id: 'accept-graph',
    title: 'Accept the graph and move on',
    keys: ['$mod+Enter'],
    when: hasGraph,
    run: () => comparison.active.accept(),
  },
  {
    id: 'flag-graph',
    title: 'Flag the graph with a comment',
    keys: ['f'],
    when: hasGraph,
    run: () => comparison.active.askForFlag(true),
  },
  {
    id: 'toggle-penman',
    title: 'Show or hide the PENMAN pane',
    keys: ['p'],
    when: () => editing() && comparison.editing === 'amr',
    run: () => (penmanShown.value = !penmanShown.value),
  },
  ...frameworks.map((framework) => ({
    id: `start-${framework}`,
    title: `Start a blank ${framework.toUpperCase()} graph`,
    when: onSentence,
    run: () => comparison.startBlank(framework),
  })),
  ...['amr', 'umr'].map((framework) => ({
    id: `start-${framework}-from-tree`,
    title: `Start ${framework === 'amr' ? 'an AMR' : 'a UMR'} from the clause tree`,
    keys: framework === 'amr' ? ['t'] : undefined,
    when: onSentence,
    run: () => comparison.startFromTree(framework),
  })),
  ...(['folder', 'archive'] as const).map((what) => ({
    id: `propbank-${what}`,
    title: `Use PropBank’s frames from ${what === 'folder' ? 'a folder' : 'an archive'}…`,
    when: () => !!app.project,
    run: () => vocabularies.choosePropBank(what === 'folder' ? 'folder' : 'file'),
  })),
  {
    id: 'propbank-forget',
    title: 'Stop using PropBank’s frames',
    when: () => !!vocabularies.propBank,
    run: () => vocabularies.forgetPropBank(),
  },
];
