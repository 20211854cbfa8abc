import { hasAny, is, isNoun, isSubstance } from "../text/token.ts";
import { AGENT } from "./evidence/agent.ts";
import { DOUBT } from "./evidence/doubt.ts";
import { FIRM_CUES, LOOSE_CUES } from "./evidence/lasting.ts";
import { PRODUCT } from "./evidence/product.ts";
import { SETTING } from "./evidence/setting.ts";
import { type Evidence, isExplicit, type View } from "./evidence/view.ts";
import { isOneOf } from "./forms/form.ts";
import { isNextStep } from "./grouping/attachment.ts";
import { pointsBack } from "./grouping/pointing.ts";

/** The totals at which a wish is learned, or waits in review. */
export const STATED = 6;
export const UNSURE = 5.5;
/** With less sign of lasting than this, nothing else can make a wish a rule. */
export const FAINT_CUE = 2.5;
export const CLEAR_CUE = 4;
const SECOND_CUE = 0.5;
const AGENT_LIMIT = 3.5;

export interface Weight {
  /** How plainly it is meant to last. */
  lasting: number;
  /** Rests on a firm cue, so that the setting does not count. */
  firm: boolean;
  total: number;
}

const WEIGHTLESS: Weight = { lasting: 0, firm: false, total: 0 };

/** Weighs one wish. `before` is the weight of the wish that it follows. */
export function weigh(view: View, before: Weight = WEIGHTLESS): Weight {
  if (!hasFormOfRule(view)) return WEIGHTLESS;
  const firmCues = weights(FIRM_CUES, view);
  const cues = [...firmCues, ...weights(LOOSE_CUES, view)];
  const strongest = Math.max(0, ...cues);
  const carried = carriedOver(view, before);
  const lasting = Math.max(strongest + (strongest > FAINT_CUE && cues.length > 1 ? SECOND_CUE : 0), carried);
  if (lasting < FAINT_CUE || !saysSomething(view)) return { lasting, firm: false, total: 0 };
  const firm = (Math.max(...firmCues) >= CLEAR_CUE && isSoundlyRead(view)) || (carried >= CLEAR_CUE && before.firm);
  const against = sum(PRODUCT, view) + sum(DOUBT, view) + (firm ? 0 : sum(SETTING, view));
  return { lasting, firm, total: lasting + Math.min(sum(AGENT, view), AGENT_LIMIT) - against };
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

/** A report counts only when the user asks to keep it, and then not as a complaint. */
function hasFormOfRule({ form, wish, cues, head }: View): boolean {
  if (form !== "report") return !isOneOf(form, "question", "condition") && !wish.isLeadIn;
  if (wish.isLeadIn || head.tags.has("complaint") || (head.tags.has("ed") && !hasAny(cues, "save", "label"))) {
    return false;
  }
  return hasAny(cues, "save", "label", "adopt") || (cues.has("remember") && hasAny(head.tags, "i", "my", "we"));
}

/** A statement or a fragment is often a misread description, so it needs the plainest cues. */
function isSoundlyRead(view: View): boolean {
  return !isOneOf(view.form, "claim", "fragment", "report") || isExplicit(view) || view.own.has("not");
}

/** In "from now on use tabs, and keep comments short" the time words reach the second rule. */
function carriedOver({ wish, head, own, form, namesWork }: View, before: Weight): number {
  if (before.total < STATED || !namesWork || form === "claim") return 0;
  if (isNextStep(wish.follows!.head, head)) return 0;
  if (form === "fragment" && !hasAny(own, "not", "style", "contrast")) return 0;
  const isAboutOneThing = hasAny(own, "the", "a", "this", "name", "task", "product") && !hasAny(own, "not", "talk");
  const asksForAnswer = is(head.verb, "speak") && hasAny(own, "the", "this", "wh");
  if (isAboutOneThing || asksForAnswer || is(head.verb, "task") || own.has("canYou")) return 0;
  const reach = Math.min(before.lasting, CLEAR_CUE);
  if (head.sentence === wish.follows?.head.sentence) return reach;
  return hasAny(own, "not", "style") ? reach - 1 : 0;
}

/** "Never do that again" and "stop changing" mean nothing once the conversation is gone. "Stop guessing" does. */
function saysSomething({ form, wish, tokens, head }: View): boolean {
  const substance = tokens.filter(isSubstance);
  const isAlone = wish.clauses.length === 1 && !wish.prefix.length;
  if (isAlone && substance.length < 3 && !hasAny(head.tags, "style", "tool", "unasked", "risk") && pointsBack(head)) {
    return false;
  }
  const hasTopic = substance.some((token) =>
    (isNoun(token) && !is(token, "quote")) || is(token, "plural", "conduct", "craft", "talk", "tool")
  );
  if (hasTopic || form !== "order") return hasTopic;
  if (head.tags.has("quote")) return head.chinese || head.tags.has("verb");
  return substance.length > 1 && (head.chinese || hasAny(head.tags, "the", "you"));
}
