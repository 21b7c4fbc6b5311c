/** Paired Chinese connectives, such as 如果…就, which name the relation between their units whatever a model thinks. */
import { type Pair, pairs } from '../../hca/chinese/connectives.ts';
import type { Passage } from './passage.ts';

/**
 * The labels that a pair allows, in CDTB, SciDTB, GUM and the unified set. A pair is listed by one of its first halves,
 * since the discourse schemes draw finer lines than the clause relations. Among several, the model chooses.
 */
const allowed: Readonly<Record<string, string>> = {
  如果: '假设关系 hypothesis condition contingency-condition_r',
  只要: '条件关系 condition contingency-condition_r',
  只有: '条件关系 condition contingency-condition_r',
  除非: '条件关系 condition contingency-condition_r',
  无论: '条件关系 condition contingency-condition_r adversative-concession_r',
  虽然: '转折关系 让步关系 adversative concession contrast adversative-concession_r',
  即使: '让步关系 concession contrast adversative-concession_r',
  因为: '因果关系 causality cause result exp-reason causal-cause_r causal-result_r',
  之所以: '因果关系 目的关系 causality goal cause exp-reason enablement causal-cause_r causal-result_r purpose-goal_r',
  既然: '推断关系 因果关系 inference causality cause result exp-reason causal-cause_r explanation-justify_r',
  不但: '递进关系 progressive progression joint-list_m',
  要么: '选择关系 alternative joint joint-disjunction_m',
  与其: '选择关系 alternative contrast adversative-antithesis_r',
};

/** Added to the logits of a pair's relations, and to the score of an arc between its units. */
const say = { relation: 8, arc: 3 };
/** The most units from one half to the other. */
const reach = 3;

/** Words that merely hold a half: 若干 is not 若, and 成就 is not 就. */
const lookalikes =
  /若干|假设[的检条]|[主只需重]要是|[成迁]就|就[业任职读餐医近绪此]|[方顺简]便|便[利宜于捷]|[原规准法细]则|[人刚天成]才|那[个些里样种时]|[许认]可|可[以能见靠]|[事缘]故|故[障事乡意]|冷却|[归偿]还|首都|成都|总[理统额结体]/gu;

/** A first half may follow a subject; a second half, a subject and an adverb. */
const halfIn = (halves: readonly string[], within: number): RegExp =>
  new RegExp(`^.{0,${within}}?(?:${halves.join('|')})`, 'u');

function ruleOf({ first, second, echoes }: Pair): { first: RegExp; second: RegExp; labels: string[] }[] {
  const labels = first.map((half) => allowed[half]).find(Boolean);
  return labels
    ? [{ first: halfIn(first, 12), second: halfIn([...second, ...echoes], 14), labels: labels.split(' ') }]
    : [];
}

const rules = pairs.flatMap(ruleOf);

export interface Paired {
  /** What to add to the logit of an arc. */
  bonus(head: number, dependent: number): number;
  /** The logits of the arc's relations, with the say of a pair that joins its units. */
  decide(head: number, dependent: number, logits: Float64Array): Float64Array;
}

/** Units count from 1. A pair says nothing to a model that has none of its labels. */
export function pairedIn(passage: Passage, relations: readonly string[]): Paired {
  const texts = passage.map(({ text }) => text.slice(0, 80).replace(/\s/g, '').replace(lookalikes, '__'));
  const keyOf = (a: number, b: number): number => Math.min(a, b) * (passage.length + 1) + Math.max(a, b);
  const joined = new Map<number, string[]>();
  texts.forEach((text, at) => {
    for (const { first, second, labels } of rules) {
      if (!first.test(text) || !labels.some((label) => relations.includes(label))) continue;
      const answer = texts
        .slice(at + 1, at + 1 + reach)
        .findIndex((later, k) => passage[at + 1 + k].sentence === passage[at].sentence && second.test(later));
      const key = keyOf(at + 1, at + 2 + answer);
      if (answer >= 0) joined.set(key, [...(joined.get(key) ?? []), ...labels]);
    }
  });
  return {
    bonus: (head, dependent) => (joined.size > 0 && joined.has(keyOf(head, dependent)) ? say.arc : 0),
    decide(head, dependent, logits) {
      const labels = joined.get(keyOf(head, dependent));
      return labels ? logits.map((logit, k) => logit + (labels.includes(relations[k]) ? say.relation : 0)) : logits;
    },
  };
}
