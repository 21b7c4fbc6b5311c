import { expect, test, vi } from 'vitest';
import { problemsOf } from '../../core/hca/checks.ts';
import { clausesOf, headClause, membersOf, relationOf, rootsOf, subordinatesOf } from '../../core/hca/tree.ts';
import { withCorpora } from '../support/corpora.ts';
import { corpus, readPath } from '../support/data.ts';
import { session } from './session.svelte.ts';

// The editor and its command table are the real ones. Only saving and the window are left out.
vi.mock('../../renderer/annotate/session.svelte.ts', () => import('./session.svelte.ts'));
vi.mock('../../renderer/annotate/editing.svelte.ts', () => ({ editing: { active: () => true } }));
vi.mock('../../renderer/clauses/ClauseEditor.svelte', () => ({ default: {} }));
vi.mock('../../renderer/host/workspace.ts', () => ({}));
vi.mock('../../renderer/correct/split-in-word.ts', () => ({ splitInWord: () => expect.unreachable('a word was cut') }));
vi.mock('../../renderer/app/notices.svelte.ts', () => ({ advise: (refusal) => expect.unreachable(refusal) }));
const { clauseEditor: editor } = await import('../../renderer/clauses/editor.svelte.ts');
const { clauseFeature } = await import('../../renderer/clauses/feature.ts');
const commands = new Map(clauseFeature.commands!.map((command) => [command.id, command]));

function run(id) {
  if (!commands.get(id)!.when!()) throw new Error(`${id} does not apply`);
  commands.get(id)!.run();
}

function repeat(id, until) {
  for (let count = 0; !until(); count++) {
    if (count === 500) expect.unreachable(`${id} never arrives`);
    run(id);
  }
}

function moveTo(token) {
  run('cancel');
  repeat(editor.cursor < token ? 'word-next' : 'word-previous', () => editor.cursor === token);
}

const select = (node) => repeat('node-next', () => editor.node === node);

function pick(command, target, confirm) {
  run(command);
  repeat('node-next', () => editor.picking!.target === target);
  run(confirm);
}

function segment(gold) {
  const pieces = clausesOf(gold).flatMap(({ ranges }) => ranges.map(([start]) => [start, ranges[0][0]]));
  for (const [start] of pieces.filter(([start]) => start > 0)) {
    moveTo(start);
    run('split');
  }
  for (const [start, first] of pieces.filter(([start, first]) => start !== first)) {
    moveTo(start);
    pick('merge-with', editor.owners[first], 'pick');
  }
  for (let node; (node = editor.tree.nodes.findIndex(({ link }) => link)) >= 0; run('detach')) select(node);
}

/** From the top down: a node's first clause stands for it until its turn comes. */
function join(gold, node) {
  const head = headClause(gold, node);
  const attach = (child, target) => {
    select(headClause(gold, child));
    pick('reattach', target, `label-${relationOf(gold, child)}`);
  };
  const members = membersOf(gold, node);
  if (members.length > 0) {
    const nested = relationOf(editor.tree, head) === gold.nodes[node].coordination;
    attach(members[1], head);
    select(head);
    if (nested) run('group');
  }
  const live = () => (members.length > 0 ? editor.tree.nodes[head].link!.parent : head);
  for (const child of [...members.slice(2), ...subordinatesOf(gold, node)]) attach(child, live());
  for (const child of [...members, ...subordinatesOf(gold, node)]) join(gold, child);
}

function markUp(gold) {
  while (editor.tree.markers.length > 0) {
    moveTo(editor.tree.markers[0].range[0]);
    run('unmark');
  }
  for (const { range, role } of gold.markers) {
    moveTo(range[0]);
    repeat('extend-next', () => editor.range[1] === range[1]);
    run(`mark-${role}`);
  }
}

withCorpora('the editor’s commands', () => {
  test('build every well-formed gold tree of the dev split from blank', () => {
    const ids = new Set(readPath(corpus('hca/eng.hca.amr_dev.conllu')).entries.map(({ item }) => item.id));
    const gold = readPath(corpus('hca/dev.txt.features')).entries.filter(({ item }) => ids.has(item.id));
    const wellFormed = gold.filter(
      ({ trees }) => !problemsOf(trees.clauses!).some(({ kind }) => kind === 'one-member'),
    );
    expect([gold.length, wellFormed.length]).toEqual([740, 738]);
    for (const { item, trees } of wellFormed) {
      [session.view, session.current] = [{ item }, undefined];
      segment(trees.clauses);
      join(trees.clauses, rootsOf(trees.clauses!)[0]);
      markUp(trees.clauses);
      expect(editor.tree, item.id).toEqual(trees.clauses);
    }
  });
});
