// Lines two claims up, to show where they differ: "write my reports in [LaTeX]", "write my reports in [Typst]".
import type { Claim } from "./claim.ts";
import { type Term, Weight } from "./term.ts";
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

/** The replies that a way of talking is taken to be about are no word of the user's. */
const isSpoken = (term: Term): boolean => term.raw !== "";

const isIn = (claim: Claim, term: Term): boolean =>
  claim.terms.some((other) => isSpoken(other) && (other.text === term.text || holdsRun(term, other)));

const missingFrom = (claim: Claim, terms: Term[]): Term[] =>
  terms.filter((term) => isSpoken(term) && (term.isValue || term.weight > Weight.implied) && !isIn(claim, term));

export const align = (earlier: Claim, later: Claim): Alignment => ({
  shared: earlier.terms.filter((term) => isSpoken(term) && isIn(later, term)),
  lost: missingFrom(later, earlier.terms),
  added: missingFrom(earlier, later.terms),
});
