/** The `# ::key value` comments above a PENMAN graph. */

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
