import type { Clause } from "../text/clauses.ts";
import { hasAny, is, type Token } from "../text/token.ts";
import type { Shape } from "./form.ts";

const isPreamble = (token: Token): boolean =>
  is(token, "filler", "please", "henceforth", "later", "remember", "reminder", "save", "vexed", "adverb", "because");

/** Words after which the order proper begins: whatever stands before them is its topic. */
const isPivot = (token: Token): boolean =>
  is(token, "must", "always", "usually", "broadly", "cease", "needless", "changed") || token.text === "都" ||
  token.text === "全都";

/** Chinese marks no imperative, so a clause is an order when it has an action and nothing makes it a report. */
export function chineseShape(clause: Clause): Shape {
  const { tokens, tags } = clause;
  if (tags.has("complaint") && !(tags.has("not") && hasAny(tags, "must", "cease"))) return { form: "report" };
  if (isQuestion(clause)) return { form: "question" };
  const body = tokens.slice(Math.max(0, tokens.findIndex((token) => !isPreamble(token))));
  const pivot = body.findIndex(isPivot);
  const verb = mainVerb(body, pivot);
  if (isCondition(body, clause)) return { form: "condition" };
  const says = body.findIndex((token) => token.text === "说");
  if (says === 1 && !is(body[0], "i", "you", "not", "all", "always", "each", "must", "broadly", "usually")) {
    return { form: "report" };
  }
  const speaker = body.findIndex((token) => is(token, "i", "we", "my"));
  const attitude = body.findIndex((token) => is(token, "prefer", "like", "dislike"));
  if (
    attitude >= 0 &&
    (attitude === 0 ||
      (speaker >= 0 && speaker < attitude && !is(body[speaker], "my") &&
        !(is(body[speaker + 1], "unknown", "product", "hearsay") && is(body[speaker + 1], "han"))))
  ) return { form: "taste" };
  if (speaker === 0 && !is(body[0], "we") && isAboutSelf(clause)) return { form: "self" };
  if (isReport(clause, body, pivot)) return { form: "report" };
  if (speaker === 0 && is(body[1], "want")) {
    return { form: is(body[2], "you") && tags.has("each") ? "order" : "wish", verb };
  }
  const isOwnHabit = speaker >= 0 && !is(body[speaker], "my") && (speaker === 0 || speaker === pivot - 1);
  if (isOwnHabit && !tags.has("unasked")) {
    // What one person does is a story, unless it is called a habit.
    const isHabit = hasAny(tags, "changed", "always", "usually", "broadly", "henceforth", "remember") ||
      tags.has("everywhere") || (body[pivot]?.text === "都" && is(verb, "pick") && !tags.has("each"));
    if (is(body[speaker], "i") && (!isHabit || is(body[speaker + 1], "must", "may"))) return { form: "report" };
    return verb || tags.has("be") ? { form: "practice", verb } : { form: tags.has("needless") ? "practice" : "claim" };
  }
  const topicStart =
    body.findLastIndex((token, at) => at < pivot && is(token, "whenEnd") && token.text.includes("时")) + 1;
  const subject = pivot > 0 ? body.slice(topicStart, pivot) : undefined;
  if (is(body.at(-1), "symptom") && !hasAny(tags, "must", "cease", "needless", "speak")) return { form: "report" };
  if (verb || hasAny(tags, "must", "cease", "needless") || (tags.has("henceforth") && tags.has("please"))) {
    return { form: "order", verb, subject };
  }
  return { form: tags.has("be") ? "claim" : "fragment", subject };
}

