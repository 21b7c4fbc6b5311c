/** What can be done to the selection, as the line that does it. */
import { wordFor, wordsFor } from '../../core/graph/edit/line.ts';
import { isUnfilled } from '../../core/graph/from-tree.ts';
import { isBilexical, kindOf } from '../../core/graph/graph.ts';
import type { GraphView } from './graph-view.svelte.ts';
import { parseKey } from './partners.ts';

export interface Action {
  readonly title: string;
  readonly line: string;
  /** If set, the user finishes the line: the caret stands before this. */
  readonly after?: string;
}

export function actionsOf({ graph, marked, line }: GraphView): Action[] {
  if (!graph || !marked) return [];
  const amr = kindOf(graph) === 'amr';
  const [what, index] = parseKey(marked);
  if (what === 'edge') {
    const edge = wordsFor(graph, index);
    const remove = { title: 'Delete', line: `del ${edge}` };
    const { source, target } = graph.edges[index];
    if (isBilexical(graph)) {
      return [{ title: 'Relabel…', line: `${wordFor(graph, source)} `, after: ` ${wordFor(graph, target)}` }, remove];
    }
    return [
      { title: 'Relabel…', line: `relabel ${edge} :`, after: '' },
      { title: 'Move…', line: `move ${edge} to `, after: '' },
      ...(amr ? [{ title: 'Reify', line: `reify ${edge}` }] : []),
      remove,
    ];
  }
  const node = line.wordAt(marked)!;
  const top = { title: 'Top', line: `top ${node}` };
  if (isBilexical(graph)) return [top];
  const { label } = graph.nodes[index];
  return [
    { title: 'Add…', line: `${node} :`, after: '' },
    {
      title: 'Rename…',
      line: `rename ${node} ${isUnfilled(graph.nodes[index]) ? '' : label.replace(/\d+$/, '')}`,
      after: '',
    },
    ...(amr
      ? [
          { title: 'Name…', line: `${node} :name `, after: '' },
          { title: 'Negate', line: `not ${node}` },
        ]
      : []),
    { title: 'Align…', line: `align ${node} `, after: '' },
    top,
    ...(amr && /-9[12]$/.test(label) ? [{ title: 'Dereify', line: `dereify ${node}` }] : []),
    { title: 'Delete', line: `del ${node}` },
  ];
}

export function perform({ line }: GraphView, action: Action): void {
  if (action.after === undefined) void line.run(action.line);
  else line.begin(action.line, action.after);
}
