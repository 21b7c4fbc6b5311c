import { z } from 'zod';
import { graphTest } from '../graph/study/pattern.ts';
import { isAdverbial } from '../hca/relations.ts';
import { statuses } from '../project/status.ts';
import { treeTaskSchema } from '../project/tasks.ts';
import { conditionsSchema } from '../text/schema.ts';
import { skeleton } from '../text/skeleton.ts';
import type { LabelledLink } from '../trees/links.ts';

const word = z.string().trim().max(1000).optional();

export const searchStatuses = ['done', ...statuses] as const;

/** Every field that is given must hold; those about a link must hold of one and the same link. */
export const querySchema = z.object({
  task: treeTaskSchema.optional(),
  text: word,
  relation: word,
  marker: word,
  parent: word,
  child: word,
  minDepth: z.int().nonnegative().optional(),
  maxDepth: z.int().nonnegative().optional(),
  /** A person or any other layer. */
  layer: word,
  status: z.enum(searchStatuses).optional(),
  /** Only items whose finished trees differ. */
  disagreement: z.boolean().optional(),
  where: conditionsSchema.optional(),
  /** Of a sentence's graphs; beside a field about links, of the lower clause's part of them. */
  concept: word,
  role: word,
  edge: word,
  /** The layer and the framework of those graphs. */
  graphs: word,
  framework: word,
});
export type Query = z.output<typeof querySchema>;

/** Remembers its answers, since a corpus has few labels and markers. */
function remembering(test: (value: string) => boolean): (value: string) => boolean {
  const answers = new Map<string, boolean>();
  return (value) => answers.get(value) ?? answers.set(value, test(value)).get(value)!;
}

/**
 * In any case. A class finds its members: `elab` finds `elab-addition`, `因果` finds `因果关系`, `Adverbial` finds `Time`,
 * and `Time` the own labels that refine it. `=Time` finds that label alone.
 */
function labelTest(wanted: string | undefined): ((label: string, link: LabelledLink) => boolean) | undefined {
  if (!wanted) return undefined;
  const own = wanted.toLowerCase();
  if (own.startsWith('=')) return remembering((label) => label.toLowerCase() === own.slice(1).trim());
  const fits = remembering((label) => {
    if (own === 'adverbial' && isAdverbial(label)) return true;
    return label.toLowerCase().startsWith(own) && /^(?:$|[-_.]|\p{Script=Han})/u.test(label.slice(own.length));
  });
  return (label, { refined }) => fits(label) || (!!refined?.has(label) && fits(refined.get(label)!));
}

/** Undefined if the query says nothing about links. */
export function linkTest(query: Query): ((link: LabelledLink) => boolean) | undefined {
  const [relation, parent, child] = [query.relation, query.parent, query.child].map(labelTest);
  const wanted = skeleton(query.marker ?? '');
  const marker = wanted ? remembering((own) => skeleton(own) === wanted) : undefined;
  const { minDepth = 0, maxDepth = Infinity } = query;
  const anyDepth = minDepth === 0 && maxDepth === Infinity;
  if (!relation && !parent && !child && !marker && anyDepth && !graphTest(query)?.aboutLinks) return undefined;
  return (link) =>
    link.depth >= minDepth &&
    link.depth <= maxDepth &&
    (!relation || relation(link.relation, link)) &&
    (!marker || marker(link.marker)) &&
    (!parent || parent(link.parent, link)) &&
    (!child || link.children.some((label) => child(label, link)));
}

/** `2`, `2-4` or `3+`. Undefined if the text is none of these; empty text is any depth. */
export function depthRange(text: string): Pick<Query, 'minDepth' | 'maxDepth'> | undefined {
  if (text.trim() === '') return {};
  const [, from, more, to] = /^\s*(\d{1,6})\s*(?:([-–+])\s*(\d{0,6}))?\s*$/.exec(text) ?? [];
  return from === undefined ? undefined : { minDepth: +from, maxDepth: to ? +to : more ? undefined : +from };
}
