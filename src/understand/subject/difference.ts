import type { Claim } from "./claim.ts";
import { type Term, Weight } from "./term.ts";

/** How the subjects of two claims differ, leaving aside the choices in dispute. */
export interface Difference {
  /** The weight of the heaviest term that only the earlier claim has. */
  earlier: number;
  later: number;
  /** The weight of the heaviest term that both have. */
  shared: number;
}

export function has(claim: Claim, text: string): boolean {
  for (const term of claim.terms) if (term.text === text) return true;
  return false;
}

/** `weigh` gives the weight of a term that the other claim lacks. */
export function differenceOf(earlier: Claim, later: Claim, weigh: (term: Term) => number): Difference {
  const difference: Difference = { earlier: 0, later: 0, shared: 0 };
  for (const term of earlier.terms) {
    const side = has(later, term.text) ? "shared" : "earlier";
    difference[side] = Math.max(difference[side], weigh(term));
  }
  for (const term of later.terms) {
    if (!has(earlier, term.text)) difference.later = Math.max(difference.later, weigh(term));
  }
  return difference;
}

/**
 * Whether the later claim speaks for all that the earlier one did. A narrower claim is an exception, and a broader one
 * leaves an exception standing unless it is worded as a change or turns the earlier choice down by name.
 */
export function covers(difference: Difference, later: Claim, isByName: boolean): boolean {
  const isChange = isByName || later.change !== "none";
  const [lost, added] = [difference.earlier, difference.later];
  if (lost > Weight.implied && added > Weight.implied) {
    const lighter = Math.min(lost, added);
    const heavier = Math.max(lost, added);
    if (lighter === Weight.weak && heavier === Weight.plain) return isChange;
    // Past plain words, each has a condition of its own: "in handbooks", "never in memos".
    if (!isChange || lighter !== Weight.plain || added > Weight.condition) return false;
    return isByName ? lost < Weight.scope || added === Weight.plain : lost < Weight.label;
  }
  if (added === Weight.label) return false;
  if (added === Weight.scope) return isByName && later.change === "announced";
  if (added === Weight.condition || lost === Weight.condition || lost === Weight.scope) return isChange;
  return lost < Weight.label || isByName;
}

/** Running a thing is not writing it, and a ban on showing or storing it is not one on using it. */
export function actsDiffer(a: Claim, b: Claim): boolean {
  if (!a.act || !b.act || a.act === b.act) return false;
  if (a.act === "run" || b.act === "run") return !a.terms.some((term) => term.isValue);
  const isParticular = ({ act, terms }: Claim) => act === "show" || (act === "put" && !terms.some((term) => term.slot));
  return a.stance !== "do" && b.stance !== "do" && (isParticular(a) || isParticular(b));
}
