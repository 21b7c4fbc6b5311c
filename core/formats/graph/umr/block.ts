/**
 * One sentence of a UMR file. Any section may be empty or missing, and other tiers may follow `Words:`.
 *
 *     ################################################################################
 *     # :: snt1
 *     Index: 1     2
 *     Words: Birds sing
 *
 *     # sentence level graph:
 *     (s1s / sing-01 :ARG0 (s1b / bird) :aspect habitual)
 *
 *     # alignment:
 *     s1s: 2-2
 *     s1b: 1-1
 *
 *     # document level annotation:
 *     (s1s0 / sentence :modal ((author :full-affirmative s1s)))
 */
export const headings = {
  graph: '# sentence level graph:',
  alignment: '# alignment:',
  document: '# document level annotation:',
} as const;
export type Section = keyof typeof headings;

const headingPatterns: readonly (readonly [Section, RegExp])[] = [
  ['graph', /^\s*#\s*sentence[\s-]+level\s+graph/i],
  ['alignment', /^\s*#\s*alignments?\s*(?::|$)/i],
  ['document', /^\s*#\s*document[\s-]+level/i],
];

export const rule = '#'.repeat(80);
export const isRule = (line: string): boolean => /^\s*#{10,}\s*$/.test(line);
export const wordsTier = /^\s*Words\s*:/i;
export const indexTier = /^\s*Index\s*:/i;
const numberLine = /^\s*#\s*::\s*snt(\d+)(.*)/i;

export function sectionOpenedBy(line: string): Section | undefined {
  return headingPatterns.find(([, pattern]) => pattern.test(line))?.[0];
}

/** The lines of each part, headings included. */
export type Block = Record<'head' | Section, string[]>;

export function blockOf(text: string): Block {
  const block: Block = { head: [], graph: [], alignment: [], document: [] };
  let part: keyof Block = 'head';
  for (const line of text.split('\n')) {
    part = sectionOpenedBy(line) ?? part;
    block[part].push(line);
  }
  return block;
}

/** The lines that are neither blank nor comments. */
export function contentOf(lines: readonly string[]): string[] {
  return lines.filter((line) => /^\s*[^\s#]/.test(line));
}

export function sentenceNumberIn({ head }: Block): number | undefined {
  const found = head.map((line) => numberLine.exec(line)).find(Boolean);
  return found ? +found[1] : undefined;
}

/** Early releases have no `Words:`, and give the words after the sentence's number. */
export function wordsIn({ head }: Block): string[] {
  const tier = head.find((line) => wordsTier.test(line))?.replace(wordsTier, '');
  return (tier ?? head.map((line) => numberLine.exec(line)).find(Boolean)?.[2])?.match(/\S+/g) ?? [];
}

/** The names of the tiers beside `Index:` and `Words:`, such as glosses. */
export function otherTiers({ head }: Block): string[] {
  const lines = contentOf(head).filter((line) => !wordsTier.test(line) && !indexTier.test(line));
  return lines.flatMap((line) => /^\s*([^:]+):/.exec(line)?.[1].trim() ?? []);
}

/** All that a record says beside its words, its graph and the alignment. */
export function furtherFields(text: string): string[] {
  const block = blockOf(text);
  const meta = block.head.filter((line) => /^\s*#\s*meta-info/i.test(line)).join(' ');
  return [
    ...Array.from(meta.matchAll(/::\s*([^\s=]+)\s*=/g), ([, name]) => name),
    ...otherTiers(block),
    ...(contentOf(block.document).length > 0 ? ['document level annotation'] : []),
  ];
}
