/** The `# ::key value` comments above a PENMAN graph. */

/** A sentence may itself hold `::`, so only a well-known key ends it. */
const field =
  /(?<![^\s#])::(?:(snt|tok|sentence)(?!\S)(.*?)(?=\s::(?:id|tok|snt|date|annotator|alignments|preferred|file)(?!\S)|$)|(\S+)(.*?)(?=\s::\S|$))/gi;

/** By lower-case key. */
export function fieldsOf(comments: readonly string[]): Map<string, string> {
  const fields = new Map<string, string>();
  for (const line of comments) {
    for (const [, textKey, text, key, value] of line.matchAll(field)) {
      fields.set((textKey ?? key).toLowerCase(), (text ?? value).trim());
    }
  }
  return fields;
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
