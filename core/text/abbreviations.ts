/** What a corpus adds to the built-in rules for finding tokens and sentences. */
export interface TextRules {
  /** Each with its closing full stop. They are single tokens, and end a sentence only before a word such as `The`. */
  readonly abbreviations?: readonly string[];
}

/** The abbreviations of a list as people type it: parted by spaces, commas or lines, with or without the last stop. */
export function abbreviationsIn(list: string): string[] {
  const words = list.split(/[\s,;，；、]+/).filter((word) => /\p{L}/u.test(word));
  return [...new Set(words.map((word) => word.normalize().replace(/\.?$/, '.')))];
}

/** The rules that the choices of an import or a command give. */
export function textRulesIn({ abbreviations = '' }: { readonly abbreviations?: string }): TextRules {
  return { abbreviations: abbreviationsIn(abbreviations) };
}
