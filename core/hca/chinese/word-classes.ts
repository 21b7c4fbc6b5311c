/** The closed classes of Chinese, and the verbs and nouns that take a clause. */
import { listed } from './connectives.ts';

export const setOf = (words: string): ReadonlySet<string> => new Set(listed(words));

export const pronouns = setOf('我 你 您 他 她 它 我们 你们 他们 她们 它们 咱们 大家 自己 别人 人们 人家');
export const persons =
  setOf(`爸爸 妈妈 父亲 母亲 父母 爷爷 奶奶 外婆 外公 哥哥 姐姐 弟弟 妹妹 叔叔 阿姨 儿子 女儿 孩子 丈夫 妻子
  老师 学生 同学 朋友 同事 医生 经理 老板 校长 记者 警察 司机 客人 顾客 邻居 教授 专家 作者 病人 观众 读者 乘客 游客 员工 对方 科学家 工人 农民 老人 爸妈 家人 同屋 大夫 导游 教练 妈 爸 政府 公司 学校`);
export const isPerson = (word: string): boolean => pronouns.has(word) || persons.has(word);
export const times =
  setOf(`今天 明天 昨天 后天 前天 今年 明年 去年 今晚 昨晚 明早 现在 刚才 最近 以前 以后 将来 当时 平时 每天 早上
  上午 中午 下午 晚上 周末 下周 上周 上次 下次 目前 过去`);

/** A predicate follows each of these. */
export const adverbs =
  setOf(`不 没 别 未 很 太 真 挺 更 最 较 极 非常 十分 特别 比较 相当 格外 有点 有点儿 越来越 更加 多么 这么 越 也
  都 就 才 又 还 再 却 便 仍 只 已 曾 刚 正 总 均 亦 皆 将 已经 曾经 正在 刚刚 马上 立刻 立即 终于 一直 一定 总是 还是 仍然 依然 常常
  经常 从来 从不 并不 永远 始终 突然 忽然 渐渐 逐渐 慢慢 赶紧 赶快 一起 互相 亲自 只好 最好 大概 也许 恐怕 几乎 到底 究竟 竟然 居然
  果然 确实 实在 根本 完全 早 早就 早已 早点 先 一再 反而 重新 不断 尽快 及时 按时 好好 千万 难道 是否 怎么 为什么 如何
  暂时 偶尔 往往 通常 大多 主要 全都 一律 照常 日益 极其 不太 不再 尚未 即将 快要 纷纷 连忙 急忙 悄悄 偷偷 轻轻 一向 从未 毫不 难以`);
/** Each is a predicate wherever it stands. */
export const auxiliaries =
  setOf(`是 有 没有 会 能 要 可以 能够 应该 应当 必须 可能 得以 愿意 敢 肯 不用 不必 不得 无法 请 把 被 让 使 令
  不是 就是 而是 位于 属于 成为 具有 拥有`);
export const aspects = setOf('了 着 过 得 起来 下来 下去 出来');
export const particles = setOf('了 吧 吗 呢 啊 呀 啦 嘛');
export const questionWords = setOf('为什么 为何 怎么 怎样 如何 是否 能否 是不是 有没有 要不要 能不能 会不会');
/** What follows one of these is a noun. */
export const determiners =
  /^(?:的|之|[这那每各某该本此]|(?:[这那每哪一两几各]|\d+)?[个位种项件条本份张场些部座首封批篇])$/u;

/** They open a phrase that sets the scene, even if it holds a verb: 根据天气预报. */
export const framing = setOf(
  `对于 关于 至于 根据 据 按照 按 依照 依据 除了 除 作为 经过 经 通过 截至 针对 凭 凭借 本着 相比 包括 自 继 每到 每逢`,
);
export const prepositions = setOf(
  '在 对 从 于 为 为了 由于 因为 随着 自从 直到 只有 与 同 和 跟 就 像 以 到 由 向 比 给',
);
export const localisers =
  /(?:[上下中里内外间起初末底旁]|方面|来说|来讲|来看|看来|而言|相比|一样|为止|为例|附近|左右)$/u;
