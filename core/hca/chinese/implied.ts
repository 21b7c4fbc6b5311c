/** Subordinates that no connective opens. */
import type { Relation } from '../relations.ts';
import { listed } from './connectives.ts';
import { answerIn, isSupposed } from './cues.ts';
import type { Piece } from './pieces.ts';
import type { Sentence } from './sentence.ts';

/** These make the clause before them a condition. */
const consequences = listed(
  '才能 才会 才可以 就能 就会 就可以 就不 就得 就别 就要 就请 就没有 就不会 就无法 怎么能 哪能 那么 那就 那我 那你 那我们',
);

/** The relation of `earlier`, if the two clauses show that it is subordinate to `later`. */
export function impliedRelation(sentence: Sentence, earlier: Piece, later: Piece): Relation | undefined {
  const [first, second] = [earlier, later].map(({ span }) => sentence.text(sentence.trimmed(span)));
  if (/[正刚]/.test(first) && /^.{0,3}(?:忽然|突然)/.test(second)) return 'Time';
  if (earlier.report) return undefined;
  const answer = answerIn(sentence, later.span, consequences);
  if (answer && (!answer.text.startsWith('那') || second.startsWith(answer.text))) return 'Condition';
  return isSupposed(sentence, earlier.span) && /^(?:[我你您他她]们?)?(?:就(?!是)|请|尽管)[^了]+$/u.test(second)
    ? 'Condition'
    : undefined;
}
