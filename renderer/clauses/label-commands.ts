import type { DefinedLabel } from '../../core/hca/label-list.ts';
import { labelId } from '../../core/hca/label-list.ts';
import { type Label, labelName, relations } from '../../core/hca/relations.ts';
import { editing } from '../annotate/editing.svelte.ts';
import type { Command } from '../commands/command.ts';
import { clauseEditor as editor } from './editor.svelte.ts';
import { guide } from './guide.ts';
import { clauseLabels } from './labels.svelte.ts';

export const commandOfLabel = (label: Label): string => `label-${typeof label === 'string' ? label : labelId(label)}`;

/** On a Mac, Option with a letter types another character, so there the key is known by its place. */
const binding = (key: string): string =>
  key.startsWith('Alt+') && /Mac/.test(navigator.platform) ? key.replace('Alt+', 'Alt+Key') : key;

function labelCommand(label: Label, key: string | undefined): Command {
  return {
    id: commandOfLabel(label),
    group: 'Clause relations',
    title: labelName(label),
    keys: key === undefined ? undefined : [binding(key)],
    when: () => editing.active('clauses') && editor.picking?.purpose !== 'merge',
    run: () => editor.label(label),
  };
}

export const relationCommands = relations.map((relation) => labelCommand(relation, guide[relation].key));

const made = new WeakMap<readonly DefinedLabel[], Command[]>();

/** The same list for as long as the labels are the same. */
export function ownLabelCommands(): readonly Command[] {
  const { labels } = clauseLabels.list;
  if (!made.has(labels))
    made.set(
      labels,
      labels.map(({ name, refines, key }) => labelCommand({ name, refines }, key)),
    );
  return made.get(labels)!;
}
