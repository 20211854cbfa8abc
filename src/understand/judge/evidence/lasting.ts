import { hasAny, is } from "../../text/token.ts";
import type { Form } from "../form.ts";
import { agentActsInCondition, type Evidence, isOneOf, type View } from "./view.ts";

/** Is it meant to last? The strongest row counts in full, and a second adds a little. */
export const LASTING: Evidence = {
  "asks to record it": ({ cues }) => cues.has("save") && 6,
  "calls it a rule": ({ cues, frame, wish }) =>
    cues.has("label") ? (frame.has("label") ? 6 : 5.5) : frame.has("ruleWord") &&
      (hasAny(frame, "my", "me", "you", "here", "all", "i") && !wish.frames.some(namesRequirement) ||
        isBareRule(wish)) &&
      4,
  "announces it": ({ wish }) =>
    wish.frames.some(({ tags, form }) => form === "marker" && hasAny(tags, "durable", "later", "usually", "adopt")) &&
    4,
  "from now on": ({ cues }) => cues.has("henceforth") && 5,
  "remember": ({ cues, own }) =>
    cues.has("remember")
      ? 4.5
      : cues.has("reminder") && (own.has("han") && !hasAny(own, "whenEnd", "all", "here", "we") ? 2 : 2.5),
  "always or never": ({ wish, frame, form }) =>
    frame.has("always")
      ? 4.5
      : Math.max(...[...wish.prefix, ...wish.clauses].map((clause) => weightOfAlways(clause, form))),
  "has said it before": ({ cues, wish }) =>
    cues.has("vexed") ? 4.5 : (cues.has("complaint") || wish.follows?.head.tags.has("complaint")) && cues.has("not") &&
      isOneOf(wish.head.form, "order", "fragment") && 3.5,
  "stop doing": ({ own, cues, head }) =>
    own.has("cease") && !isOneOf(head.form, "norm", "claim") ? 4 : cues.has("again") &&
      (isOneOf(head.form, "order", "practice", "taste") ||
        ["no", "i"].includes(head.tokens[0].text) && isOneOf(head.form, "fragment", "wish")) &&
      head.tokens.slice(0, 3).some((token) => is(token, "not")) && 3.5,
  "bans unrequested work": ({ own, tokens }) =>
    own.has("unasked") && !own.has("may") && (own.has("not") || tokens.some((token) =>
      token.text.startsWith("only")
    )) && 4,
  "asks to be asked": ({ tokens }) => tokens.some((token) => is(token, "unasked") && is(token, "verb")) && 3.5,
  "on each occasion": (view) =>
    view.cues.has("each") &&
    (view.frame.has("each") || agentActsInCondition(view) ? 4 : isStandingDuty(view) ? 3.75 : 2),
  "on a kind of occasion": (view) =>
    !view.cues.has("each") && view.tokens.some((token) =>
      is(token, "han") ? /[时前]/.test(token.text) && is(token, "whenEnd") : is(token, "when")
    ) && agentActsInCondition(view) && 2.5,
  "all that the agent makes": ({ cues }) => cues.has("yourWork") && hasAny(cues, "all", "each", "always") && 4,
  "for all cases": ({ own, form, head }) =>
    own.has("all") && isOneOf(form, "order", "norm", "claim", "wish") &&
    (isUniversalNorm(head)
      ? (head.chinese ? 3.5 : 4)
      : /\b(?:for|in) all (?:my|our) /i.test(head.sentence.text)
      ? 3.5
      : 2),
  // 给我的命令都用 fish, 不管…你都用中文: all that passes between the two of them.
  "in all their dealings": ({ head, tokens, form }) =>
    head.chinese && isOneOf(form, "order", "practice") && !head.tags.has("each") && !head.tokens.some((token) =>
      token.text === "把"
    ) &&
    head.tokens.some((token) => token.text === "都") &&
    ["给我", "跟我", "不管", "无论", "不论"].includes(tokens[0].text) && 3.5,
  "in every project": ({ cues }) => cues.has("everywhere") && 4,
  "in this project": ({ cues }) => cues.has("here") && 3.5,
  "by default": ({ cues, form }) => cues.has("usually") && (isOneOf(form, "claim", "norm", "fragment") ? 2.5 : 3.25),
  "broadly": ({ cues, namesWork }) => cues.has("broadly") && namesWork && 2.5,
  "next time": ({ cues, form, tokens }) =>
    cues.has("later") && form === "order" &&
    (hasAny(cues, "all", "you", "not") || tokens.some((token) => /^next|^下/.test(token.text)) ? 3.5 : 2.5),
  "a taste": ({ form, own, frame, wish, tokens }) =>
    form === "taste"
      ? (tokens.some((token) => token.text.startsWith("would")) && !own.has("plural")
        ? 2.5
        : own.has("prefer")
        ? 3.5
        : 3)
      : ((own.has("prefer") &&
        (form === "fragment" || is(tokens[0], "prefer") || is(tokens[1], "prefer") && tokens[0].text === "my")) ||
        (hasAny(frame, "prefer", "like", "dislike") &&
          wish.frames.some((clause) => clause.ending === "colon" || wish.isListItem))) && 3.25,
  "a ranking": ({ form, tokens, namesWork }) =>
    form === "fragment" && namesWork && tokens.some((token, at) => token.text === "over" && at > 0) && 3.5,
  "a practice": ({ form, head, own }) =>
    form === "practice" && !own.has("symptom") &&
    (is(head.verb, "manner") || (own.has("not") && is(head.verb, "conduct"))) && 2.5,
  "a change of habit": ({ own, form }) => own.has("changed") && form === "practice" && 3,
  "about the user": ({ form }) => form === "self" && 4,
  "says what a phrase means": ({ tokens, own }) =>
    own.has("quote") && tokens.some((token, at) =>
      is(token, "quote") && is(tokens[at - 1], "speak") && is(tokens[at - 2], "i")
    ) && hasAny(own, "when", "whenEnd") && 4,
  "a form of address": ({ own, form }) => own.has("address") && isOneOf(form, "order", "practice") && 4,
  "because of who the user is": (view) => followsFromTheUser(view) && 3.5,
  "a wish about replies": ({ form, own }) => form === "wish" && own.has("talk") && own.has("style") && 3,
  "keeps work for the user": ({ own }) => own.has("reserved") && !own.has("han") && 4.5,
};

