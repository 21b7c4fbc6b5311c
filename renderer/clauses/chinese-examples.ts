import type { Relation } from '../../core/hca/relations.ts';

/** Written as the guide's English examples are. */
export const chineseExamples: Readonly<Record<Relation, string>> = {
  And: '潮水退了，[*而且*船也回来了]。',
  Or: '我们可以等车，[*或者*走回去]。',
  But: '地图很旧，[*但是*路没有变]。',
  MulSnt: '灯灭了。[谁也没有动。]',
  Subjective: '[他不来]是件好事。',
  Objective: '机长说[雾很快会散]。',
  Predicative: '问题是[井里没有水]。',
  Appositive: '我们听到了[大桥通车*的*]消息。',
  Relative: '她修好了[爷爷留下*的*]钟。',
  Time: '[天暖和*的时候*，]蜜蜂就出来了。',
  Place: '[*哪里*潮湿，]哪里就长青苔。',
  Condition: '[*如果*河水上涨，]渡船就停开。',
  Concession: '[*虽然*天很晚了，]但是集市上还有很多人。',
  Reason: '[*因为*树倒了，]所以这条路封了。',
  Result: '天太冷了，[*以至于*湖面都结了冰]。',
  Purpose: '他说得很慢，[*以便*我们听懂]。',
  Manner: '她点了点头，[*好像*早就料到了]。',
  Comparison: '[*与其*等车，]不如走路。',
  Adverbial: '[哼着小曲，]她走了。',
};
