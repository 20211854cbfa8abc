import { hasAny, is, tagsOf } from "../../text/token.ts";
import type { Tag } from "../../words/tags.ts";
import { namesTopic } from "../form.ts";
import { type Evidence, isExplicit, isOneOf, isWork, picksByName, type View } from "./view.ts";

/** What speaks against it. The rows add up. */
export const DOUBT: Evidence = {
  "only this once": ({ cues }) => cues.has("once") && 6,
  "undecided": (view) => governs(view, "hedge") && 4,
  "somebody else's": (view) => governs(view, "hearsay") && 3.5,
  "in the past": ({ head }) =>
    head.tags.has("bygone") && (is(head.tokens[0], "bygone") || is(head.tokens[1], "bygone") ? 3 : 1.5),
  "a plan": (view) => isPlan(view) && 3,
  "a mood": ({ form, own }) =>
    form === "taste" &&
    (own.has("symptom") || own.has("this") || own.has("filler") && own.has("code") && !own.has("han")) && 1,
  "a possibility": ({ head, form }) =>
    head.tags.has("may") &&
    (head.chinese
      ? head.tokens.some((token) => token.text === "可以") && !hasAny(head.tags, "not", "speak", "you") && 3
      : form !== "order" && 1),
  "parts of a product": (view) => {
    const { tokens, namesWork, form, own } = view;
    if (form === "self") return false;
    const parts = tokens.filter((token) => is(token, "product") && !isWork(token)).length +
      (namesWork ? 0 : tokens.filter((token) => is(token, "datum")).length / 3);
    const isPersonal = hasAny(own, "yourWork", "me") || isOneOf(form, "taste", "wish") && hasAny(own, "prefer", "my");
    return Math.min(parts, 3) * (isPersonal ? 0.5 : namesWork || picksByName(view) ? 0.75 : 1.5);
  },
  "the software acts": ({ head, tokens, own }) => {
    if (hasAny(own, "yourWork", "unasked")) return false;
    if (is(head.verb, "behave")) {
      return head.chinese && own.has("craft") && !own.has("product") ? 0.5 : hasAny(own, "talk", "me") ? 0.5 : 2;
    }
    return tokens.some((token, at) =>
      is(token, "behave") &&
      (head.chinese ? !is(tokens[at + 1], "conduct") : is(tokens[at - 1], "must", "and", "product", "it"))
    ) && 0.75;
  },
  "the software is the subject": (view) => {
    const { head } = view;
    const subject = tagsOf(head.subject ?? []);
    if (
      head.chinese &&
      head.tokens.some((token, at) =>
        is(token, "actor") && head.tokens.slice(at).some((word) => is(word, "whenEnd")) &&
        !is(head.tokens[at + 1], "prep", "craft")
      )
    ) return 3;
    if (hasAny(subject, "you", "everywhere") || (head.tags.has("yourWork") && !subject.has("actor"))) return false;
    // In 给客户的文档 and "user docs" the subject is the last noun.
    if (
      head.chinese && !subject.has("actor") && !subject.has("product") && is(head.tokens.at(-1), "unknown", "tool") &&
      !is(head.tokens.at(-1), "han")
    ) return false;
    if (head.chinese && is(head.verb, "pick") && picksByName(view) && head.tokens.at(-1)!.text === "写") return false;
    if (head.subject?.length === 1 && subject.has("it")) return 3;
    if (
      subject.has("actor") && head.subject![0].text !== "给" &&
      !is(head.subject!.findLast((token) => namesTopic(token) && !is(token, "verb")), "craft")
    ) return 3;
    if (
      head.chinese && is(head.verb, "manner") && !is(head.verb, "pick") && head.tags.has("must") && !view.namesWork &&
      !view.own.has("code") && subject.has("unknown") && !isExplicit(view)
    ) return 1;
    if (hasAny(subject, "craft", "talk", "tool", "style", "conduct") || (is(head.verb, "manner") && head.chinese)) {
      return false;
    }
    if (
      head.chinese && subject.has("unknown") && !view.namesWork && !picksByName(view) &&
      !hasAny(view.own, "code", "i", "my", "you", "everywhere", "conduct") && !isExplicit(view)
    ) return 1;
    return (hasAny(subject, "product", "behave", "datum") ||
      (!head.chinese && hasAny(subject, "it", "the") && !subject.has("code"))) && 1.5;
  },
  "the software is told": ({ tokens, head }) =>
    head.chinese
      ? tokens.some((token, at) => token.text === "让" && !!tokens[at + 1] && !is(tokens[at + 1], "i", "you")) && 2
      : ["make", "have", "let", "set", "ensure", "make sure", "tell"].includes(head.verb?.text ?? "") &&
        !["one", "that"].includes(tokens[tokens.indexOf(head.verb!) + 1]?.text) &&
        is(tokens[tokens.indexOf(head.verb!) + 1], "it", "the", "actor") &&
        !is(tokens[tokens.indexOf(head.verb!) + 2], "craft") && 2,
  "a wish for the software": ({ form, head }) => {
    const wanted = head.tokens.findIndex((token) => is(token, "want"));
    const object = head.tokens.slice(wanted + 1, wanted + 4);
    return form === "wish" && is(object[0], "the", "it", "this") && !object.some(isWork) && 2;
  },
  "a job follows from it": (view) =>
    !view.namesWork && view.form !== "self" && !picksByName(view) && leadsToJob(view) && 1.5,
  "a symptom": ({ head, form }) =>
    head.tags.has("symptom") &&
    (isOneOf(form, "claim", "report", "fragment", "self") || (form === "practice" && !head.tags.has("contrast"))
      ? 2.5
      : 0.5),
  "points at one thing": (view) => view.head.tags.has("this") && (isExplicit(view) ? (view.namesWork ? 0.5 : 1.5) : 2),
  "a taste for one thing": ({ form, head, cues }) => {
    if (form !== "taste" || hasAny(cues, "always", "usually", "henceforth", "reply", "each")) return false;
    const object = head.tokens.slice(head.tokens.findIndex((token) => is(token, "prefer", "like", "dislike")) + 1);
    if (
      object[0]?.text === "when" || object[1]?.text === "when" ||
      is(object[0], "han") && is(object[0], "it") && object.length > 1
    ) return false;
    // "I like the blue" and "I'd rather keep it" judge one result. "Comments that restate the code" name a kind.
    const opening = object.slice(0, is(object[0], "verb", "prep", "not") && !is(object[0], "plural", "ing") ? 4 : 1);
    return opening.some((token) => is(token, "the", "it", "wh") || ["option", "your"].includes(token.text))
      ? 2.5
      : head.tags.has("name") && !head.tags.has("tool") && is(head.verb, "verb") && 1.5;
  },
  "a job to do": (view) =>
    !view.own.has("not") &&
    (is(view.head.verb, "task") ? (view.own.has("always") ? 0.5 : 1.5) : makesOneThing(view) && 2),
  "a mere statement": (view) =>
    view.form === "report"
      ? 1.5
      : view.form === "claim" && !isExplicit(view) && !hasAny(view.cues, "remember", "my", "here") && 0.5,
  "an item in a job": (view) =>
    view.wish.isListItem && !isExplicit(view) &&
    !hasAny(
      view.frame,
      "ruleWord",
      "remember",
      "always",
      "each",
      "prefer",
      "usually",
      "broadly",
      "here",
      "like",
      "dislike",
      "when",
      "whenEnd",
    ) && (view.wish.frames.length ? 2.5 : 1),
  "lost in a long brief": (view) => {
    if (isExplicit(view) || view.head.link === "aside" || view.wish.frames.length) return false;
    return view.promptSize > 16 ? 1.75 : view.promptSize > 8 && 0.75;
  },
  "rambles": ({ head }) => head.tokens.length > (head.chinese ? 22 : 28) && (head.tokens.length > 30 ? 2.5 : 1),
};

