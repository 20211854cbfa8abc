import { hasAny, is } from "../text/token.ts";
import { pointsBack } from "./attachment.ts";
import { AGENT } from "./evidence/agent.ts";
import { DOUBT } from "./evidence/doubt.ts";
import { SETTING } from "./evidence/setting.ts";
import { LASTING } from "./evidence/lasting.ts";
import { type Evidence, isExplicit, isOneOf, type View } from "./evidence/view.ts";
import { isSubstance } from "./form.ts";

/** The totals at which a wish is learned, or waits in review. */
export const STATED = 6;
export const UNSURE = 5.5;
/** With less sign of lasting than this, nothing else can make a wish a rule. */
export const FAINT_CUE = 2.5;
export const CLEAR_CUE = 4;
const SECOND_CUE = 0.5;
const AGENT_LIMIT = 3.5;

export interface Weight {
  lasting: number;
  /** Rests on a cue that keeps its meaning whatever surrounds it. */
  firm: boolean;
  total: number;
}

const FIRM_CUES = [
  "asks to record it",
  "from now on",
  "always or never",
  "has said it before",
  "bans unrequested work",
  "on each occasion",
  "all that the agent makes",
  "in every project",
  "stop doing",
];

function hasFirmCue(view: View): boolean {
  // A statement or a fragment is often a misread description, so it takes the plainest cues.
  if (isOneOf(view.form, "claim", "fragment", "report") && !isExplicit(view) && !view.own.has("not")) return false;
  return FIRM_CUES.some((name) => (LASTING[name](view) || 0) >= CLEAR_CUE);
}

/** Weighs one wish. `before` is the weight of the wish that it follows. */
export function weigh(view: View, before?: Weight): Weight {
  const [strongest = 0, second = 0] = weights(LASTING, view).sort((a, b) => b - a);
  const own = strongest + (strongest > FAINT_CUE && second ? SECOND_CUE : 0);
  const carried = carriedOver(view, before);
  const lasting = Math.max(own, carried);
  if (lasting < FAINT_CUE || !canBeRule(view)) return { lasting, firm: false, total: 0 };
  const firm = hasFirmCue(view) || (carried >= CLEAR_CUE && before!.firm);
  const agent = Math.min(sum(AGENT, view), AGENT_LIMIT);
  return { lasting, firm, total: lasting + agent - sum(DOUBT, view) - (firm ? 0 : sum(SETTING, view)) };
}

function weights(evidence: Evidence, view: View): number[] {
  const found: number[] = [];
  for (const name in evidence) {
    const weight = evidence[name](view);
    if (weight) found.push(weight);
  }
  return found;
}

function sum(evidence: Evidence, view: View): number {
  return weights(evidence, view).reduce((total, weight) => total + weight, 0);
}

/** In "from now on use tabs, and keep comments short" the time words reach the second rule. */
function carriedOver({ wish, head, own, form, namesWork }: View, before?: Weight): number {
  if (!before || before.total < STATED || form === "claim" || !namesWork) return 0;
  if (form === "fragment" && !hasAny(own, "not", "style", "contrast")) return 0;
  if (hasAny(own, "the", "a", "this", "name", "task", "canYou", "product") && !own.has("not") && !own.has("talk")) {
    return 0;
  }
  if (is(head.verb, "task") || own.has("canYou") || (is(head.verb, "speak") && hasAny(own, "the", "this", "wh"))) {
    return 0;
  }
  if (head.sentence === wish.follows?.head.sentence) return Math.min(before.lasting, CLEAR_CUE);
  return own.has("not") || own.has("style") ? Math.min(before.lasting, CLEAR_CUE) - 1 : 0;
}

function canBeRule({ form, wish, tokens, cues, head }: View): boolean {
  if (form === "question" || form === "condition" || wish.isLeadIn) return false;
  // A plain statement counts only when the user asks to keep it, and then not as a story.
  const isKept = hasAny(cues, "save", "label", "adopt") || (cues.has("remember") && hasAny(head.tags, "i", "my", "we"));
  if (form === "report" && (!isKept || head.tags.has("complaint"))) return false;
  // "Never do that again" means nothing once the conversation is gone.
  const standsAlone = wish.clauses.length > 1 || wish.prefix.length > 0 || !pointsBack(head);
  if (!standsAlone && !hasAny(head.tags, "style", "tool", "unasked", "risk") && tokens.filter(isSubstance).length < 3) {
    return false;
  }
  // Bare verbs say too little, unless they are the agent's own: "stop guessing".
  return tokens.some((token) =>
    isSubstance(token) && (!is(token, "verb", "quote") || is(token, "plural", "conduct", "craft", "talk", "tool"))
  ) ||
    (form === "order" && tokens.filter(isSubstance).length > 1 && (head.chinese || hasAny(head.tags, "the", "you"))) ||
    (form === "order" && (head.chinese || head.tags.has("verb")) && head.tags.has("quote"));
}
