/** Closed lists that let the editor guess from bare words, without a parse. */
const anyOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`, 'i');

export const subjectPronoun = anyOf('i he she we they you it there');
export const determiner = anyOf('the a an this these those my your his her its our their some many most no every all');
export const copula = anyOf("is was are were be been 's seems? seemed appears? appeared 是");
export const auxiliary = anyOf(
  "am is was are were do does did have has had can could will would shall should may might must ca wo n't",
);
export const preposition = anyOf('of in on at to for with by from about into like without through over');
/** Verbs whose object is often a clause. */
export const reporting = anyOf(`
  says? said saying states? stated stating tells? told thinks? thought thinking knows? knew known believes? believed
  feels? felt hopes? hoped wish(?:es|ed)? guess(?:ed)? supposed? means? meant shows? showed shown finds? found
  sees? saw hears? heard reports? reported claims? claimed announce[sd]? argue[sd]? suggest(?:s|ed|ing)? indicate[sd]?
  agree[sd]? admit(?:s|ted)? explain(?:s|ed)? note[sd]? notice[sd]? reali[sz]e[sd]? understand understood ask(?:s|ed)?
  wonder(?:s|ed)? remember(?:s|ed)? forg[eo]t add(?:s|ed) warn(?:s|ed)? confirm(?:s|ed)? insist(?:s|ed)? replied answered
  assume[sd]? fear(?:s|ed)? doubt(?:s|ed)? learn(?:s|ed|t)? reveal(?:s|ed)? demonstrate[sd]? prove[sd]? ensure[sd]? sure
  说 认为 表示 指出 觉得 知道 希望 发现 相信 表明`);
/** Nouns whose content a `that` clause spells out. */
export const contentNoun = anyOf(
  'fact idea news belief hope claim possibility evidence rumou?r feeling view sign chance notion',
);

export const sentenceEnd = /^(?:[.!?。！？]+|\.\.\.)$/;
export const pause = /^(?:[,;:，；：]|--?|—+|–)$/;
export const closing = /^(?:[)\]”’）」』]|'')$/;
export const wordLike = /[\p{L}\p{N}]/u;
