import { anyIs, anyReads, hasAny, is, isNoun, reads } from "../../text/token.ts";
import type { Tag } from "../../words/tags.ts";
import { hasOwnCue } from "../grouping/pointing.ts";
import { type Evidence, isExplicit, type View } from "./view.ts";

/** Is it for this once, or not the user's own settled word? The rows add up, and count against the wish. */
export const DOUBT: Evidence = {
  "undecided": (view) => governs(view, "hedge") && 4,
  "somebody else's": (view) => governs(view, "hearsay") && 3.5,
  "in the past": ({ head }) => head.tags.has("bygone") && (anyIs(head.tokens.slice(0, 2), "bygone") ? 3 : 1.5),
  "a plan": (view) => isPlan(view) && 3.5,
  "a taste for one thing": (view) => view.form === "taste" && weightOfOneThing(view),
  "points at one thing": (view) => view.head.tags.has("this") && (!isExplicit(view) ? 2 : view.namesWork ? 0.5 : 1.5),
  "a job to do": ({ head, own }) => is(head.verb, "task") && !own.has("not") && (own.has("always") ? 0.5 : 1.5),
  "makes one thing": (view) => makesOneThing(view) && 2,
  // "Stop explaining and fix it" wants the job done, and bans nothing.
  "impatience": ({ own, cues, head, next }) =>
    own.has("cease") && !hasAny(cues, "henceforth", "always", "vexed") && !head.tokens.some(isNoun) &&
    next?.head.sentence === head.sentence && next.head.form === "order" && !hasOwnCue(next.head) && 2,
  "recalls a problem": ({ cues, form, tokens }) =>
    cues.has("remember") && form !== "claim" && tokens.length < 6 && reads(tokens.at(-1), "issue", "bug", "problem") &&
    4,
  // 以后我贴给你看 is what the user will do.
  "the user's own plan": ({ form, head }) =>
    form === "practice" && is(head.tokens[1], "i") && !is(head.verb, "pick", "manner") && 2.5,
  "a story": ({ form }) => form === "report" && 1.5,
  "an item in a job": (view) => view.wish.isListItem && !listsRules(view) && (view.wish.frames.length ? 2.5 : 1),
  "lost in a long brief": (view) => {
    if (isExplicit(view) || view.head.link === "aside" || view.wish.frames.length) return false;
    return view.promptSize > 16 ? 1.75 : view.promptSize > 8 && 0.75;
  },
};

/** A word after the verb of an order belongs to what is ordered: "always say when it might break". */
export function governs({ cues, frame, tokens, head, form }: View, tag: Tag): boolean {
  if (!cues.has(tag)) return false;
  if (frame.has(tag) || form !== "order" || !head.verb) return true;
  return anyIs(tokens.slice(0, tokens.indexOf(head.verb)), tag) || is(tokens.at(-1), tag);
}

/** "In the future I want to support Postgres" is a roadmap. */
function isPlan({ cues, form, head: { tags, tokens, verb, chinese } }: View): boolean {
  if (!hasAny(cues, "henceforth", "later") || !hasAny(tags, "want", "must", "may")) return false;
  if (hasAny(tags, "you", "always", "not", "all", "whenEnd")) return false;
  if (chinese && tags.has("want") && tags.has("may") && !is(verb, "manner", "speak") && !anyReads(tokens, "先")) {
    return true;
  }
  if (form === "wish" && !chinese) return verb !== undefined && (cues.has("loosely") || !is(verb, "manner"));
  const isOurs = form === "wish" || is(tokens.find((token) => is(token, "i", "we", "verb")), "i", "we");
  return isOurs && !is(verb, "manner", "speak");
}

/** "I like the blue" and "I'd rather keep it" judge one result. "Comments that restate the code" name a kind. */
function weightOfOneThing({ head: { tokens, tags, verb }, cues }: View): number {
  if (hasAny(cues, "always", "usually", "henceforth", "reply", "each")) return 0;
  const object = tokens.slice(tokens.findIndex((token) => is(token, "prefer", "like", "dislike")) + 1);
  const [first] = object;
  if (anyReads(object.slice(0, 2), "when") || (is(first, "han") && is(first, "it") && object.length > 1)) return 0;
  const opening = object.slice(0, is(first, "verb", "prep", "not") && !is(first, "plural", "ing") ? 4 : 1);
  if (
    anyIs(opening, "the", "it", "wh") || anyReads(opening, "option", "your", "first", "second") ||
    reads(object.at(-1), "here") || anyIs(object.slice(0, 2), "task")
  ) {
    return 2.5;
  }
  // 方案二
  if (/^(?:方案|选项|图[一二三]|之前|刚才)/.test(first?.text ?? "")) return 2.5;
  return verb && tags.has("name") && !tags.has("tool") ? 1.5 : 0;
}

/** "Add a Dockerfile", with nothing to say that it recurs. */
function makesOneThing(view: View): boolean {
  const { wish, cues, own } = view;
  if (wish.isListItem || own.has("not") || isExplicit(view)) return false;
  if (hasAny(cues, "always", "each", "when", "whenEnd", "all", "later")) return false;
  return wish.clauses.some(({ form, verb, tokens }) =>
    anyReads(tokens, "一下") ||
    (form === "order" && reads(verb, "add", "create", "write", "make", "generate") &&
      is(tokens[tokens.indexOf(verb!) + 1], "a"))
  );
}

function listsRules(view: View): boolean {
  return isExplicit(view) ||
    hasAny(view.frame, "ruleWord", "remember", "always", "each", "usually", "broadly", "here") ||
    hasAny(view.frame, "prefer", "like", "dislike", "when", "whenEnd");
}
