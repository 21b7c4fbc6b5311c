/** A frame file of PropBank, in the layout of release 3.4 or an earlier one. */
import type { Frame } from '../../graph/edit/vocabulary.ts';
import { tagsOf } from '../discourse/xml.ts';

/** Only these tags are read: the published file of AMR's own rolesets has examples whose tags do not pair up. */
const wanted =
  /<!--[^]*?-->|(<(?:roleset|role)\s(?:"[^"]*"|'[^']*'|[^<>"'/])*)\/?>|<alias(?:\s[^<>]*)?>[^<]*<\/alias>/g;

const asAmr = (word: string): string => word.trim().toLowerCase().replace(/[._ ]/g, '-');

/** Throws `BadInput` if one of those tags is amiss. */
export function framesOf(xml: string): Frame[] {
  const frames: { concept: string; meaning: string; aliases: string[]; roles: Record<string, string> }[] = [];
  const flat = Array.from(xml.matchAll(wanted), ([whole, opening]) => (opening ? `${opening}/>` : whole));
  for (const { name, attributes, text } of tagsOf(flat.join(''))) {
    const frame = frames.at(-1);
    const { id = '', n = '', descr = '' } = attributes;
    if (name === 'roleset') frames.push({ concept: asAmr(id), meaning: attributes.name ?? '', aliases: [], roles: {} });
    else if (frame && name === 'alias' && !frame.aliases.includes(asAmr(text))) frame.aliases.push(asAmr(text));
    else if (frame && name === 'role' && /^\d+$/.test(n)) frame.roles[`ARG${n}`] = descr;
  }
  // A light verb's sense, such as make.LV, is no concept of AMR.
  return frames.filter(({ concept }) => /-\d+$/.test(concept));
}
