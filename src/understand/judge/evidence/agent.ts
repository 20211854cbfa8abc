import { hasAny, is } from "../../text/token.ts";
import { type Evidence, isOneOf, isWork, picksByName } from "./view.ts";

/** Is it the agent that must behave? The rows add up, to a limit. */
export const AGENT: Evidence = {
  "names a way of working": (view) =>
    view.namesWork
      ? 2
      : picksByName(view)
      ? (view.own.has("usually") && view.form === "order" ? 1 : 2)
      : hasAny(view.own, "code", "setup") && (view.form === "taste" && view.own.has("pick") ? 2 : 1),
  "names two": ({ tokens, head }) => tokens.filter((token) => isWork(token) && token !== head.verb).length > 1 && 0.5,
  "an act of the agent": ({ head, own }) =>
    is(head.verb, "conduct") ? 1.5 : ((is(head.verb, "manner") && !is(head.verb, "be")) || own.has("conduct")) && 1,
  "you and me": ({ own, head, form }) =>
    own.has("yourWork") ? 1.5 : (hasAny(own, "you", "me", "my") ||
      (head.chinese && form === "order" && (own.has("i") || head.tokens.some((token) => token.text === "给我")))) &&
      1,
  "under a lead-in to the agent": ({ frame, wish }) =>
    wish.isListItem && (hasAny(frame, "you", "me", "my", "i", "we") || frame.has("save")) && 1,
  "the user's own voice": ({ form, head, cues, own }) => {
    if (form === "self") return 2;
    if (form === "claim" || form === "report") {
      return hasAny(own, "i", "we") && !head.subject &&
        (hasAny(cues, "save", "label") || (hasAny(cues, "remember", "here") && !own.has("code"))) && 1.5;
    }
    return isOneOf(form, "taste", "practice", "wish") &&
      (form !== "practice" && (own.has("always") || (own.has("prefer") && head.tokens.length < 7)) ? 1.5 : 1);
  },
  "set apart as a remark": ({ wish, frame }) =>
    !wish.isListItem && hasAny(frame, "always", "each", "henceforth", "remember") && wish.frames.some((clause) =>
      clause.link !== "sentence" || clause.ending === "colon"
    ) && 0.5,
  "set apart from the job": ({ head, wish }) => wish.clauses[0].link === "aside" && !head.tags.has("product") && 0.5,
  "waits for the user's word": ({ own, cues, form }) =>
    form === "order" && own.has("unasked") && (hasAny(cues, "always", "again") ? 1.5 : own.has("not") && 0.5),
  "tells the agent to follow it": ({ cues }) => cues.has("adopt") && 1.5,
  "a rule said on its own": ({ head, form, promptSize }) =>
    form === "order" && (promptSize < 3 && !head.chinese || head.isAside) && is(head.tokens[0], "always") && 0.5,
  "bans a phrase": ({ own, form }) =>
    form === "order" && own.has("quote") && own.has("not") && !hasAny(own, "product", "behave") && 1,
  "names our own choice": ({ form, head, cues }) =>
    form === "claim" && cues.has("remember") &&
    ["our", "my", "我们的", "我的"].includes(head.subject?.[0]?.text ?? "") && is(head.verb, "be") &&
    !head.tags.has("the") && 0.5,
  "one thing over another": ({ own }) => own.has("contrast") && 0.5,
  "a plain command": ({ form, own, head, namesWork }) =>
    (form === "order" ||
      (form === "fragment" &&
        (own.has("not") || head.chinese && own.has("all") || head.tokens.some((token) => token.text === "only")))) &&
    !hasAny(own, "product", "behave") && (namesWork || !own.has("datum")) &&
    (head.subject || hasAny(own, "the", "it") ? 0.5 : 1),
};
