import { detach, group, swap, ungroup } from '../../core/hca/link-edits.ts';
import { markerRoles } from '../../core/hca/relations.ts';
import { editing } from '../annotate/editing.svelte.ts';
import { app } from '../app/app.svelte.ts';
import type { Feature } from '../app/feature.ts';
import { advise } from '../app/notices.svelte.ts';
import type { Command } from '../commands/command.ts';
import { openCorpus } from '../corpus/place.svelte.ts';
import { boundaryNear, hintsPerPage, membersToGroup } from './cursor.ts';
import { clauseEditor as editor } from './editor.svelte.ts';
import { ownLabelCommands, relationCommands } from './label-commands.ts';
import LabelWatch from './LabelWatch.svelte';
import RelationGuide from './RelationGuide.svelte';
import { clauseTaskEditor } from './task-editor.ts';

const active = (): boolean => editing.active('clauses');
const idle = (): boolean => active() && !editor.picking;
const picking = (): boolean => active() && !!editor.picking;
const inGroup = (name: string, rows: Omit<Command, 'group'>[]): Command[] =>
  rows.map((row) => ({ group: name, when: idle, ...row }));
const motion = { repeats: true, keyOnly: true };

function atBoundary(act: (boundary: number) => void): void {
  const boundary = boundaryNear(editor.tree, editor.cursor);
  if (boundary === undefined) advise('The sentence is one clause.');
  else act(boundary);
}

function jump(step: 1 | -1): void {
  const stops = [0, ...editor.likely, editor.words.length - 1];
  editor.moveTo(
    (step > 0 ? stops.find((stop) => stop > editor.cursor) : stops.findLast((stop) => stop < editor.cursor)) ??
      editor.cursor,
  );
}

const moving = inGroup('Moving in a sentence', [
  {
    id: 'word-next',
    title: 'Next or previous word',
    keys: ['ArrowRight'],
    help: '← →',
    ...motion,
    run: () => editor.moveTo(editor.cursor + 1),
  },
  {
    id: 'word-previous',
    title: 'Previous word',
    keys: ['ArrowLeft'],
    help: false,
    ...motion,
    run: () => editor.moveTo(editor.cursor - 1),
  },
  { id: 'gap-next', title: 'Next likely gap', keys: ['$mod+ArrowRight'], ...motion, run: () => jump(1) },
  { id: 'gap-previous', title: 'Previous likely gap', keys: ['$mod+ArrowLeft'], ...motion, run: () => jump(-1) },
  { id: 'word-first', title: 'First word', keys: ['Home'], ...motion, run: () => editor.moveTo(0) },
  { id: 'word-last', title: 'Last word', keys: ['End'], ...motion, run: () => editor.moveTo(Infinity) },
  {
    id: 'extend-next',
    title: 'Select words',
    keys: ['Shift+ArrowRight'],
    help: '⇧← ⇧→',
    ...motion,
    run: () => editor.moveTo(editor.cursor + 1, true),
  },
  {
    id: 'extend-previous',
    title: 'Select back',
    keys: ['Shift+ArrowLeft'],
    help: false,
    ...motion,
    run: () => editor.moveTo(editor.cursor - 1, true),
  },
  {
    id: 'node-next',
    title: 'Next or previous clause or coordination',
    keys: ['ArrowDown'],
    help: '↑ ↓',
    ...motion,
    when: active,
    run: () => editor.step(1),
  },
  {
    id: 'node-previous',
    title: 'Previous clause',
    keys: ['ArrowUp'],
    help: false,
    ...motion,
    when: active,
    run: () => editor.step(-1),
  },
  {
    id: 'pick',
    title: 'Choose',
    keys: ['Enter'],
    help: false,
    keyOnly: true,
    when: picking,
    run: () => editor.pick(editor.picking!.target),
  },
  { id: 'cancel', title: 'Cancel', keys: ['Escape'], keyOnly: true, when: active, run: () => editor.cancel() },
]);

const digits = Array.from({ length: hintsPerPage }, (_, at): Omit<Command, 'group'> => ({
  id: `hint-${at + 1}`,
  title: 'Split or merge at a numbered gap',
  keys: [`Digit${at + 1}`, `${at + 1}`],
  help: at === 0 && '1–9',
  keyOnly: true,
  when: () => picking() || (active() && at < editor.hints.length),
  run: () => (editor.picking ? editor.pick(at) : editor.toggleGap(editor.hints[at])),
}));

const clauses = inGroup('Clauses', [
  ...digits,
  {
    id: 'more-hints',
    title: 'Number the next nine gaps',
    keys: ['Digit0', '0'],
    when: () => idle() && editor.likely.length > hintsPerPage,
    run: () => editor.turnHints(),
  },
  {
    id: 'split',
    title: 'Split or merge before the cursor',
    keys: ['Space'],
    run: () => editor.toggleAtCursor(),
  },
  {
    id: 'merge',
    title: 'Merge with the clause before',
    keys: ['Backspace'],
    run: () => atBoundary((boundary) => editor.toggleGap(boundary)),
  },
  { id: 'merge-with', title: 'Merge with any clause…', keys: ['Shift+m'], run: () => editor.startPicking('merge') },
  { id: 'lift', title: 'Lift the selected words out as a clause', keys: ['Shift+l'], run: () => editor.lift() },
  {
    id: 'boundary-left',
    title: 'Move the boundary left',
    keys: ['[', 'Alt+ArrowLeft'],
    repeats: true,
    run: () => atBoundary((at) => editor.moveBoundary(at, at - 1)),
  },
  {
    id: 'boundary-right',
    title: 'Move the boundary right',
    keys: [']', 'Alt+ArrowRight'],
    repeats: true,
    run: () => atBoundary((at) => editor.moveBoundary(at, at + 1)),
  },
  { id: 'reattach', title: 'Reattach to another head…', keys: ['h'], run: () => editor.startPicking('reattach') },
  {
    id: 'swap',
    title: 'Swap matrix and subordinate',
    keys: ['x'],
    run: () => editor.apply(swap(editor.tree, editor.node)),
  },
  {
    id: 'group',
    title: 'Group with the next member',
    keys: ['Shift+g'],
    run: () => editor.apply(group(editor.tree, membersToGroup(editor.tree, editor.node, editor.range))),
  },
  {
    id: 'ungroup',
    title: 'Ungroup the coordination',
    keys: ['Shift+u'],
    run: () => editor.apply(ungroup(editor.tree, editor.node)),
  },
  {
    id: 'detach',
    title: 'Detach from its head',
    keys: ['Shift+d'],
    run: () => editor.apply(detach(editor.tree, editor.node)),
  },
  ...markerRoles.map((role) => ({
    id: `mark-${role}`,
    title: `Mark as ${role}`,
    keys: [`Shift+${role[0]}`],
    run: () => editor.mark(role),
  })),
  { id: 'unmark', title: 'Remove the marker', keys: ['Delete', 'Shift+x'], run: () => editor.mark() },
]);

const editLabels: Command = {
  id: 'clause-labels',
  group: 'Clause relations',
  title: 'Add or edit this project’s labels…',
  when: () => !!app.project,
  run: () => openCorpus('Clause labels'),
};

export const clauseFeature: Feature = {
  commands: [...moving, ...clauses, ...relationCommands, editLabels],
  projectCommands: ownLabelCommands,
  overlay: LabelWatch,
  help: { title: 'Clause relations', component: RelationGuide },
  editors: { clauses: clauseTaskEditor },
};
