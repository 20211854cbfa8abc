import { hasAny } from "../text/token.ts";
import { pointsBack } from "./attachment.ts";
import { AGENT, DOUBT, type Evidence, LASTING, type View } from "./evidence.ts";
import { isSubstance } from "./form.ts";

export const STATED = 6;
export const UNSURE = 5.5;
const AGENT_LIMIT = 3.5;
const SECOND_CUE = 0.5;

export interface Weight {
  /** How strongly it is meant to last. Below `LASTS`, nothing else can make it a rule. */
  lasting: number;
  total: number;
}

export const LASTS = 2.5;

function weights(evidence: Evidence, view: View): number[] {
  const found: number[] = [];
  for (const name in evidence) {
    const weight = evidence[name](view);
    if (weight) found.push(weight);
  }
  return found;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Weighs one wish. `before` is the weight of the wish that it follows. */
export function weigh(view: View, before?: Weight): Weight {
  const [strongest = 0, second] = weights(LASTING, view).sort((a, b) => b - a);
  const lasting = Math.max(strongest + (second ? SECOND_CUE : 0), carriedOver(view, before));
  if (lasting < LASTS || !canBeRule(view)) return { lasting, total: 0 };
  const agent = Math.min(sum(weights(AGENT, view)), AGENT_LIMIT);
  return { lasting, total: lasting + agent - sum(weights(DOUBT, view)) };
}

/** In "from now on use tabs, and keep comments short" the time words reach the second rule. */
function carriedOver({ wish, head, own, form }: View, before?: Weight): number {
  if (!before || before.total < STATED || form === "claim" || !hasAny(own, "craft", "talk", "style", "tool")) return 0;
  if (hasAny(own, "the", "a", "this", "name", "task", "canYou", "product") && !own.has("not")) return 0;
  if (head.sentence === wish.follows?.head.sentence) return Math.min(before.lasting, 4);
  return own.has("not") || own.has("style") ? Math.min(before.lasting, 4) - 1 : 0;
}

function canBeRule({ form, wish, tokens }: View): boolean {
  if (form === "question" || form === "report" || form === "condition") return false;
  // "Never do that again" means nothing once the conversation is gone.
  if (wish.clauses.length === 1 && !wish.prefix.length && pointsBack(wish.head) && !hasAny(wish.head.tags, "style", "conduct", "tool")) return false;
  return tokens.some((token) => isSubstance(token) && !token.tags.includes("quote"));
}
