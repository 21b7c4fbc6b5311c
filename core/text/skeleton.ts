/** The one form in which texts are compared, whether to join, align or search them. */

const escapes: Readonly<Record<string, string>> = { lrb: '(', rrb: ')', lsb: '[', rsb: ']', lcb: '{', rcb: '}' };

/**
 * Text without what tokenisers and editors change: spaces, `@-@`, Treebank escapes, the shape of quotes, case, Unicode
 * form, and soft hyphens and the like. Accents are decomposed, so that the skeletons of the pieces make that of the whole.
 */
export function skeleton(text: string): string {
  const lower = text.toLowerCase();
  if (/^[a-z0-9,.]*$/.test(lower)) return lower;
  return lower
    .normalize('NFD')
    .replace(/(?<!\S)(?:@([-:/_])@?|([-:/_])@)(?!\S)/g, '$1$2')
    .replace(/-([lr][rsc]b)-/g, (_, name: string) => escapes[name])
    .replace(/\\([/*])/g, '$1')
    .replace(/``|''|[“”]/g, '"')
    .replace(/[`‘’]/g, "'")
    .replace(/[\s\u00ad\u200b\u2060]+/g, '');
}

/** The skeleton without punctuation, which corpora add and drop freely. Texts with one wording have the same words. */
export function wording(text: string): string {
  return skeleton(text).replace(/(?!(?<=\d)[.,]\d)\p{P}/gu, '');
}
