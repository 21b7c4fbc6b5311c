/** The clause editor and its command table, without a window. Only saving, notices and drawing are left out. */
import { join } from 'node:path';
import { compileModule } from 'svelte/compiler';
import { createServer } from 'vite';
import type { ClauseTree } from '../../core/hca/tree.ts';
import type { Item } from '../../core/text/item.ts';

const root = join(import.meta.dirname, '../..');

/** The source that stands in for a module, by the end of its path. */
const standIns = Object.entries({
  'annotate/session.svelte.ts': `export const session = new (class {
    view = $state.raw();
    first = $state.raw();
    current = $state.raw();
    origin = () => this.first;
    tree = () => this.current;
    commit = (_, tree) => void (this.current = tree);
  })();`,
  'annotate/editing.svelte.ts': 'export const editing = { active: () => true };',
  'app/notices.svelte.ts': 'export const advise = () => {};',
  'app/app.svelte.ts': 'export const app = {};',
  'app/menu.ts': '',
  'corpus/place.svelte.ts': '',
  'correct/split-in-word.ts': '',
  'host/workspace.ts': 'export const listen = () => {};',
  '.svelte': '',
});

/** A tree, with the cursor and the selected node. */
export interface Place {
  readonly tree: ClauseTree;
  readonly cursor: number;
  readonly node: number;
}

export type HeadlessEditor = Awaited<ReturnType<typeof headlessEditor>>;

export async function headlessEditor() {
  const load = (id: string) => standIns.find(([end]) => id.startsWith(join(root, 'renderer')) && id.endsWith(end))?.[1];
  // Compiled for a server, derived state would be worked out anew at every reading.
  const transform = (code: string, id: string) =>
    id.endsWith('.svelte.ts') ? compileModule(code, { generate: 'client' }).js.code : undefined;
  const vite = await createServer({
    root,
    configFile: false,
    logLevel: 'error',
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    plugins: [
      { name: 'stand-ins', enforce: 'pre', load },
      { name: 'runes', enforce: 'post', transform },
    ],
  });
  const { session } = await vite.ssrLoadModule('/renderer/annotate/session.svelte.ts');
  const { clauseEditor: editor } = await vite.ssrLoadModule('/renderer/clauses/editor.svelte.ts');
  const { clauseFeature } = await vite.ssrLoadModule('/renderer/clauses/feature.ts');
  await vite.close();
  const commands = new Map<string, { when(): boolean; run(): void }>(
    clauseFeature.commands.map((command) => [command.id, command]),
  );
  const place = (): Place => ({ tree: editor.tree, cursor: editor.cursor, node: editor.node });

  return {
    /** Shows a sentence with its suggestion. */
    open(item: Item, tree: ClauseTree) {
      Object.assign(session, { view: { item }, first: tree, current: tree });
      editor.moveTo(0);
      return place();
    },
    /** The gaps that the digits stand for. */
    hints: (): readonly number[] => editor.hints,
    /** Where some commands lead from a place. One that does not apply does nothing, as its key would. */
    press(from: Place, ids: readonly string[]) {
      session.current = from.tree;
      if ('coordination' in from.tree.nodes[from.node]) editor.select(from.node);
      else editor.moveTo(from.cursor);
      for (const id of ids) if (commands.get(id)!.when()) commands.get(id)!.run();
      return place();
    },
  };
}
