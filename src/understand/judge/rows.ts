// Adds up the rows of evidence for each wish.
import { hasAny, is } from "../text/token.ts";
import { AGENT } from "./evidence/agent.ts";
import { DOUBT } from "./evidence/doubt.ts";
import { FIRM_CUES, LOOSE_CUES } from "./evidence/lasting.ts";
import { PRODUCT } from "./evidence/product.ts";
import { SETTING } from "./evidence/setting.ts";
import { type Evidence, isExplicit, type View } from "./evidence/view.ts";
import { isOneOf } from "./forms/form.ts";
import { isNextStep } from "./grouping/attachment.ts";

/** The total at which the rows alone take a wish for a rule. */
export const BACKED = 6;
/** With less sign of lasting than this, the rows give a wish nothing. */
export const FAINT_CUE = 2.5;
export const CLEAR_CUE = 4;
const SECOND_CUE = 0.5;
const AGENT_LIMIT = 3.5;

export interface Rows {
  view: View;
  /** The names of the rows that apply. */
  names: string[];
  /** How plainly it is meant to last. */
  lasting: number;
  /** Rests on a firm cue, so that the setting does not count. */
  firm: boolean;
  /** The evidence that it is the software's, somebody else's or not settled. */
  against: number;
  total: number;
}

/** A word such as "until" or "today" within it is outweighed by a request to keep it. */
const isForThisOnce = ({ own, frame, cues }: View): boolean =>
  frame.has("once") || own.has("once") && !hasAny(cues, "save", "label") && !frame.has("henceforth");

export const mayBeRule = (view: View): boolean =>
  !isOneOf(view.form, "question", "condition") && !view.wish.isLeadIn && !isForThisOnce(view);

export function rowsOf(views: View[]): Rows[] {
  const all: Rows[] = [];
  for (const view of views) all.push(weighRows(view, view.wish.follows && all.at(-1)));
  return all;
}

function weighRows(view: View, before?: Rows): Rows {
  const rows: Rows = { view, names: [], lasting: 0, firm: false, against: 0, total: 0 };
  if (!mayBeRule(view)) return rows;
  const weights = (evidence: Evidence): number[] => {
    const found: number[] = [];
    for (const name in evidence) {
      const weight = evidence[name](view);
      if (weight) found.push(weight), rows.names.push(name);
    }
    return found;
  };
  const sum = (evidence: Evidence): number => weights(evidence).reduce((total, weight) => total + weight, 0);
  rows.against = sum(PRODUCT) + sum(DOUBT);
  const [firmCues, looseCues, agent, setting] = [weights(FIRM_CUES), weights(LOOSE_CUES), sum(AGENT), sum(SETTING)];
  if (!hasFormOfRule(view)) return rows;
  const strongest = Math.max(0, ...firmCues, ...looseCues);
  const hasSecondCue = strongest > FAINT_CUE && firmCues.length + looseCues.length > 1;
  const carried = before ? carriedOver(view, before) : 0;
  rows.lasting = Math.max(strongest + (hasSecondCue ? SECOND_CUE : 0), carried);
  if (rows.lasting < FAINT_CUE) return rows;
  rows.firm = (Math.max(...firmCues) >= CLEAR_CUE && isSoundlyRead(view)) || (carried >= CLEAR_CUE && before!.firm);
  rows.total = Math.max(0, rows.lasting + Math.min(agent, AGENT_LIMIT) - rows.against - (rows.firm ? 0 : setting));
  return rows;
}

/** A report counts only when the user asks to keep it, and a complaint when that request points at it. */
function hasFormOfRule({ form, cues, frame, head }: View): boolean {
  if (form !== "report") return true;
  if (head.tags.has("complaint")) return frame.has("it") && hasAny(frame, "save", "remember");
  if (head.tags.has("ed") && !hasAny(cues, "save", "label")) return false;
  return hasAny(cues, "save", "label", "adopt") || frame.has("henceforth") && hasAny(head.tags, "we", "you") ||
    (cues.has("remember") && hasAny(head.tags, "i", "my", "we"));
}

/** A statement or a fragment is often a misread description, so it needs the plainest cues. */
function isSoundlyRead(view: View): boolean {
  return !isOneOf(view.form, "claim", "fragment", "report") || isExplicit(view) || view.own.has("not");
}

/** In "from now on use tabs, and keep comments short" the time words reach the second rule. */
function carriedOver({ wish, head, own, form, namesWork }: View, before: Rows): number {
  if (before.total < BACKED || !namesWork || form === "claim") return 0;
  if (isNextStep(wish.follows!.head, head)) return 0;
  if (form === "fragment" && !hasAny(own, "not", "style", "contrast")) return 0;
  const isAboutOneThing = hasAny(own, "the", "a", "this", "name", "task", "product") && !hasAny(own, "not", "talk");
  const asksForAnswer = is(head.verb, "speak") && hasAny(own, "the", "this", "wh");
  if (isAboutOneThing || asksForAnswer || is(head.verb, "task") || own.has("canYou")) return 0;
  const reach = Math.min(before.lasting, CLEAR_CUE);
  if (head.sentence === wish.follows?.head.sentence) return reach;
  return hasAny(own, "not", "style") ? reach - 1 : 0;
}
