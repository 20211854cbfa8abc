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
import { leaningOf } from "./leaning.ts";
import { requestIn } from "./request.ts";

/** The totals at which a wish is learned, or waits in review. */
export const STATED = 6;
export const UNSURE = 5;
/** Taken off every total, since a wrong memory is worse than a missed one. */
const CAUTION = 1.5;
/** With less sign of lasting than this, the rows give a wish nothing. */
export const FAINT_CUE = 2.5;
export const CLEAR_CUE = 4;
const SECOND_CUE = 0.5;
const AGENT_LIMIT = 3.5;
const [FAINT_OBJECTION, MILD_OBJECTION, STRONG_OBJECTION] = [0.5, 1.5, 3.5];
const BEYOND_DOUBT = 7.5;
/** In wishes. */
const BUSY_PROMPT = 6;
/** In tokens. */
const LONGEST_PLAIN_PROMPT = 12;

export interface Weight {
  /** How plainly it is meant to last. */
  lasting: number;
  /** Rests on a firm cue, so that the setting does not count. */
  firm: boolean;
  /** The evidence that it is the software's, somebody else's or not settled. */
  against: number;
  /** What the rows of evidence give. */
  byRows: number;
  /** That, with the leaning of its small signs. */
  total: number;
}

type RowWeight = Omit<Weight, "total">;

const WEIGHTLESS: Weight = { lasting: 0, firm: false, against: 0, byRows: 0, total: 0 };

export const mayBeRule = ({ form, wish }: View): boolean => !isOneOf(form, "question", "condition") && !wish.isLeadIn;

/** Weighs one wish. `before` is the weight of the wish that it follows. */
export function weigh(view: View, before: Weight = WEIGHTLESS): Weight {
  if (!mayBeRule(view) || view.cues.has("once")) return WEIGHTLESS;
  const weight = weighRows(view, before);
  if (!saysSomething(view)) return { ...weight, total: 0 };
  // Small signs do not overrule the rows where those are plainly right.
  const leaning = Math.min(leaningOf(view) - CAUTION, isPlainlyNoRule(view, weight) ? 0 : Infinity);
  const total = Math.max(weight.byRows, 0) + leaning;
  return { ...weight, total: isPlainlyARule(view, weight, before) ? Math.max(total, STATED) : total };
}

/** Hedged, somebody else's or the software's; a liking for one thing; a faint cue amid jobs; a bare request. */
function isPlainlyNoRule({ head, cues, form, promptSize }: View, { lasting, against }: RowWeight): boolean {
  if (against >= (form === "taste" ? FAINT_CUE : STRONG_OBJECTION)) return true;
  if (lasting <= FAINT_CUE && (cues.has("reminder") || promptSize > BUSY_PROMPT)) return true;
  return lasting < FAINT_CUE && (is(head.tokens[0], "you") && is(head.tokens[1], "may") || !!requestIn(head));
}

/** Nothing speaks against it, and it goes on from a rule, is announced as one, or is all that a short prompt says. */
function isPlainlyARule(view: View, { against, byRows }: RowWeight, before: Weight): boolean {
  const { head, wish, form, own, frame, promptSize, promptLength } = view;
  if (byRows < UNSURE || against > MILD_OBJECTION) return false;
  const opensFromNowOn = [...wish.frames, head].some(({ tokens }) => tokens[0].text === "from now on");
  if (opensFromNowOn && form !== "claim") return true;
  const isWholePrompt = promptSize <= 2 && promptLength <= LONGEST_PLAIN_PROMPT;
  if (isWholePrompt && form === "taste" && own.has("contrast")) return true;
  if (against > FAINT_OBJECTION || byRows === UNSURE) return false;
  if (before.total >= STATED && wish.follows?.head.sentence === head.sentence) return true;
  if (byRows > STATED && hasAny(frame, "save", "label", "henceforth")) return true;
  const isFirmOrder = form === "order" &&
    (hasAny(own, "henceforth", "unasked") || is(head.tokens[0], "always") ||
      own.has("cease") && view.tokens.some(isNoun));
  return isWholePrompt && (isFirmOrder || form === "taste" || byRows >= BEYOND_DOUBT);
}

function weighRows(view: View, before: Weight): RowWeight {
  const against = sum(PRODUCT, view) + sum(DOUBT, view);
  if (!hasFormOfRule(view)) return { ...WEIGHTLESS, against };
  const firmCues = weights(FIRM_CUES, view);
  const cues = [...firmCues, ...weights(LOOSE_CUES, view)];
  const strongest = Math.max(0, ...cues);
  const carried = carriedOver(view, before);
  const lasting = Math.max(strongest + (strongest > FAINT_CUE && cues.length > 1 ? SECOND_CUE : 0), carried);
  if (lasting < FAINT_CUE) return { ...WEIGHTLESS, lasting, against };
  const firm = (Math.max(...firmCues) >= CLEAR_CUE && isSoundlyRead(view)) || (carried >= CLEAR_CUE && before.firm);
  const support = lasting + Math.min(sum(AGENT, view), AGENT_LIMIT);
  return { lasting, firm, against, byRows: support - against - (firm ? 0 : sum(SETTING, view)) };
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
function hasFormOfRule({ form, cues, head }: View): boolean {
  if (form !== "report") return true;
  if (head.tags.has("complaint") || (head.tags.has("ed") && !hasAny(cues, "save", "label"))) {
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
  if (isAlone && head.chinese && head.tags.has("this") && !substance.some((token) => !is(token, "verb"))) return false;
  const hasTopic = substance.some((token) =>
    (isNoun(token) && !is(token, "quote")) || is(token, "plural", "conduct", "craft", "talk", "tool")
  );
  if (hasTopic || form !== "order") return hasTopic;
  if (head.tags.has("quote")) return head.chinese || head.tags.has("verb");
  return substance.length > 1 && (head.chinese || hasAny(head.tags, "the", "you"));
}
