/** The `# ::key value` comments above a PENMAN graph. */
import type { Graph } from '../../../graph/graph.ts';
import { wordsOf } from '../../../text/item.ts';

/** A sentence may itself hold `::`, so only a well-known key ends it. */
const field =
  /(?<![^\s#])::(?:(snt|tok|sentence)(?!\S)(.*?)(?=\s::(?:id|tok|snt|date|annotator|alignments|preferred|file)(?!\S)|$)|(\S+)(.*?)(?=\s::\S|$))/gi;

/** By lower-case key. */
export function fieldsOf(comments: readonly string[]): Map<string, string> {
  const fields = new Map<string, string>();
  for (const line of comments) {
    for (let found = field.exec(line); found; found = field.exec(line)) {
      fields.set((found[1] ?? found[3]).toLowerCase(), (found[2] ?? found[4]).trim());
    }
  }
  return fields;
}

/** A record's id, without the cost of reading its other fields. */
export function idIn(lines: readonly string[]): string | undefined {
  const id = /^#.*?(?<![^\s#])::id(?!\S)(.*?)(?=\s::\S|$)/i;
  return id.exec(lines.findLast((line) => line[0] === '#' && id.test(line)) ?? '')?.[1].trim();
}

/** The comments with a field's value replaced in its place, added at the end, or removed. */
export function withField(comments: readonly string[], name: string, value: string | undefined): string[] {
  const written = value === undefined ? '' : `::${name} ${value.replace(/\s+/g, ' ')}`;
  let found = false;
  const lines = comments.flatMap((line) => {
    const changed = line.replace(field, (whole, textKey?: string, _?: string, key?: string) => {
      if ((textKey ?? key)!.toLowerCase() !== name) return whole;
      found = true;
      return written;
    });
    return changed !== line && /^#\s*$/.test(changed) ? [] : [changed];
  });
  return found || !written ? lines : [...lines, `# ${written}`];
}

/** Fields that count the words, and so hold only while their number does. */
const countingFields = ['lemmas', 'pos_tags', 'ner_tags', 'ner_iob', 'node', 'edge', 'root'];

/** The graph with the sentence in its comments brought up to date. `earlier` is what it was before. */
export function withSentence(graph: Graph, earlier: Pick<Graph, 'tokens'>, text: string, id?: string): Graph {
  if (!graph.comments) return graph;
  const fields = fieldsOf(graph.comments);
  const words = wordsOf(graph).map((word) => word.replace(/\s/g, '_'));
  const values = new Map<string, string | undefined>([
    ['snt', text],
    ['sentence', text],
    ['tok', words.join(' ')],
    ['tokens', fields.get('tokens')?.startsWith('[') ? JSON.stringify(words) : words.join(' ')],
  ]);
  if (id !== undefined) values.set('id', id);
  if (words.length !== earlier.tokens.length) for (const name of countingFields) values.set(name, undefined);
  // Without `::tok`, alignments count the words between the spaces of `::snt`.
  const aligned = graph.nodes.some(({ anchors, home }) => anchors ?? home !== undefined);
  if (aligned && !fields.has('tokens') && words.join(' ') !== text) fields.set('tok', '');
  let { comments } = graph;
  for (const [name, value] of values) if (fields.has(name)) comments = withField(comments, name, value);
  return { ...graph, comments };
}
