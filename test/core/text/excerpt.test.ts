import { expect, test } from 'vitest';
import { excerptOf } from '../../../core/text/excerpt.ts';

/** A text with no spaces, from its words parted by bars. */
function cut(barred) {
  let end = 0;
  return {
    text: barred.replaceAll('|', ''),
    tokens: barred.split('|').map((word) => [end, (end += word.length)] as const),
  };
}

test.each([
  ['他|说明|天|会|下雨', '他|说|明天|会|下雨', ['他|', '说明|天', '说|明天', '|会|下雨']],
  ['运动|会|推迟', '运动会|推迟', ['', '运动|会', '运动会', '|推迟']],
  ['到|下个星期', '到|下个|星期', ['到|', '下个星期', '下个|星期', '']],
  ['we|cannot|go', 'we|can|not|go', ['we|', 'cannot', 'can|not', '|go']],
])('the change from %s to %s is shown in whole words', (from, to, [before, old, fresh, after]) => {
  expect(excerptOf([cut(from)], [cut(to)])).toEqual({ before, old, fresh, after });
});
