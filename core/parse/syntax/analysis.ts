/** A model's parse of a sentence, as CoNLL-U that UD's validator accepts. */
import type { Word } from '../../formats/conllu/sentence.ts';
import type { Analysis, Item } from '../../text/item.ts';
import { enhanced } from './enhance.ts';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** UD allows no space in an id, and keeps the slash for parallel treebanks. */
export const sentenceId = ({ id }: Item): string => id.replace(/[\s/]+/g, '_');

/** `comments` are whole lines, to stand before the id and the text. */
export function analysisOf(
  item: Item,
  words: readonly Word[],
  model: string,
  comments: readonly string[] = [],
): Analysis {
  const { text, tokens } = item;
  const rows = enhanced(words).map(({ form, lemma, upos, xpos, feats, head, deprel, deps }, at) => {
    const misc = tokens[at][1] === tokens[at + 1]?.[0] ? 'SpaceAfter=No' : '_';
    return [at + 1, oneLine(form), oneLine(lemma) || '_', upos, xpos, feats, head, deprel, deps, misc].join('\t');
  });
  const heading = [...comments, `# sent_id = ${sentenceId(item)}`, `# text = ${text}`].map(oneLine);
  return { kind: 'ud', name: model, format: 'conllu', source: [...heading, ...rows].join('\n') };
}

/** The comments of an earlier parse that still hold for a new one. */
export function lastingComments({ source }: Analysis): string[] {
  return source.split('\n').filter((line) => /^#(?!\s*(?:sent[_ ]id|text|global\.\w+)\s*=)/i.test(line));
}
