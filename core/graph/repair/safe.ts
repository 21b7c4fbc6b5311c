/**
 * Which repairs of an AMR may be applied with nobody looking: those that replace what an annotator would not have written.
 * Annotators do write `:condition` for “when”, `cause-01` for “to” and `and` between sentences, so none of those is safe.
 */
import { isAdverbial } from '../../hca/relations.ts';
import type { Clauses } from '../placement.ts';
import { isMarked, type Tie } from './finding.ts';

/** The relations whose opening words have one reading, and what gold graphs have for them nonetheless. */
const plain: Partial<Record<Tie['relation'], readonly string[]>> = {
  But: [],
  Condition: ['cause-01'],
  Concession: ['and'],
  Reason: ['and'],
};

/** Words that may be what a link stands for. With one of them in the sentence, the link may be right. */
const cues: Readonly<Record<string, RegExp>> = {
  and: /\b(?:and|also|as well|both|plus|nor|then|not only|not just)\b|[;&]/i,
  or: /\b(?:or|nor|either|whether)\b/i,
  'multi-sentence': /[.!?;:。！？].*\p{L}/u,
  'cause-01': /\b(?:because|since|so|as|thus|therefore|why|due)\b/i,
  ':condition': /\b(?:if|unless|when|without|as long as|in case)\b/i,
  ':concession': /\b(?:but|though|although|even|despite|yet|still|however|while)\b/i,
  ':time': /\b(?:when|whenever|while|after|before|until|once|as|since)\b/i,
};

interface Fault {
  /** The link's spelling, and the edge or connective that it begins with. */
  readonly spelling: string;
  readonly edge: string;
  /** What the repair writes. */
  readonly writes: string;
  /** Whether the predicate has this numbered argument twice. */
  readonly surplus: boolean;
  /** Whether the link leaves the root of the matrix. */
  readonly fromRoot: boolean;
}

export function isSureFault(clauses: Clauses, tie: Tie, { spelling, edge, writes, surplus, fromRoot }: Fault): boolean {
  const marked = isMarked(clauses, tie);
  // What a project has put in place of the usual edge is untried.
  if (writes !== tie.rule.amr.split(' ')[0]) return false;
  // A role in place of one that says nothing adds no node, so it loses nothing even if the tree's label is wrong.
  if (
    isAdverbial(tie.relation) &&
    writes.startsWith(':') &&
    ((edge === ':mod' && (marked || fromRoot)) || (surplus && marked))
  )
    return true;
  const attested = plain[tie.relation];
  if (!marked || !attested || attested.includes(edge)) return false;
  if (surplus && !tie.coordinates) return true;
  return tie.rule.sure!.faults.test(spelling) && (edge === writes || !cues[edge]?.test(clauses.item.text));
}
