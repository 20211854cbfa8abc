import type { Clause } from "../../text/clauses.ts";
import { anyIs, anyReads, hasAny, is, reads, type Token } from "../../text/token.ts";

/** Chinese questions often have no question mark, and question words also occur in orders. */
export function isChineseQuestion(clause: Clause): boolean {
  const { tokens, sentence, ending } = clause;
  if (isPoliteOrder(clause)) return false;
  if (sentence.asked && ending === "sentence") return true;
  if (anyIs(tokens.slice(0, 2), "whatever")) return false;
  if (offersChoice(clause)) return true;
  if (reads(tokens.at(-1), "吗", "呢", "么")) return true;
  const at = tokens.findIndex((token, at) => is(token, "wh") && (is(token, "han") || at === 0) && token.text !== "呢");
  return at >= 0 && !isEmbedded(clause, tokens.slice(0, at), tokens.slice(at));
}

/** 以后可以不要加注释吗 */
function isPoliteOrder({ tags, sentence }: Clause): boolean {
  if (tags.has("canYou")) return true;
  return tags.has("may") && tags.has("henceforth") && hasAny(tags, "you", "not", "speak") &&
    !sentence.text.includes("什么");
}

/** 用不用, or 推荐 A 还是 B. */
function offersChoice({ tokens, tags }: Clause): boolean {
  return tokens.some((token, at) => {
    const previous = tokens[at - 1];
    if (previous && token.text === `不${previous.text}`) return !hasAny(tags, "must", "always");
    return token.text === "还是" && at < tokens.length - 1 && !is(previous, "henceforth", "talk") &&
      (anyIs(tokens.slice(0, at), "verb") || is(previous, "tool") && is(tokens[at + 1], "tool"));
  });
}

/** The question word is the object of an order (先查有没有现成的), or means "any" (以后改什么都先问我). */
function isEmbedded({ tags, tokens, sentence }: Clause, before: Token[], rest: Token[]): boolean {
  const governor = before.findLast((token) => is(token, "verb", "prefer"));
  if (is(governor, "inquire") && !is(tokens[0], "this") && !/[吗呢]/.test(sentence.text)) return true;
  const soundsAsked = /[吗呢?？]/.test(sentence.text);
  const bansSaying = before.some((token, at) => is(token, "inquire") && is(before[at - 1], "not"));
  if (bansSaying && !soundsAsked || rest[0].text === "什么" && anyIs(before, "dislike")) {
    return true;
  }
  // 有什么风险你要主动说
  if (reads(before.at(-1), "有") && anyIs(rest, "must", "unasked") && !/[吗呢?？的]/.test(sentence.text.slice(-2))) {
    return true;
  }
  const isRoutine = anyIs(before, "henceforth", "each") || anyReads(before, "都", "前", "之前", "改之前");
  if (
    isRoutine && governor && !soundsAsked && !reads(rest[0], "为什么", "怎么", "是不是", "会不会")
  ) {
    return true;
  }
  if (!anyIs(before, "henceforth", "always", "each", "cease", "when")) return false;
  if (anyIs(before, "when", "not", "speak") && hasAny(tags, "henceforth", "always", "each", "all", "cease")) {
    return true;
  }
  const ordersAlready = anyIs(before, "verb") && (anyIs(before, "must", "always") || anyReads(before, "都"));
  return (anyIs(before, "henceforth", "always") && ordersAlready) || (tags.has("henceforth") && anyIs(rest, "all"));
}
