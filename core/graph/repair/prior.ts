/**
 * For each family of proposals that are not safe, how many brought a graph nearer to its gold, and of how many. They are
 * those for the Little Prince's gold AMR, DM and PSD graphs, as they are and with one seeded fault each. A real parser
 * errs differently, so this gives an order and no true probability. `npm run bench -- repair` measures it.
 */
export const prior: Readonly<Record<string, readonly [right: number, all: number]>> = {
  'amr adverbial move connective': [0, 4],
  'amr adverbial move numbered': [0, 9],
  'amr adverbial move role': [1, 9],
  'amr adverbial replace connective': [1, 12],
  'amr adverbial replace numbered': [5, 48],
  'amr adverbial replace role': [21, 53],
  'amr adverbial swap connective': [1, 2],
  'amr argument move connective': [0, 24],
  'amr argument move numbered': [0, 9],
  'amr argument move role': [0, 11],
  'amr argument replace connective': [0, 15],
  'amr argument replace role': [108, 137],
  'amr coordination move connective': [0, 11],
  'amr coordination replace connective': [34, 39],
  'amr coordination replace numbered': [0, 7],
  'amr coordination replace role': [0, 10],
  'amr modifier move numbered': [2, 2],
  'amr modifier replace connective': [0, 3],
  'amr modifier replace role': [22, 27],
  'sdg adverbial add': [11, 28],
  'sdg adverbial replace': [0, 2],
  'sdg argument add': [18, 38],
  'sdg coordination add': [11, 21],
  'sdg modifier add': [11, 11],
};
