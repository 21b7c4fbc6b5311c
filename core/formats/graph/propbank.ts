/** A frame file of PropBank, in the layout of release 3.4 or an earlier one. */
import type { Frame } from '../../graph/edit/vocabulary.ts';
import { tagsOf } from '../discourse/xml.ts';

/** Most of a file, and nothing that is shown. */
const unused = /<(example|rolelinks|usagenotes|lexlinks|note)\b[^>]*(?<!\/)>[^]*?<\/\1>/g;

const asAmr = (word: string): string => word.trim().toLowerCase().replace(/[._ ]/g, '-');

/** Throws `BadInput` if the text is not XML. */
export function framesOf(xml: string): Frame[] {
  const frames: { concept: string; meaning: string; aliases: string[]; roles: Record<string, string> }[] = [];
  for (const { name, attributes, text } of tagsOf(xml.replace(unused, ''))) {
    const frame = frames.at(-1);
    const { id = '', n = '', descr = '' } = attributes;
    if (name === 'roleset') frames.push({ concept: asAmr(id), meaning: attributes.name ?? '', aliases: [], roles: {} });
    else if (frame && name === 'alias' && !frame.aliases.includes(asAmr(text))) frame.aliases.push(asAmr(text));
    else if (frame && name === 'role' && /^\d+$/.test(n)) frame.roles[`ARG${n}`] = descr;
  }
  // A light verb's sense, such as make.LV, is no concept of AMR.
  return frames.filter(({ concept }) => /-\d+$/.test(concept));
}
