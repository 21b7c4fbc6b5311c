/** The English words that tokens and sentences turn on. Each list is the source of a regular expression. */

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('.', '\\.')})`;

/** Something always follows these, so they end no sentence. */
export const leadingAbbreviations = anyOf(`
  Mr Mrs Ms Mx MR MRS Dr Drs Prof Messrs Mme Mlle Gen Sen Sens Rep Reps Gov Pres Lt Col Sgt Capt Cmdr Adm Maj Cpl Pvt Rev
  Fr Hon Mt Ft Attn Fig Figs Eq Eqs v vs Vs cf Cf viz approx Approx ca esp incl e.g i.e E.g I.e eg ie`);

/** These may close a sentence, and then their stop is the sentence's too. */
export const closingAbbreviations = anyOf(`
  Jr Sr St Esq Inc Ltd Co Corp Bros Dept Univ Assn Ave Blvd Rd etc al ibid Ibid Id op.cit seq pp eds Eds vol vols Vol
  Vols Ph.D Ed.D M.Sc B.Sc M.Phil Jan Feb Apr Aug Sept Sep Oct Nov Dec Tues Thur Thurs Fri Calif Fla Conn Pa Va Tex Mich
  Minn Cal Cir Supp Ct App Dist Stat Civ Crim Proc Reg Regs Const Cong Sess Ann Natl Acad Sci Biol Chem Phys Med
  sp spp subsp var lb lbs oz tsp tbsp yr yrs hrs govt dept misc resp`);

/** Abbreviations before a number, and ordinary words or letters elsewhere. */
export const numberedAbbreviations = anyOf(`
  No Nos no nos Art art Sec sec Ch ch Chap chap Para para Sect fig figs eq Ref Refs ref refs Tab Ex Op Pt ed ext Tel
  Mar Jun Jul p b c d m r fl div est`);

/** After an abbreviation or an initial, these are far likelier to open a sentence than to go on with a name. */
export const sentenceOpeners = anyOf(`
  The A An This That These Those It Its He She They We You I His Her Their Our My Your There Here In On At For From With
  By To As If When While After Before Since Because Although Though But And Or So Yet However Then Thus Therefore
  Moreover Meanwhile Also Some Many Most All Each Both One Such What Why How Who Where Do Does Did Is Are Was Please Now`);

/** These keep their hyphen, as in the Penn Treebank since OntoNotes and in Universal Dependencies. */
export const prefixes = anyOf(`
  a agro ante anti arch be bi bio co counter cross cyber de e eco ex extra inter intra macro mega micro mid mini multi
  neo non over pan para peri post pre pro proto pseudo psycho quasi re semi socio sub super tri ultra un uni vice x`);

/** Verbs that attribute a quotation, as in `“Why?” Mary asked`. */
export const attributions = anyOf(`
  said says say asked asks ask cried cries called calls shouted shouts yelled yells replied replies answered answers
  whispered whispers exclaimed screamed demanded muttered added repeated thought wondered snapped inquired told`);
