/**
 * Chinese connectives, in simplified characters. Most come in pairs, of which either half may be left out:
 *
 *     虽然 下雨 ， 但是 我们 走 了        虽然 下雨 ， 我们 走 了        下雨 ， 但是 我们 走 了
 *     `pairs`: Concession                `pairs`: Concession            `followers`: But
 */
import type { Relation } from '../relations.ts';

export interface Pair {
  readonly relation: Relation;
  /** Opens the earlier part, before or just after its subject. */
  readonly first: readonly string[];
  /** Stands at or near the start of the later part. */
  readonly second: readonly string[];
  /** Adverbs that do for a second half where there is none. */
  readonly echoes: readonly string[];
  /** The first half has other uses, so it counts only with the second. */
  readonly bound: boolean;
  /** The later part is the subordinate one. */
  readonly reversed: boolean;
}

export const listed = (words: string): string[] => words.split(/\s+/).filter((word) => word !== '');

type Row = readonly [relation: Relation, first: string, second: string, echoes?: string];

const pairOf =
  (bound: boolean, reversed = false) =>
  ([relation, first, second, echoes = '']: Row): Pair => ({
    relation,
    first: listed(first),
    second: listed(second),
    echoes: listed(echoes),
    bound,
    reversed,
  });

// prettier-ignore
const free: readonly Row[] = [
  ['Condition',  '如果 如果说 假如 假若 假使 假设 倘若 倘使 如若 要是 若是 若 万一 一旦 要不是 若不是 若非', '那么 那 就 便 则', '请'],
  ['Condition',  '只要 但凡', '就 便 那么', '都 总 也'],
  ['Condition',  '要想 若想 若要', '就 必须 首先'],
  ['Condition',  '凡是', '都'],
  ['Condition',  '除非', '否则 不然 要不然 才'],
  ['Concession', '虽然 虽说 虽则 虽 尽管 固然 别看', '但是 但 可是 可 然而 不过 却', '还是 仍然 仍 依然 也 还'],
  ['Concession', '即使 即便 哪怕 就算 纵然 纵使', '也', '还是 仍然 仍 依然 都 但是 但'],
  ['Concession', '无论 不论 不管 任凭', '都 总是 总', '也 始终 一律'],
  ['Reason',     '因为 正因为 由于 多亏', '所以 因此 因而 于是 故 以致 以至于', '才 就 便 只好'],
  ['Reason',     '既然 鉴于', '那么 那 就 便', '为什么 何必 又 还'],
  ['Purpose',    '为了', ''],
  ['Time',       '当 每当 正当 等到 没等 不等 未等 自从 直到 趁着 趁 随着', '', '就 便 才 都 再'],
  ['Comparison', '与其 与其说', '不如 不如说 倒不如 还不如 毋宁 宁可'],
  ['Manner',     '正如 正像', ''],
  ['And',        '不但 不仅 不仅仅 不光 不单 非但', '而且 并且 甚至 反而 反倒', '还 也 更 又'],
];

// prettier-ignore
const bound: readonly Row[] = [
  ['Condition',  '只有 唯有 惟有 必须', '才'],
  ['Condition',  '谁', '谁'],
  ['Concession', '就是 再', '也'],
  ['Concession', '宁可 宁愿 宁肯', '也要 也得'],
  ['Reason',     '因', '所以 因此 因而 故 而'],
  ['Reason',     '幸亏 幸好 亏得', '才'],
  ['Time',       '一 刚 刚一', '就 便'],
  ['Time',       '等', '再 就 才'],
  ['Comparison', '越 愈', '越 愈'],
  ['Place',      '哪里 哪儿', '哪里 哪儿'],
  ['And',        '既', '又 也'],
  ['And',        '不只 不止', '而且 还 也 更'],
  ['And',        '一边 一面 一会儿 时而', '一边 一面 一会儿 时而'],
  ['And',        '一方面', '另一方面 一方面'],
  ['And',        '一来', '二来'],
  ['And',        '尚且', '何况 更何况'],
  ['But',        '不是 并非', '而是 只是'],
  ['Or',         '不是', '就是 便是'],
  ['Or',         '要么', '要么'],
  ['Or',         '或者 或是', '或者 或是'],
];

// prettier-ignore
const reversed: readonly Row[] = [
  ['Reason',     '之所以', '是因为 就是因为 正是因为 是由于'],
  ['Purpose',    '之所以', '是为了 就是为了'],
  ['Comparison', '宁可 宁愿 宁肯', '也不 也决不 也绝不 决不 绝不'],
];

export const pairs: readonly Pair[] = [
  ...free.map(pairOf(false)),
  ...bound.map(pairOf(true)),
  ...reversed.map(pairOf(true, true)),
];

const byWord = (table: Partial<Record<Relation, string>>): ReadonlyMap<string, Relation> =>
  new Map(
    Object.entries(table).flatMap(([relation, words]) => listed(words).map((word) => [word, relation as Relation])),
  );

/** What joins its clause to those before it, with no first half. */
export const followers = byWord({
  And: '而且 并且 并 且 甚至 况且 何况 更何况 再说 此外 另外 同时 然后 接着 随后 继而 进而',
  Or: '或者 或是 或 还是 要么 抑或 否则 不然 要不然 要不',
  But: '但是 但 可是 可 然而 不过 只是 只不过 却 而 而是 而不是 反而 反倒 相反 反之 其实 谁知 不料 可惜 倒 倒是',
  Result: '所以 因此 因而 于是 从而 以致 以致于 以至 以至于 致使 使得 导致 结果 可见 故 故而 为此 难怪 怪不得 由此可见',
  Purpose:
    '以便 以免 免得 省得 以防 以期 以求 以 借以 用以 好让 为的是 是为了 就是为了 只是为了 都是为了 主要是为了 目的是',
  Reason:
    '是因为 就是因为 正是因为 只是因为 都是因为 这是因为 那是因为 是由于 这是由于 主要是因为 主要是由于 可能是因为 大概是因为 也许是因为 完全是因为',
  Manner: '好像 就好像 仿佛 就像 如同 犹如',
});

/** What closes a subordinate clause: 下雨的时候, 下雨的话. */
export const postposed = byWord({
  Time: '的时候 时候 时 之时 之际 期间 的同时 以后 之后 过后 后 以来 以前 之前 前',
  Condition: '的话',
});