/** A word after the verb of an order belongs to what is ordered: "always say when it might break". */
function governs({ cues, frame, tokens, head, form }: View, tag: Tag): boolean {
  if (!cues.has(tag)) return false;
  const verb = form === "order" && head.verb && !frame.has(tag) ? tokens.indexOf(head.verb) : tokens.length;
  return frame.has(tag) || tokens.slice(0, verb).some((token) => is(token, tag)) || is(tokens.at(-1), tag);
}

/** "In the future I want to support Postgres" is a roadmap. */
function isPlan({ cues, form, head }: View): boolean {
  if (!hasAny(cues, "henceforth", "later") || hasAny(head.tags, "you", "always", "not", "all", "whenEnd")) return false;
  const isOurs = form === "wish" || is(head.tokens.find((token) => is(token, "i", "we", "verb")), "i", "we");
  return isOurs && hasAny(head.tags, "want", "must", "may") &&
    (form === "wish" && !head.chinese
      ? !!head.verb && (cues.has("loosely") || !is(head.verb, "manner"))
      : !is(head.verb, "manner", "speak"));
}

/** "Add a Dockerfile", with nothing to say that it recurs. */
function makesOneThing({ wish, cues }: View): boolean {
  if (
    hasAny(cues, "always", "each", "henceforth", "when", "whenEnd", "all", "label", "save", "later", "vexed") ||
    wish.isListItem
  ) return false;
  return wish.clauses.some(({ form, verb, tokens }) =>
    tokens.some((token) => token.text === "一下") ||
    form === "order" && ["add", "create", "write", "make", "generate"].includes(verb?.text ?? "") &&
      is(tokens[tokens.indexOf(verb!) + 1], "a")
  );
}

/** A requirement is followed by the job of meeting it, or by how things stand now. */
function leadsToJob({ next, head }: View): boolean {
  if (next?.head.sentence !== head.sentence || next.head.link === "aside") return false;
  return is(next.head.verb, "task") || next.head.tags.has("once") ||
    (next.head.tags.has("symptom") && !hasAny(next.head.tags, "we", "i"));
}
