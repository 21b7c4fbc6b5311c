/** A dependency parse in a line, each word as form/tag/head/label: `We/PRP/2/nsubj left/VBD/0/root`. */
export function conlluOf(line: string, id = 's1') {
  const rows = line
    .trim()
    .split(/\s+/)
    .map((word, at) => {
      const [form, tag, head, label] = word.split('/');
      return [at + 1, form, '_', '_', tag, '_', head, label, '_', '_'].join('\t');
    });
  return `# sent_id = ${id}\n${rows.join('\n')}\n\n`;
}
