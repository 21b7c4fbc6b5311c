/** Verbs whose object is often a clause, in lower case. The editor's guesses, the silver rules and discourse cues share them. */

/** A regular verb in its four forms. */
function inflect(verb: string): string[] {
  const stem = verb.replace(/e$/, '').replace(/(?<=[^aeiou])y$/, 'i');
  return [verb, stem.endsWith('i') ? `${stem}es` : `${verb}s`, `${stem}ed`, `${verb.replace(/e$/, '')}ing`];
}

export function verbSet(regular: string, irregular: string): ReadonlySet<string> {
  return new Set([...regular.split(/\s+/).flatMap(inflect), ...irregular.split(/\s+/)]);
}

/** Those whose own clause may follow or interrupt what it reports: *It works , she said*. */
export const sayingVerbs = verbSet(
  `say think tell write add ask answer reply explain state note report argue claim believe suppose guess warn insist
  admit recall remark continue conclude declare announce comment observe suggest exclaim shout whisper cry respond
  reckon hope`,
  'said thought told wrote admitted 说 表示',
);

/** Those that only come before it: *We found that it works*. */
const introducingVerbs = verbSet(
  `know feel wish mean show find see hear indicate agree notice realise realize understand wonder remember forget
  confirm assume fear doubt learn reveal demonstrate prove ensure`,
  `knew known felt wishes meant shown found saw heard understood forgot learnt sure
  认为 指出 觉得 知道 希望 发现 相信 表明 显示 强调 称`,
);

/** Forms that are more often nouns, or verbs of another sense, which only a parse tells apart. */
const misleading = new Set(
  `add answer answers answering comment comments concluding continue continues cry cries feeling finding hearing known
  learning meaning replies shout shouts state understanding warning writing`.split(/\s+/),
);

/** For guessing from bare words. */
export const reportingVerbs: readonly string[] = [...sayingVerbs, ...introducingVerbs].filter(
  (form) => !misleading.has(form),
);

const reporting = new Set(reportingVerbs);

export const isReporting = (word: string): boolean => reporting.has(word.toLowerCase());
