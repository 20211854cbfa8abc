import { hasAny } from "../../text/token.ts";
import type { Evidence, View } from "./view.ts";

/** Counts against every cue but the firm ones: amid questions and jobs, the others are nearly always about the job. */
export const SETTING: Evidence = {
  "beside a question": ({ wish, form, next, own }) => {
    const vents = form === "taste" && !own.has("prefer") && next?.head.form === "question" &&
      next.head.link !== "aside";
    return (wish.isBesideQuestion || vents) && 1;
  },
  "in a busy prompt": (view) => !isSetApart(view) && (view.promptSize > 6 ? 2 : view.promptSize > 3 && 0.75),
  "in a long prompt": (view) => !isSetApart(view) && (view.promptLength > 70 ? 1.5 : view.promptLength > 40 && 0.75),
  "names one thing": ({ head, form, cues }) =>
    form === "order" && hasAny(head.tags, "name", "the") &&
    !hasAny(cues, "not", "unasked", "label", "remember", "durable", "later") && 0.5,
};

/** Opened by "by the way" or by a marker of its own, so not part of what surrounds it. */
function isSetApart({ wish, frame }: View): boolean {
  return wish.clauses[0].link === "aside" || hasAny(frame, "label", "remember", "durable", "adopt") ||
    (wish.isListItem && hasAny(frame, "my", "me", "you", "i"));
}