function isQuestion({ tokens, tags, sentence, ending }: Clause): boolean {
  const asked = sentence.asked && ending === "sentence";
  if (
    tags.has("canYou") ||
    (tags.has("may") && tags.has("henceforth") && hasAny(tags, "you", "not", "speak") &&
      !sentence.text.includes("什么"))
  ) return false;
  if (asked) return true;
  // In 不管改什么都先问我 the question word means "any".
  // 用不用, and 推荐 A 还是 B, offer a choice.
  if (tokens.some((token, at) => token.text === `不${tokens[at - 1]?.text}`) && !hasAny(tags, "must", "always")) {
    return true;
  }
  if (
    tokens.slice(1, -1).some((token, at) =>
      token.text === "还是" && !is(tokens[at], "henceforth", "talk") &&
      tokens.slice(0, at + 1).some((word) => is(word, "verb"))
    )
  ) return true;
  if (is(tokens[0], "when") && ["不管", "无论", "不论"].includes(tokens[0].text)) return false;
  const at = tokens.findIndex((token, at) =>
    is(token, "wh") && (is(token, "han") || at === 0) && (token.text !== "呢" || at === tokens.length - 1)
  );
  if (at < 0 || is(tokens.at(-1), "wh") && "吗呢么".includes(tokens.at(-1)!.text)) return at >= 0;
  const before = tokens.slice(0, at);
  // 先查有没有现成的 is an order to find out.
  if (
    /^(?:查|检查|写|只写|说|告诉我|确认|注明|标明|说明|解释|列出)$/.test(
      before.findLast((token) => is(token, "verb", "prefer"))?.text ?? "",
    ) && !is(tokens[0], "this") && sentence.text.search(/[吗呢]/) < 0
  ) return false;
  if (before.some((token) => is(token, "dislike")) && tokens[at].text === "什么") return false;
  if (!before.some((token) => is(token, "henceforth", "always", "each", "cease", "when"))) return true;
  const embedded = before.some((token) => is(token, "when", "not", "speak")) &&
    hasAny(tags, "henceforth", "always", "each", "all", "cease");
  const followsOrder = before.some((token) => is(token, "henceforth", "always")) && before.some(isPivot) &&
    before.some((token) => is(token, "verb"));
  return !embedded && !followsOrder && !(tags.has("henceforth") && tokens.slice(at).some((token) => is(token, "all")));
}

function mainVerb(body: Token[], pivot: number): Token | undefined {
  const conditionEnd = body.findLastIndex((token, at) => is(token, "whenEnd") && at < body.length - 1);
  const verbs = (from: number): Token | undefined =>
    body.find((token, at) =>
      at >= from && is(token, "verb") && (body[at + 1]?.text !== "的" || at + 2 === body.length)
    );
  return verbs(Math.max(pivot, conditionEnd, 0)) ?? verbs(0);
}

function isCondition(body: Token[], { tags, ending }: Clause): boolean {
  if (ending === "sentence" || ending === "aside") return false;
  if (["不管", "无论", "不论"].includes(body[0].text) && !tags.has("all")) return true;
  if (hasAny(tags, "must", "always") || body.some((token) => token.text === "都")) return false;
  if (is(body.at(-1), "whenEnd")) return true;
  const hasMainClause = body.some((token) =>
    is(token, "whenEnd", "unasked") || token.text === "就" || token.text === "先"
  );
  return is(body[0], "when") && !hasMainClause;
}

function isAboutSelf({ tags, tokens }: Clause): boolean {
  if (hasAny(tags, "symptom", "want", "must", "task")) return false;
  if (tags.has("trait")) return true;
  return (tags.has("role") && is(tokens[1], "be")) || (tags.has("setup") && (hasAny(tags, "be", "manner")));
}

/** Tells what happens, with 会, 了 or a symptom outside any condition, where an order would tell what to do. */
function isReport({ tags }: Clause, body: Token[], pivot: number): boolean {
  if (hasAny(tags, "cease", "needless", "must", "changed")) return false;
  if (tags.has("vexed") && body[0].text !== "别" && !tags.has("always") && body.at(-1)?.text === "了") return true;
  if (hasAny(tags, "each", "henceforth") && tags.has("please")) return false;
  const main = body.slice(Math.max(pivot, 0));
  if (main.some((token) => ["会", "不会", "已经", "总是", "老是", "却", "竟然", "居然", "又"].includes(token.text))) {
    return true;
  }
  if (
    hasAny(tags, "henceforth", "later", "unasked") || (tags.has("each") && body.some((token) => token.text === "把"))
  ) return false;
  // 每次…都 describes, unless something softens it into an order.
  if (
    tags.has("each") && !tags.has("want") && !tags.has("please") &&
    !main.some((token) => is(token, "then", "manner", "speak") || ["先", "一下", "一遍", "把"].includes(token.text))
  ) return tags.has("all");
  return main.some((token) => is(token, "symptom")) || body.at(-1)?.text === "了";
}
