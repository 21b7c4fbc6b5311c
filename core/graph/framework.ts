const signs: readonly (readonly [framework: string, label: RegExp])[] = [
  ['pas', /^[a-z]+_(?:ARG\d|MOD)$/],
  ['dm', /^(?:ARG\d|BV|_\w+_c|mwe|subord|loc|poss|neg)$/],
  ['psd', /^[A-Z]{2,}\d?(?:-arg|\.member)?$/],
  ['semeval', /^(?:[mer]?[A-Z][a-z]+|d[A-Z][a-z]+|[rd]?TDur)$/],
  ['ud', /^(?:nsubj|obj|obl|det|case|punct|advmod|amod|nmod|mark|conj|cc|aux|cop)(?::|$)/],
];

/** The framework of a file that does not name it, from its edge labels; `sdg` if they do not tell. */
export function frameworkOf(labels: readonly string[]): string {
  const votes = signs.map(([, sign]) => labels.filter((label) => sign.test(label)).length);
  const most = Math.max(...votes);
  return most > 0 ? signs[votes.indexOf(most)][0] : 'sdg';
}