/** "Always" orders in a command, and mostly describes in a statement. */
function weightOfAlways({ tags, tokens, form, chinese, verb, subject }: View["head"], headForm: Form): number {
  if (!tags.has("always")) return 0;
  const isAtEdge = chinese || is(tokens[0], "always") || is(tokens.at(-1), "always");
  const governing = form === "marker" || form === "condition" || (form === "fragment" && isAtEdge && !chinese)
    ? headForm
    : form;
  if (governing === "norm") return subject?.some((token) => is(token, "craft", "talk")) ? 4 : 3.5;
  // In "write a guide that says always use tabs" the word is not the order's own.
  const at = tokens.findIndex((token) => is(token, "always"));
  const trails = form === "order" && !chinese && !!verb && tokens.indexOf(verb) < at && at < tokens.length - 1 &&
    !tokens[at].text.includes(" ");
  if (
    trails && !is(tokens[at - 1], "you", "and", "but", "i", "we") && !is(tokens[at - 2], "you") &&
    !is(tokens[at], "not")
  ) return 2.5;
  return isOneOf(governing, "claim", "report", "question") || (governing === "fragment" && !isAtEdge) ? 2.5 : 4.5;
}

/** 每次清洗数据前都先备份: a duty with no one else to do it. */
function isStandingDuty({ head, own, form }: View): boolean {
  return head.chinese && form === "order" && own.has("all") && !hasAny(own, "product", "behave", "i") &&
    head.tokens.some((token) => ["先", "给我", "把", "附上"].includes(token.text));
}

const namesRequirement = ({ tokens }: View["head"]): boolean =>
  tokens.some((token) => /^(?:要求|requirement|instruction)/.test(token.text));

/** "Rule: ..." makes one. A plural, or "Requirements:", heads the limits of a job. */
function isBareRule({ frames }: View["wish"]): boolean {
  return frames.some(({ tokens }) =>
    tokens.length === 1 &&
    ["rule", "convention", "preference", "policy", "约定", "原则", "偏好"].includes(tokens[0].text)
  );
}

/** "All public functions must have docstrings", 所有接口都得带超时. */
function isUniversalNorm({ subject, tags, verb }: View["head"]): boolean {
  if (!subject?.length || !["all", "every", "each", "any", "所有", "任何"].includes(subject[0].text)) return false;
  if (is(subject[1], "the") || tags.has("when") || verb?.text === "pass") return false;
  return hasAny(tags, "must", "manner") && !tags.has("this") &&
    subject.some((token) => is(token, "craft", "tool", "code"));
}

/** "I work offline, so don't suggest cloud services": the reason lasts, so the order does. */
function followsFromTheUser({ wish, form, own }: View): boolean {
  const reason = wish.follows?.head;
  if (form !== "order" || reason?.sentence !== wish.head.sentence) return false;
  if (reason.form === "self" || reason.tags.has("trait")) {
    return !is(wish.head.verb, "task") && hasAny(own, "talk", "style") && !hasAny(own, "this", "wh");
  }
  if (!own.has("not") || !hasAny(own, "speak", "advise")) return false;
  const opener = wish.follows!.follows?.head.sentence === reason.sentence ? wish.follows!.follows!.head : reason;
  return is(opener.tokens[0], "i", "we", "my") &&
    !hasAny(opener.tags, "want", "must", "this", "it", "once", "ed", "task");
}
