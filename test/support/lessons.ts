/** Made-up sentences whose trees have labels that no shipped model has, for tests of learning. */
import { readBrackets } from '../../core/hca/brackets.ts';
import { type ClauseTree, makeTree } from '../../core/hca/tree.ts';
import type { Example } from '../../core/parse/clauses/learn/lessons.ts';
import { seededRandom } from '../../core/score/random.ts';
import { joinWords } from '../../core/text/item.ts';

const parts = {
  en: {
    subjects: ['the potter', 'my sister', 'our neighbour', 'the clerk', 'a sailor', 'the teacher', 'his uncle'],
    verbs: ['sells', 'paints', 'cleans', 'carries', 'counts', 'mends'],
    objects: ['the tiles', 'a boat', 'the lamps', 'some bowls', 'the chairs', 'a kettle'],
    patterns: [
      '[Condition if/S # ,] # .',
      '[Reason because/S # ,] # .',
      '# [Time when/S # .]',
      '{But # , | but/C # .}',
    ],
  },
  zh: {
    subjects: ['老师', '妹妹', '邻居', '工人', '船长', '学生', '叔叔'],
    verbs: ['卖', '修', '洗', '搬', '买', '画'],
    objects: ['瓦片', '小船', '台灯', '茶碗', '椅子', '水壶'],
    patterns: ['[Condition 如果/S # ，] # 。', '[Reason 因为/S # ，] # 。', '{But # ， | 但是/C # 。}'],
  },
};

export function exampleOf(line: string, id = 's', spaced = true): Example {
  const read = readBrackets(line);
  if (!read.ok) throw new Error(read.reason);
  return { item: { id, kind: 'sentence', ...joinWords(read.words, () => spaced) }, tree: read.tree };
}

/** The subordinates of one relation under a project's own label. */
export function refined(tree: ClauseTree, relation: string, label: string): ClauseTree {
  const nodes = tree.nodes.map((node) =>
    node.link?.relation === relation ? { ...node, link: { ...node.link, label } } : node,
  );
  return makeTree(nodes, tree.markers);
}

/** The first of every few has a Condition, which is labelled `label`. */
export function lessons(
  count: number,
  { language = 'en', seed = 1, label = 'Premise', patterns = parts[language].patterns } = {},
): Example[] {
  const random = seededRandom(seed);
  const { subjects, verbs, objects } = parts[language];
  const clause = () => [subjects, verbs, objects].map((words) => words[Math.floor(random() * words.length)]).join(' ');
  return Array.from({ length: count }, (_, at) => {
    const line = patterns[at % patterns.length].replaceAll('#', clause);
    const { item, tree } = exampleOf(line, `${language}${seed}-${at}`, language === 'en');
    return { item, tree: refined(tree, 'Condition', label) };
  });
}

export const hcaOf = (examples: readonly Example[]): string =>
  examples.map(({ item, tree }) => `${JSON.stringify({ hca: 1, ...item, clauses: tree })}\n`).join('');
