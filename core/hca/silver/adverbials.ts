import type { Subordination } from '../relations.ts';
const t = {
  Time: 'when,whenever,while,whilst,after,before,since,until,till,once,as soon as,upon,by the time,every time',
  Place: 'where,wherever',
  Condition: 'if,unless,as long as,so long as,provided,provided that,in case,only if',
  Concession: 'although,though,even if,even though,despite,whereas,no matter,in spite of',
  Reason: 'because,as,due to,now that,given that,for,because of',
  Result: 'so,such that',
  Purpose: 'so that,in order to,so as to,in order that,in order for,lest',
  Manner: 'by,without,like,as if,as though',
  Comparison: 'than,rather than,instead of',
};
const m = new Map(Object.entries(t).flatMap(([k, v]) => v.split(',').map((w) => [w, k as Subordination])));
export const adverbialsOf = (text: string): Subordination | undefined => m.get(text);
