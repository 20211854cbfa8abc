import type { Claim } from "./claim.ts";
import { actsDiffer, differenceOf } from "./difference.ts";
import { type Term, Weight } from "./term.ts";

/** Whether the later claim says all that the earlier one did, and under the same conditions. */
export function restates(earlier: Claim, later: Claim): boolean {
  if (earlier.stance !== later.stance) return false;
  // "Only in tests" says more than "in tests".
  const isConfined = earlier.isExclusive && earlier.terms.some((term) => !term.isCore && term.weight > Weight.plain);
  if (isConfined && earlier.stance === "do" && !later.isExclusive) return false;
  const weigh = (term: Term): number => {
    // "Ask before pushing" and "never push without asking".
    if (earlier.stance === "ask" && (term.text === "before" || term.text === "first")) return Weight.implied;
    // "Never install with pip" is narrower than "never use pip".
    return earlier.stance !== "do" && term.isCore && term.role === "word" && term.text !== "first"
      ? Weight.plain
      : term.weight;
  };
  const difference = differenceOf(earlier, later, weigh);
  if (difference.shared <= Weight.weak || difference.earlier + difference.later > Weight.weak) return false;
  return !actsDiffer(earlier, later) && numberedIn(earlier) === numberedIn(later);
}

/** Word order is free, but "2 retries in 5 seconds" is not "5 retries in 2 seconds". */
function numberedIn(claim: Claim): string {
  const numbers = claim.terms.filter((term) => term.role === "number").map((term) => term.text);
  const objects = claim.terms.filter((term) => term.role === "label" && term.slot).map((term) => term.text);
  return numbers.concat(objects).join(" ");
}
