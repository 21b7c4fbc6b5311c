/** Closed lists that let the editor guess from bare words, without a parse. */
const anyOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`, 'i');

export const subjectPronoun = anyOf('i he she we they you it there');
export const determiner = anyOf('the a an this these those my your his her its our their some many most no every all');
export const copula = anyOf("is was are were be been 's seems? seemed appears? appeared 是");
export const auxiliary = anyOf(
  "am is was are were do does did have has had can could will would shall should may might must ca wo n't",
);
export const preposition = anyOf('of in on at to for with by from about into like without through over');
/** Nouns whose content a `that` clause spells out. */
export const contentNoun = anyOf(
  `facts? ideas? news beliefs? hopes? claims? possibility evidence rumou?rs? feeling views? signs? chances? notion
  assumptions? hypothesis conclusion impression suggestions? fears? doubts? likelihood probability proof indications?
  realization realisation suspicions? conviction assurances? guarantee allegations? assertions? premise requirement
  declarations? announcement concerns? expectations? recognition perception speculation theory`,
);

export const sentenceEnd = /^(?:[.!?。！？]+|\.\.\.)$/;
export const pause = /^(?:[,;:，；：]|--?|—+|–)$/;
export const closing = /^(?:[)\]”’）」』]|'')$/;
export const wordLike = /[\p{L}\p{N}]/u;
