// The last word on whether a claim gives way: the rules where a case is plain, and fitted weights where it is not.
import { align, type Alignment, shareFamily } from "./alignment.ts";
import type { Claim } from "./claim.ts";
import { areSiblings } from "./frame.ts";
import { type Comparison, oddsOfChange } from "./leaning.ts";
import { overturns } from "./overturn.ts";
import { type Term, Weight } from "./term.ts";
import { isContent } from "./token.ts";

/** The log-odds that it takes with the rules' backing, and without. Replacing by mistake loses a rule. */
const [UPHELD, REPLACES] = [0, 1];

/** "Service-12" and "service-13", "branch 17" and "branch 18", or a language and a layout for replies. */
function differInSubject(a: Term, b: Term): boolean {
  if (a.role === "number" && b.role === "number") return isContent(a.previous) && a.previous!.text === b.previous?.text;
  return areSiblings(a, b) || a.isValue && b.isValue && a.families[0].kind === "voice" && !shareFamily(a, b);
}

const areAlike = ({ shared, lost, added }: Alignment): boolean =>
  shared.length > 0 && lost.length + added.length <= 2 * shared.length + 1;

/** About the same numbered thing, or a single rule that is worded as changed or differs only in its choice or stance. */
function isPlainChange({ later, statements, alignment }: Comparison): boolean {
  if (alignment.shared.some((term) => term.role === "label")) return true;
  const [isOneRule, isAnsweredByOne] = statements.map((claims) =>
    claims.filter(({ kind }) => kind !== "rejection").length === 1
  );
  if (isOneRule && later.change !== "none" && areAlike(alignment) && alignment.added.length <= 1) return true;
  const isChoice = (term: Term): boolean => term.isValue || term.weight <= Weight.weak;
  return isOneRule && isAnsweredByOne && alignment.lost.every(isChoice) && alignment.added.every(isChoice);
}

const mayBeChange = ({ later, alignment }: Comparison): boolean =>
  areAlike(alignment) && !later.isAddition &&
  !alignment.lost.some((old) => alignment.added.some((fresh) => differInSubject(old, fresh)));

export const compare = (earlier: Claim, later: Claim, statements: [Claim[], Claim[]]): Comparison => ({
  earlier,
  later,
  statements,
  alignment: align(earlier, later),
  isOverturned: overturns(earlier, later),
});

export const isDoubtful = (comparison: Comparison): boolean =>
  comparison.isOverturned ? !isPlainChange(comparison) : mayBeChange(comparison);

/** What is said `atOnce` is seldom at odds, so there the weights can only keep a rule. */
export function displaces(comparison: Comparison, atOnce: boolean): boolean {
  const { isOverturned } = comparison;
  if (atOnce && !isOverturned || !isDoubtful(comparison)) return isOverturned;
  return oddsOfChange(comparison) >= (isOverturned ? UPHELD : REPLACES);
}
