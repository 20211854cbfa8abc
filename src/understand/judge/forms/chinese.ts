import type { Clause } from "../../text/clauses.ts";
import { anyIs, anyReads, hasAny, is, reads, type Token } from "../../text/token.ts";
import { isChineseQuestion } from "./chinese-question.ts";
import type { Shape } from "./form.ts";

const isPreamble = (token: Token): boolean =>
  is(token, "filler", "please", "henceforth", "later", "remember", "reminder", "save", "vexed", "adverb", "because");

/** Words after which the order proper begins: whatever stands before them is its topic. */
const isPivot = (token: Token): boolean =>
  is(token, "must", "always", "usually", "broadly", "cease", "needless", "changed") || reads(token, "都", "全都");

/** Chinese marks no imperative, so a clause is an order when it has an action and nothing makes it a report. */
export function chineseShape(clause: Clause): Shape {
  const { tokens, tags } = clause;
  if (tags.has("complaint") && !(tags.has("not") && hasAny(tags, "must", "cease"))) return { form: "report" };
  if (isChineseQuestion(clause)) return { form: "question" };
  const body = tokens.slice(Math.max(0, tokens.findIndex((token) => !isPreamble(token))));
  if (isCondition(body, clause)) return { form: "condition" };
  if (quotesSomebody(body)) return { form: "report" };
  if (isTaste(body)) return { form: "taste" };
  if (is(body[0], "i", "my") && describesSelf(clause)) return { form: "self" };
  const pivot = body.findIndex(isPivot);
  if (isReport(clause, body, pivot)) return { form: "report" };
  const verb = mainVerb(body, pivot);
  const spoken = firstPerson(clause, body, pivot, verb);
  if (spoken) return spoken;
  const isCommand = hasAny(tags, "must", "cease", "needless");
  if (is(body.at(-1), "symptom") && !isCommand && !tags.has("speak")) return { form: "report" };
  const subject = topicOf(body, pivot);
  if (verb || isCommand || (hasAny(tags, "henceforth", "later") && tags.has("please"))) {
    return { form: "order", verb, subject };
  }
  return { form: tags.has("be") ? "claim" : "fragment", subject };
}

function isCondition(body: Token[], { tags, ending, sentence }: Clause): boolean {
  if (ending === "sentence" || ending === "aside") return false;
  if (is(body[0], "whatever") && !tags.has("all")) return true;
  // In 如果我们以后都用 Rust，会怎样 the first half only supposes, for all its 都.
  if (reads(body[0], "如果", "要是") && !anyReads(body, "就") && /[吗呢怎?？]|(.)不\1/.test(sentence.text)) return true;
  // 凡是要我确认的 names the cases, and the next clause what to do.
  if (is(body[0], "each") && reads(body.at(-1), "的")) return true;
  if (hasAny(tags, "must", "always") || anyReads(body, "都")) return false;
  if (is(body.at(-1), "whenEnd")) return true;
  const hasMainClause = anyIs(body, "whenEnd", "unasked") || anyReads(body, "就", "先");
  return is(body[0], "when") && !hasMainClause;
}

/** PM 说… */
function quotesSomebody([first, second]: Token[]): boolean {
  return reads(second, "说") &&
    !is(first, "i", "you", "not", "all", "always", "each", "must", "broadly", "usually", "style");
}

/** 我喜欢… is the user's taste, and 我室友喜欢… is not. */
function isTaste(body: Token[]): boolean {
  const attitude = body.findIndex((token) => is(token, "prefer", "like", "dislike"));
  if (attitude <= 0) return attitude === 0;
  const speaker = body.findIndex((token) => is(token, "i", "we", "my"));
  if (speaker < 0 || speaker > attitude || is(body[speaker], "my")) return false;
  return !(is(body[speaker + 1], "han") && is(body[speaker + 1], "unknown", "product", "hearsay"));
}

function describesSelf({ tags, tokens }: Clause): boolean {
  if (hasAny(tags, "symptom", "want", "must", "task")) return false;
  if (tags.has("trait")) return true;
  return (tags.has("role") && is(tokens[1], "be")) || (tags.has("setup") && hasAny(tags, "be", "manner"));
}

/** Tells what happens, with 会, 了 or a symptom, where an order would tell what to do. */
function isReport({ tags }: Clause, body: Token[], pivot: number): boolean {
  if (hasAny(tags, "cease", "needless", "must", "changed")) return false;
  if (is(body[1], "want") && is(body[2], "you")) return false;
  const isDone = reads(body.at(-1), "了");
  if (isDone && !tags.has("verb")) return true;
  if (tags.has("vexed") && isDone && !tags.has("always")) return true;
  if (hasAny(tags, "each", "henceforth") && tags.has("please")) return false;
  const main = body.slice(Math.max(pivot, 0));
  if (anyIs(main, "happens")) return true;
  if (hasAny(tags, "henceforth", "later", "unasked", "remember") || (tags.has("each") && anyReads(body, "把"))) {
    return false;
  }
  // 每次…都 describes, unless something softens it into an order.
  const isSoftened = hasAny(tags, "want", "please") || anyIs(main, "then", "manner") ||
    (anyIs(main, "speak") && !is(body[0], "you")) ||
    anyReads(main, "先", "一下", "一遍");
  if (tags.has("each") && !isSoftened) return tags.has("all");
  return isDone || anyIs(main, "symptom");
}

/** The first verb after the topic and any condition. One that 的 ties to a noun only describes that noun. */
function mainVerb(body: Token[], pivot: number): Token | undefined {
  const conditionEnd = body.findLastIndex((token, at) => is(token, "whenEnd") && at < body.length - 1);
  const isVerb = (token: Token, at: number): boolean =>
    is(token, "verb") && (!reads(body[at + 1], "的") || at + 2 === body.length);
  const from = Math.max(pivot, conditionEnd);
  return body.find((token, at) => at >= from && isVerb(token, at)) ?? body.find(isVerb);
}

/** A clause whose subject is 我 or 我们, even after a topic: 部署我们都用 Helm. */
function firstPerson({ tags }: Clause, body: Token[], pivot: number, verb?: Token): Shape | undefined {
  const at = body.findIndex((token) => is(token, "i", "we", "my"));
  if (at === 0 && is(body[1], "want")) return { form: is(body[2], "you") && tags.has("each") ? "order" : "wish", verb };
  if (at < 0 || (at > 0 && at !== pivot - 1) || is(body[at], "my") || tags.has("unasked")) return;
  // What one person does is a story, unless it is called a habit.
  const isHabit = hasAny(tags, "changed", "always", "usually", "broadly", "henceforth", "remember", "everywhere") ||
    (reads(body[pivot], "都") && is(verb, "pick") && !tags.has("each"));
  if (reads(body.at(-1), "可以吗", "行吗", "好吗")) return { form: "question" };
  if (is(body[at], "i") && !is(verb, "manner", "pick", "speak") && !hasAny(tags, "want", "not", "all")) {
    return { form: "report" };
  }
  if (is(body[at], "i") && (!isHabit || is(body[at + 1], "must", "may"))) return { form: "report" };
  return { form: verb || hasAny(tags, "be", "needless") ? "practice" : "claim", verb };
}

function topicOf(body: Token[], pivot: number): Token[] | undefined {
  if (pivot <= 0) return;
  const topic = body.slice(0, pivot);
  return topic.slice(topic.findLastIndex((token) => is(token, "whenEnd") && token.text.includes("时")) + 1);
}
