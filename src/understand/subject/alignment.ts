// Lines two claims up, to show where they differ: "write my reports in [LaTeX]", "write my reports in [Typst]".
import type { Claim } from "./claim.ts";
import { isSpoken, type Term, Weight } from "./term.ts";
import { isChinese } from "./token.ts";

export interface Alignment {
  /** The terms of the earlier claim that the later one repeats. */
  shared: Term[];
  /** Those that only the earlier claim has. */
  lost: Term[];
  /** Those that only the later claim has. */
  added: Term[];
}

/** Unlisted Chinese is not cut into words, so one run may hold the other: 折旧表, 做折旧表. */
function holdsRun(term: Term, other: Term): boolean {
  if (term.role !== "unknown" || other.role !== "unknown" || !isChinese(term) || term.slot && other.slot) return false;
  return Math.min(term.text.length, other.text.length) > 1 &&
    (term.text.includes(other.text) || other.text.includes(term.text));
}

const isIn = (claim: Claim, term: Term): boolean =>
  claim.terms.some((other) => isSpoken(other) && (other.text === term.text || holdsRun(term, other)));

const counts = (term: Term): boolean => isSpoken(term) && (term.isValue || term.weight > Weight.implied);

export function align(earlier: Claim, later: Claim): Alignment {
  const shared = earlier.terms.filter((term) => isSpoken(term) && isIn(later, term));
  return {
    shared,
    lost: earlier.terms.filter((term) => counts(term) && !shared.includes(term)),
    added: later.terms.filter((term) => counts(term) && !isIn(earlier, term)),
  };
}
