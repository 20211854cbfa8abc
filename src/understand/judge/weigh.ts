// The last word on each wish: the fitted weights of its signs, within limits that no fit may cross.
import { lazy } from "../../platform/lazy.ts";
import { Weights } from "../../platform/weights.ts";
import { anyReads, hasAny, is, isNoun, reads } from "../text/token.ts";
import { leanings } from "../words/packed.ts";
import type { View } from "./evidence/view.ts";
import { isExcluded } from "./exclusions.ts";
import { isOneOf, type ParsedClause } from "./forms/form.ts";
import { requestIn } from "./request.ts";
import { BACKED, CLEAR_CUE, FAINT_CUE, type Rows, rowsOf } from "./rows.ts";
import { signsOf } from "./signs.ts";

/** The log-odds at which a wish is learned, or waits in review. Above 0, as a wrong memory is worse than a missed one. */
export const STATED = 1.6;
export const UNSURE = 0.4;
export const NO_RULE = -Infinity;
/** What a wish gains when it goes on from a rule, or when another item of its list is one. */
const AMONG_RULES = 2;
const [FAINT_OBJECTION, MILD_OBJECTION] = [0.5, 2];
/** In tokens. */
const LONGEST_PLAIN_PROMPT = 12;

export interface Weight extends Rows {
  odds: number;
}

const weights = lazy(() => new Weights(leanings()));

export function weigh(views: View[]): Weight[] {
  const all = rowsOf(views);
  const weighed: Weight[] = [];
  for (const [at, rows] of all.entries()) weighed.push({ ...rows, odds: oddsOf(all, at, weighed.at(-1)) });
  const ofRules = new Set(weighed.filter(({ odds }) => odds >= STATED).map(leadInOf));
  for (const weight of weighed) if (leadInOf(weight) && ofRules.has(leadInOf(weight))) weight.odds += AMONG_RULES;
  return weighed;
}

const leadInOf = ({ view: { wish } }: Rows): ParsedClause | undefined => wish.isListItem ? wish.frames[0] : undefined;

function oddsOf(all: Rows[], at: number, before: Weight | undefined): number {
  const rows = all[at];
  if (isExcluded(rows.view)) return NO_RULE;
  const goesOn = goesOnFromRule(rows, before);
  // These need no weights, so a plain capture never reads the table.
  if (isPlainlyARule(rows) || goesOn && requestIn(rows.view.head)) return STATED;
  if (isBareRequest(rows)) return NO_RULE;
  return weights().sum(signsOf(all, at)) + forRealPrompts(rows) + (goesOn ? AMONG_RULES : 0);
}

/** Most of the fitted cases are written to be hard. In real prompts a plain cue misleads less, and a lack of one more. */
function forRealPrompts({ view, total, lasting }: Rows): number {
  if (view.cues.has("save")) return 1.2;
  if (lasting < FAINT_CUE) return -0.3;
  if (total >= BACKED + 2) return 0.7;
  return isShortPrompt(view) && total >= CLEAR_CUE ? 0.5 : 0;
}

const isShortPrompt = ({ promptSize, promptLength }: View): boolean =>
  promptSize <= 2 && promptLength <= LONGEST_PLAIN_PROMPT;

/** Opens with "from now on", or is all that a short prompt says. Its names may be new to the weights. */
function isPlainlyARule({ view, against, total }: Rows): boolean {
  const { head, wish, form, own, promptSize } = view;
  if (against > MILD_OBJECTION || total <= 3) return false;
  const opensFromNowOn = [...wish.frames, head].some(({ tokens }) => reads(tokens[0], "from now on", "going forward"));
  if (opensFromNowOn && (view.namesWork ? form !== "claim" : isOneOf(form, "order", "practice", "taste", "self"))) {
    return true;
  }
  if (!isShortPrompt(view) || total < CLEAR_CUE + 0.5) return false;
  if (form === "taste") {
    // "I like the previous version more" and a taste beside a question pick among the options at hand.
    const isGeneral = view.namesWork || head.chinese || promptSize === 1 && own.has("prefer") && picksOnlyAName(view);
    return total >= BACKED - 1 && (own.has("contrast") || isGeneral && against <= FAINT_OBJECTION);
  }
  if (form === "practice") {
    return promptSize === 1 && !against && is(head.tokens[1], "always") && is(head.verb, "pick", "manner");
  }
  if (form === "self") return total >= BACKED;
  const isFirm = hasAny(own, "henceforth", "unasked", "address") || is(head.tokens[0], "always") ||
    own.has("cease") && (view.namesWork || !head.chinese && head.tokens.some(isNoun));
  return form === "order" && isFirm && against <= FAINT_OBJECTION;
}

/** "I prefer foo" or "I prefer foo for bar" */
const picksOnlyAName = ({ tokens, own }: View): boolean =>
  !own.has("quote") && (tokens.length <= 4 || anyReads(tokens, "for", "when"));

/** The second half of "from now on use tabs, and keep comments short". */
function goesOnFromRule({ view: { wish, head, namesWork }, total, against }: Rows, before?: Weight): boolean {
  if (!before || before.odds < STATED || !namesWork || total < BACKED || against > FAINT_OBJECTION) return false;
  return wish.follows?.head.sentence === head.sentence;
}

/** "No emojis" counts only when it recurs, and "you can use tabs" asks for nothing. */
function isBareRequest({ view: { head, promptSize }, lasting }: Rows): boolean {
  const allows = is(head.tokens[0], "you") && is(head.tokens[1], "may");
  return lasting < FAINT_CUE && promptSize <= 2 && (allows || !!requestIn(head));
}
