import { hasAny, is, tagsOf, type Token } from "../text/token.ts";
import type { Tag } from "../words/tags.ts";
import type { Form, ParsedClause } from "./form.ts";
import type { Wish } from "./wishes.ts";

/** A wish, as the rows of evidence see it. */
export interface View {
  wish: Wish;
  head: ParsedClause;
  form: Form;
  tokens: Token[];
  /** The tags of its own words. */
  own: Set<Tag>;
  /** Those, and the tags of its markers and lead-in. */
  cues: Set<Tag>;
  /** How many wishes the prompt holds. */
  promptSize: number;
}

export function viewOf(wish: Wish, promptSize: number): View {
  const tokens = [...wish.prefix, ...wish.clauses].flatMap((clause) => clause.tokens);
  const own = tagsOf(tokens);
  const cues = wish.frames.length ? tagsOf([...tokens, ...wish.frames.flatMap((frame) => frame.tokens)]) : own;
  return { wish, head: wish.head, form: wish.head.form, tokens, own, cues, promptSize };
}

/** Each row gives a weight, or nothing when it does not apply. */
export type Evidence = Record<string, (view: View) => number | false>;

const isOneOf = (form: Form, ...forms: Form[]): boolean => forms.includes(form);
const isWork = (view: View): boolean => hasAny(view.own, "craft", "talk", "style", "tool") || picksByName(view);
const count = ({ tokens }: View, test: (token: Token) => boolean): number => tokens.filter(test).length;
const framed = ({ wish }: View, ...tags: Tag[]): boolean => wish.frames.some((frame) => hasAny(frame.tags, ...tags));

/** A word that no table lists, right after "use" or "prefer", is most likely a tool. */
function picksByName({ tokens }: View): boolean {
  return tokens.some((token, at) =>
    is(token, "unknown", "name") && !is(token, "han", "ing", "ed") &&
    (is(tokens[at - 1], "prefer", "changed") || PICKS.includes(tokens[at - 1]?.text))
  );
}

const PICKS = ["use", "uses", "using", "default to", "stick to", "stick with", "go with", "用", "使用", "采用", "换成", "走"];

/** The agent is the one who acts in the condition: "whenever you...", "when writing...", 改完代码之后. */
function agentActsInCondition({ tokens, head }: View): boolean {
  if (head.chinese) {
    const end = tokens.findLastIndex((token) => is(token, "whenEnd") || token.text === "都");
    const condition = end > 0 ? tokens.slice(0, end) : tokens;
    return condition.some((token) => is(token, "conduct", "you", "craft") || token.text === "写" || token.text === "改");
  }
  return tokens.some((token, at) => {
    const next = tokens[at + 1];
    if (!is(token, "when")) return false;
    return is(next, "you", "craft", "talk") || (is(next, "ing") && is(next, "verb") && !is(next, "behave")) ||
      (is(token, "each") && (is(next, "code", "we") || is(next, "i") && is(tokens[at + 2], "speak", "conduct")));
  });
}

/** Is it meant to last? The strongest row counts in full, and a second adds a little. */
export const LASTING: Evidence = {
  "from now on": ({ cues }) => cues.has("henceforth") && 4.5,
  "asks to record it": ({ cues }) => cues.has("save") && 4.5,
  "calls it a rule": (view) =>
    view.cues.has("label") ? 4.5 : framed(view, "ruleWord") && framed(view, "my", "you", "here", "remember", "all") && 3.5,
  "always or never": ({ cues, form }) =>
    cues.has("always") && (isOneOf(form, "order", "taste", "wish", "practice", "fragment") ? 4 : form === "norm" ? 3.5 : 2.5),
  "has said it before": ({ cues }) => cues.has("vexed") && 4,
  "bans unrequested work": ({ cues, own, tokens }) =>
    cues.has("unasked") &&
    (own.has("not") || tokens.some((token) => token.text.startsWith("only")) ? 3.5 : tokens.some((token) => is(token, "unasked") && is(token, "verb")) && 3),
  "on each occasion": (view) => view.cues.has("each") && (agentActsInCondition(view) ? 4 : 2),
  "on a kind of occasion": (view) => hasAny(view.own, "when", "whenEnd") && agentActsInCondition(view) && 2.5,
  "stop doing": ({ own }) => own.has("cease") ? 3.5 : own.has("again") && own.has("not") && 3,
  "remember": ({ cues }) => cues.has("remember") ? 3.5 : cues.has("reminder") && 2.5,
  "by default": ({ cues, form }) => cues.has("usually") && (form === "claim" ? 2 : 3.5),
  "broadly": ({ cues }) => cues.has("broadly") && 2.5,
  "next time": ({ cues }) => cues.has("later") && 3,
  "in every project": ({ cues }) => cues.has("everywhere") && 4,
  "in this project": ({ cues }) => cues.has("here") && 3,
  "for all cases": ({ own, form }) => own.has("all") && isOneOf(form, "order", "norm", "claim") && 2,
  "a taste": ({ form, own, cues }) => form === "taste" ? (own.has("prefer") ? 3.5 : 3) : cues.has("prefer") ? 3.5 : hasAny(cues, "like", "dislike") && !hasAny(own, "like", "dislike") && 3,
  "a practice": ({ form, head, own }) => form === "practice" && (is(head.verb, "manner") || own.has("not") || own.has("here")) && 2.5,
  "about the user": ({ form }) => form === "self" && 4,
  "a wish about replies": ({ form, own }) => form === "wish" && own.has("talk") && own.has("style") && 3,
  "a change of habit": ({ own }) => own.has("changed") && 2,
};

