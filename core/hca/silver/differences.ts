export {
  type WordedDifference as Difference,
  wordedDifferences as differencesOf,
} from '../../team/clause-differences.ts';
