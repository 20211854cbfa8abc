// The last word on whether a claim gives way: the rules where a case is plain, and fitted weights where it is not.
import { fold } from "../text/fold.ts";
import { align, type Alignment } from "./alignment.ts";
import type { Claim } from "./claim.ts";
import { areSiblings } from "./frame.ts";
import { type Comparison, oddsOfChange } from "./leaning.ts";
import { overturns } from "./overturn.ts";
import type { Subject } from "./subject.ts";
import { type Term, Weight } from "./term.ts";
import { isContent, shareFamily } from "./token.ts";

/** The log-odds that it takes with the rules' backing, and without. Replacing by mistake loses a rule. */
const [UPHELD, REPLACES] = [0, 1];

/** "Service-12" and "service-13", "branch 17" and "branch 18", or listed choices that are no rivals. */
function differInSubject(a: Term, b: Term): boolean {
  if (a.role === "number" && b.role === "number") return isContent(a.previous) && a.previous!.text === b.previous?.text;
  return areSiblings(a, b) || a.role === "choice" && b.role === "choice" && !shareFamily(a, b);
}

const areAlike = ({ shared, lost, added }: Alignment): boolean =>
  shared.length > 0 && lost.length + added.length <= 2 * shared.length + 1;

const holdsOneRule = ({ claims }: Subject): boolean => claims.filter(({ kind }) => kind !== "rejection").length === 1;

/** Where the rules need no second opinion. */
function isPlainChange({ later, statements, alignment }: Comparison): boolean {
  const { shared, lost, added } = alignment;
  if (shared.some((term) => term.role === "label")) return true;
  const isWordedAsChange = later.change !== "none" && areAlike(alignment) && added.length <= 1;
  const differsOnlyInChoice = [...lost, ...added].every((term) => term.isValue || term.weight <= Weight.weak);
  return holdsOneRule(statements[0]) && (isWordedAsChange || differsOnlyInChoice && holdsOneRule(statements[1]));
}

/** A tool before a noun ("Redis logs") and a language after "in" say where a rule applies. */
const namesChoice = ({ role, isValue, zone, slot, families }: Term): boolean =>
  isValue || role === "choice" && (!!slot || zone === "place" && families[0].about[0] !== "language");

const frameOf = ({ wording }: Subject, own: Term[]): string =>
  own.reduce((text, { raw }) => text.replace(raw, ""), fold(wording));

/** Two unlisted words in one sentence, or after "in", as often name two places: "log errors in billing", "…in checkout". */
function mayNameTwoThings({ later, statements, alignment: { lost, added } }: Comparison): boolean {
  if (later.change !== "none" || lost.some(namesChoice) || added.some(namesChoice)) return false;
  const isPlace = (term: Term): boolean => term.zone === "place";
  return lost.some(isPlace) && added.some(isPlace) || frameOf(statements[0], lost) === frameOf(statements[1], added);
}

function mayBeChange(comparison: Comparison): boolean {
  const { later, alignment } = comparison;
  const isException = later.change === "none" && alignment.added.some(({ role }) => role === "scope");
  if (!areAlike(alignment) || isException || mayNameTwoThings(comparison)) return false;
  return !alignment.lost.some((old) => alignment.added.some((fresh) => differInSubject(old, fresh)));
}

/** Nothing when the earlier claim plainly stands. Only the rules may lift a ban, or set one against a wish. */
export function compare(earlier: Claim, later: Claim, statements: [Subject, Subject]): Comparison | undefined {
  const isOverturned = overturns(earlier, later);
  if (!isOverturned && (earlier.stance !== "do" || later.stance !== "do" || later.isAddition)) return;
  const comparison = { earlier, later, statements, alignment: align(earlier, later), isOverturned };
  return isOverturned || mayBeChange(comparison) ? comparison : undefined;
}

/** What is said `atOnce` is seldom at odds, so there the weights can only keep a rule. */
export function displaces(comparison: Comparison | undefined, atOnce: boolean): boolean {
  if (!comparison) return false;
  return comparison.isOverturned
    ? isPlainChange(comparison) || oddsOfChange(comparison) >= UPHELD
    : !atOnce && oddsOfChange(comparison) >= REPLACES;
}