/** Whole phrases that comment on the sentence. */
export const asides =
  setOf(`其实 当然 总之 看来 看起来 看样子 据说 据悉 说实话 老实说 说真的 一般来说 总的来说 换句话说 也就是说 就是说
  比如说 例如 比如 事实上 实际上 没想到 不料 幸好 可惜 对了 好 好了 好的 是的 是啊 不 你看 你好 请问 对不起 同样 首先 其次 最后 后来 开始
  过去 近年来 这样 这样一来 与此同时 无论如何 不管怎样 不管怎么说 尽管如此 虽然如此 即便如此 除此之外 有时 有时候 总而言之 综上所述 换言之 简单地说 一般说来 说到底 不用说 毫无疑问 众所周知 显然 相传 传说 据我所知 依我看 不仅如此
  不但如此 由此可见 不好意思 劳驾 喂 看 瞧 有一天 有一次 有一年 从此 从前 起初 不久 一开始 刚开始 渐渐地 慢慢地 不知不觉 转眼间 小时候 接下来 突然 终于`);
/** They open a phrase that adds to the clause before it. */
export const afterthoughts = setOf(
  '比如 例如 譬如 诸如 比方说 包括 尤其是 特别是 以及 即 对吗 好吗 是吗 对吧 行吗 是吧 怎么样',
);

/** What these report runs on to the end of the sentence. */
export const sayingVerbs =
  setOf(`说 说道 表示 指出 认为 强调 称 声称 宣称 宣布 表明 显示 证明 证实 透露 介绍 报道 解释 回答 答道 写道 问
  问道 喊道 叫道 告诉 提醒 通知 警告 建议 主张 承认 否认 抱怨 补充 规定 预计 预测 估计 提出 重申 说明 意味着 听说 答应 保证 承诺 询问
  声明 呼吁 预言 记载 感叹 叹道 笑道 骂道 发誓 打听 嘱咐 叮嘱 坦言 写着`);
/** What these report ends before a 但是 or a 所以. */
export const thinkingVerbs =
  setOf(`觉得 知道 以为 发现 相信 希望 担心 害怕 怕 想 心想 猜 记得 忘记 忘 明白 怀疑 感到 感觉 意识到 注意到
  想到 想起 料到 得知 确定 确信 肯定 清楚 看出 发觉 盼望 但愿 祝 懂得 认识到 了解到 同意 后悔 坚信 深信 认定 断定 猜想 猜测 推测 料想 晓得 看得出 看出来
  体会到 感觉到 感受到 看见 看到 听见 听到 梦见 梦到 望见`);
/** They take nothing but a clause, so that one follows even where no predicate is found. */
export const clausalVerbs = setOf('认为 以为 觉得 心想 但愿');
/** They report only a clause that opens with a pronoun: 我很高兴你能来. */
export const feelingVerbs = setOf('高兴 庆幸 遗憾 抱歉 奇怪');
export const reporting: ReadonlySet<string> = new Set([...sayingVerbs, ...thinkingVerbs, ...feelingVerbs]);
/** They name their hearer first. */
export const tellingVerbs = setOf('告诉 问 提醒 通知 警告 询问 答应 回答 嘱咐 叮嘱');
/** Before 是, they announce a clause: 问题是没有人来. */
export const announcing = setOf(
  '的 问题 原因 理由 关键 看法 意思 想法 观点 意见 结论 事实 结果 条件 前提 好处 缺点 优点 特点 愿望 建议 梦想 理想 感觉 印象 答案 办法 原则 情况 区别 坏处',
);
/** Nouns whose content a clause with 的 spells out. */
export const contentNouns = setOf('消息 事实 新闻 传闻 谣言 说法 可能性 可能 事 事情 道理 观点 想法 建议 愿望 原因');
