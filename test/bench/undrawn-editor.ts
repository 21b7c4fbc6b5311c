/** The discourse editor's own state and commands, over a real workspace, with nothing drawn. */
import 'fake-indexeddb/auto';
import { register } from 'node:module';
import { createDispatch } from '../../electron/workspace/dispatch.ts';
import { nodeHost } from '../../electron/workspace/host.ts';
import { Workspace } from '../../electron/workspace/workspace.ts';
import { home } from '../support/cli.ts';

process.env.CLAUSEWORKS_HOME = home;
export const workspace = new Workspace(nodeHost);
const bridge = { call: createDispatch(workspace), listen() {} };
Object.assign(globalThis, { window: { clauseworks: bridge }, requestAnimationFrame() {} });
register('./runes.ts', import.meta.url);

export const { call } = await import('../../renderer/host/workspace.ts');
export const { choiceKeys, choices } = await import('../../renderer/discourse/choices.svelte.ts');
export const { discourseEditor: editor } = await import('../../renderer/discourse/editor.svelte.ts');
const { session } = await import('../../renderer/annotate/session.svelte.ts');
const { app } = await import('../../renderer/app/app.svelte.ts');
const { features } = await import('../../renderer/app/feature.ts');
const { editorCommands } = await import('../../renderer/discourse/commands.ts');
const { relationsInUse, searchRelations } = await import('../../renderer/discourse/sets/labels.ts');
const { relationSets } = await import('../../renderer/discourse/sets/sets.svelte.ts');
const { models } = await import('../../renderer/suggest/models.svelte.ts');
const { suggestions } = await import('../../renderer/suggest/suggestions.svelte.ts');

features.push({ editors: { discourse: { tree: () => editor.tree } as never } });

/** Shows the model's tree for an item, once its choices have come. It is a draft, so that the edits are not saved. */
export async function openSuggested(id: string) {
  await Promise.all([app.refresh(), models.refresh(), relationSets.load()]);
  await session.open({ id });
  await suggestions.suggest();
  const { label } = session.shown!;
  session.openDraft(session.view!, 'discourse', () => {});
  session.show(label);
  editor.select(1);
  choices.follow();
  while (choices.waiting) await new Promise((done) => setTimeout(done, 5));
  if (!choices.offered) throw new Error(`The model offers no choices for ${id}`);
}

/** The label that Enter takes, after some letters in the field for relations. */
export const labelFoundBy = (letters: string) => searchRelations(relationsInUse(editor.set), letters).at(0)?.label;

let letters = '';

export async function press(key: string) {
  if (editor.typing !== 'relation') {
    const command = editorCommands.find(({ keys, when }) => keys?.includes(key) && when!());
    if (!command) throw new Error(`${key} does nothing at unit ${editor.unit}`);
    await command.run();
  } else if (key !== 'Enter') letters += key;
  else {
    editor.label(labelFoundBy(letters)!);
    editor.typing = undefined;
    letters = '';
  }
}