/** Is it the agent that must behave? The rows add up, to a limit. */
export const AGENT: Evidence = {
  "names a way of working": (view) => isWork(view) ? 2 : view.own.has("code") && 1,
  "names two": (view) => count(view, (token) => is(token, "craft", "talk", "style", "tool") && token !== view.head.verb) > 1 && 0.5,
  "an act of the agent": ({ head, own }) => is(head.verb, "conduct") ? 1.5 : is(head.verb, "manner") ? 1 : own.has("conduct") && 1,
  "you and me": ({ own, head, form }) => (hasAny(own, "you", "me", "my") || (head.chinese && own.has("i") && form === "order")) && 1,
  "the user's own voice": ({ form }) => isOneOf(form, "taste", "practice") ? 1 : form === "self" && 2,
  "one thing over another": ({ own }) => own.has("contrast") && 0.5,
  "a plain command": ({ form, own, head }) => form === "order" && !head.subject && !hasAny(own, "product", "behave", "the", "it") && (head.chinese ? 0.5 : 1),
};

/** What speaks against it. The rows add up. */
export const DOUBT: Evidence = {
  "only this once": ({ cues, own }) => own.has("once") ? 6 : cues.has("once") && 6,
  "undecided": ({ cues }) => cues.has("hedge") && 3,
  "somebody else's": ({ cues }) => cues.has("hearsay") && 2.5,
  "in the past": ({ own }) => own.has("bygone") && 1.5,
  "parts of a product": (view) => {
    const parts = count(view, (token) => is(token, "product") && !is(token, "craft"));
    return Math.min(parts, 3) * (hasAny(view.own, "craft", "talk", "tool") ? 0.75 : 1.5);
  },
  "the software acts": ({ head, tokens }) =>
    is(head.verb, "behave") ? 2 : tokens.some((token, at) => is(token, "behave") && (head.chinese || is(tokens[at - 1], "must", "and", "product", "it"))) && 0.75,
  "the software is the subject": ({ head }) =>
    !!head.subject && !is(head.verb, "manner", "conduct") && !head.subject.some((token) => is(token, "craft", "talk", "tool", "style", "you", "conduct", "everywhere")) &&
    (head.subject.some((token) => is(token, "product", "behave") || !head.chinese && is(token, "it", "the")) ? 1.5 : 0),
  "a symptom": ({ head, form }) => head.tags.has("symptom") && (isOneOf(form, "order", "norm") ? 0.5 : 2.5),
  "points at one thing": ({ head, cues }) => head.tags.has("this") && (cues.has("henceforth") ? 0.5 : 2),
  "a taste for one thing": ({ form, head }) => {
    const at = head.tokens.findIndex((token) => is(token, "prefer", "like", "dislike"));
    return form === "taste" && is(head.tokens[at + 1], "the", "it", "wh") && !head.tags.has("you") && 2;
  },
  "a job to do": ({ head, own }) => is(head.verb, "task") && !own.has("not") && 1.5,
  "a mere statement": ({ form, cues }) => form === "claim" && !hasAny(cues, "label", "save", "remember", "henceforth", "my") && 0.5,
  "an item in a job": ({ wish, cues, own }) => wish.isListItem && cues === own && 0.5,
  "lost in a long brief": ({ promptSize, cues }) => promptSize > 8 && !hasAny(cues, "henceforth", "save", "label") && 0.75,
  "rambles": ({ head }) => head.tokens.length > (head.chinese ? 40 : 28) && 1,
};
