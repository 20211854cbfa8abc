import type { Claim } from "./claim.ts";
import { covers, differenceOf, has } from "./difference.ts";
import { swapsUnlistedValue } from "./frame.ts";
import { reverses } from "./reversal.ts";
import { isStyle, type Term, Weight } from "./term.ts";
import { AMOUNT, type Family, NAME, NAMED_STYLE, shareFamily } from "./token.ts";

/** In a longer claim, "and" more likely joins phrases than items. */
const LONGEST_LIST = 5;

/** Whether the earlier claim cannot hold beside the later one. */
export function overturns(earlier: Claim, later: Claim): boolean {
  if (earlier.stance !== later.stance) return reverses(earlier, later);
  if (later.isAddition) return false;
  const family = disputedFamily(earlier, later);
  // Two bans always hold together, unless they set the same bound.
  if (earlier.stance !== "do") return family === AMOUNT && earlier.hasLimit && choosesAnother(earlier, later, family);
  return (family !== undefined && choosesAnother(earlier, later, family)) || swapsUnlistedValue(earlier, later);
}

/** A family in which the later claim drops a choice of the earlier one for another. */
function disputedFamily(earlier: Claim, later: Claim): Family | undefined {
  let found: Family | undefined;
  for (const old of earlier.terms) {
    if (!old.isValue) continue;
    for (const fresh of later.terms) {
      if (!fresh.isValue || chooses(earlier, fresh) || chooses(later, old)) continue;
      const family = old.families.find((candidate) => fresh.families.includes(candidate));
      if (family && (!found || found === AMOUNT)) found = family;
    }
  }
  return found;
}

/** A choice that a claim builds on ("if pnpm fails") still stands. */
function chooses(claim: Claim, value: Term): boolean {
  return claim.terms.some((term) => (term.isValue || term.zone === "event") && term.text === value.text);
}

/** Whether a dispute in `family` is over the same subject and conditions. */
function choosesAnother(earlier: Claim, later: Claim, family: Family): boolean {
  if (family.kind === "tool" && keepsMainChoice(earlier, later)) return false;
  if (family === AMOUNT && hasOtherUnit(earlier, later) && hasOtherUnit(later, earlier)) return false;

  // A style has no subject of its own, so any word beside it says what it is for.
  const isStrict = isStyle(family) && !(has(earlier, "reply") && has(later, "reply"));
  const isMeans = later.terms.some((term) => term.isValue && term.slot === "via");
  const difference = differenceOf(earlier, later, (term) => {
    const isShared = has(earlier, term.text) && has(later, term.text);
    if (term.isValue) return weighChoice(term, family, isShared, earlier, later);
    if (family === NAME && term.isCore) return Weight.implied;
    if (family === AMOUNT && isShared) return Math.max(term.weight, Weight.weak);
    if (term.role === "unit" && (family === AMOUNT || family.kind === "voice")) return Weight.implied;
    if (family.kind === "voice" && (term.zone === "purpose" || term.zone === "event") && term.role !== "weak") {
      return Math.max(term.weight, Weight.condition);
    }
    // In "publish with npm" the verb says what the tool is for.
    if (isMeans && term.weight === Weight.plain && !isStrict) return Weight.condition;
    return isStrict && term.weight === Weight.plain ? Weight.scope : term.weight;
  });
  const { earlier: lost, later: added, shared } = difference;

  if (shared === Weight.implied && (family === AMOUNT || family === NAMED_STYLE)) return false;
  if (shared === Weight.implied && family.kind === "loose") {
    return later.change === "announced" && lost + added <= Weight.weak;
  }
  // "Comments and replies in Chinese" covers "replies in English", but not the other way round.
  const widensList = later.isList && later.terms.length <= LONGEST_LIST && family !== AMOUNT;
  if (widensList && lost === Weight.implied && shared > Weight.implied) return true;
  if (earlier.isList && lost > Weight.implied) return false;
  if (isStrict && lost >= Weight.scope) {
    const isSweeping = added === Weight.implied && later.change !== "none" && family !== AMOUNT;
    if (!isSweeping) return false;
  }
  return covers(difference, later, false);
}

/** How much a choice narrows its claim while `family` is in dispute. */
function weighChoice(term: Term, family: Family, isShared: boolean, earlier: Claim, later: Claim): number {
  if (term.families.includes(family)) return Weight.implied;
  // The width in "2 spaces" goes with the spaces, and a version with its tool.
  if (term.role === "number") return term.isCore || isStyle(family) ? Weight.implied : Weight.scope;
  if (family === AMOUNT) return term.text === "space" && !isShared ? Weight.implied : Weight.scope;
  if (isRivalled(term, earlier, later)) return Weight.implied;
  // A second choice of the earlier claim would be lost with it.
  return has(later, term.text) ? Weight.plain : Weight.condition;
}

/** A new shell does not undo "Windows with PowerShell". */
function keepsMainChoice(earlier: Claim, later: Claim): boolean {
  const main = earlier.terms.find((term) => term.isValue && term.role !== "number");
  return main !== undefined && !has(later, main.text) && !isRivalled(main, earlier, later);
}

function hasOtherUnit(claim: Claim, other: Claim): boolean {
  return claim.terms.some((term) => term.role === "unit" && !has(other, term.text));
}

/** Both claims choose in one of this term's families. */
function isRivalled(term: Term, earlier: Claim, later: Claim): boolean {
  const isRival = (other: Term) => other.isValue && shareFamily(other, term);
  return earlier.terms.some(isRival) && later.terms.some(isRival);
}
