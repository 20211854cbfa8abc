import type { Claim } from "./claim.ts";
import { covers, differenceOf, has } from "./difference.ts";
import { swapsUnlistedValue } from "./frame.ts";
import { AMOUNT, isStyle, type Term, Weight } from "./term.ts";
import type { Family } from "./token.ts";

/** Whether the earlier claim cannot hold beside the later one. */
export function overturns(earlier: Claim, later: Claim): boolean {
  if (earlier.stance !== later.stance) return reverses(earlier, later);
  const family = disputedFamily(earlier, later);
  if (earlier.stance !== "do" && family !== AMOUNT) return false;
  return family && choosesAnother(earlier, later, family) ||
    earlier.stance === "do" && swapsUnlistedValue(earlier, later);
}

/** Running a thing is not writing it, and a ban on showing it is not one on using it. */
export function actsDiffer(a: Claim, b: Claim): boolean {
  if (!a.act || !b.act || a.act === b.act) return false;
  if (a.act === "run" || b.act === "run") return !a.terms.some((term) => term.isValue);
  return a.stance !== "do" && b.stance !== "do" && (a.act === "show" || b.act === "show");
}

/** A family in which the later claim drops a choice of the earlier one for another. */
function disputedFamily(earlier: Claim, later: Claim): Family | undefined {
  let found: Family | undefined;
  for (const old of earlier.terms) {
    if (!old.isValue) continue;
    for (const fresh of later.terms) {
      if (!fresh.isValue || has(earlier, fresh.text) || has(later, old.text)) continue;
      const family = old.families.find((candidate) => fresh.families.includes(candidate));
      if (family && (!found || found === AMOUNT)) found = family;
    }
  }
  return found;
}

function choosesAnother(earlier: Claim, later: Claim, family: Family): boolean {
  const areReplies = has(earlier, "reply") && has(later, "reply");
  const isStrict = isStyle(family) && !areReplies;
  const hasUnit = (claim: Claim) => claim.terms.some((term) => term.role === "unit" && !isShared(term));
  const isShared = (term: Term) => has(earlier, term.text) && has(later, term.text);
  if (family === AMOUNT && hasUnit(earlier) && hasUnit(later)) return false;

  const difference = differenceOf(earlier, later, (term) => {
    if (term.role === "unit" && (family === AMOUNT || family.kind === "voice")) return isShared(term) ? 1 : 0;
    if (!term.isValue) return isStrict && term.weight === Weight.plain ? Weight.scope : term.weight;
    if (term.families.includes(family)) return Weight.implied;
    if (term.role === "number") return term.isCore || family !== AMOUNT && isStyle(family) ? 0 : Weight.scope;
    if (family === AMOUNT) return term.text === "space" && !isShared(term) ? Weight.implied : Weight.scope;
    return isRivalled(term, earlier, later) ? Weight.implied : Weight.plain;
  });
  if (family.kind === "loose" && difference.shared === Weight.implied) {
    return later.change === "announced" && difference.earlier + difference.later <= Weight.weak;
  }
  if (
    family === AMOUNT && difference.shared === 0 && !earlier.terms.some((t) => t.role === "attribute" && isShared(t))
  ) {
    return false;
  }
  // "Comments and replies in Chinese" covers "replies in English".
  if (later.isList && difference.earlier === Weight.implied && difference.shared > Weight.implied) return true;
  // The earlier claim lists something that the later one leaves alone, or is about one kind of text among many.
  if (earlier.isList && difference.earlier > Weight.implied) return false;
  if (isStrict && difference.earlier >= Weight.scope && (difference.later > 0 || later.change === "none")) return false;
  return covers(difference, later, false);
}

/** Both claims choose in this term's family, as "Windows with PowerShell" and "macOS with zsh" do for the shell. */
function isRivalled(term: Term, earlier: Claim, later: Claim): boolean {
  const chooses = (claim: Claim) =>
    claim.terms.some((other) => other.isValue && other.families[0] === term.families[0]);
  return chooses(earlier) && chooses(later);
}

/** Do against don't, or either against "ask first". */
function reverses(earlier: Claim, later: Claim): boolean {
  const [wish, ban] = earlier.stance === "do" ? [earlier, later] : [later, earlier];
  if (wish.stance !== "do") return isAboutTheSame(earlier, later);
  const banned = objectOf(ban);
  if (banned.length === 0 || !banned.some((term) => has(wish, term.text)) || actsDiffer(earlier, later)) return false;

  const wished = objectOf(wish);
  const isChoice = (term: Term) => wished.some((t) => t.text === term.text && (t.isValue || isSoleSlot(t, wished)));
  const named = ban.kind === "rejection" || ban.isList ? banned.filter(isChoice) : [];
  const namesChoice = named.length > 0 || banned.every(isChoice);
  const isWhole = banned.every((term) => has(wish, term.text)) &&
    wished.every((term) =>
      has(ban, term.text) || term.weight === Weight.implied ||
      term.weight > Weight.condition && !term.isValue && banned.some((t) => t.weight < Weight.scope)
    ) &&
    wished.some((term) => banned.some((t) => t.text === term.text));
  if (!namesChoice && !isWhole) return false;
  if (earlier.isList && objectOf(earlier).some((term) => !has(later, term.text) && term.weight > 0)) return false;

  const difference = differenceOf(earlier, later, (term) => {
    if (term.role === "number" || (ban.kind === "rejection" && banned.includes(term))) return Weight.implied;
    return term.isValue ? Weight.plain : term.weight;
  });
  // Lifting a ban takes more than mentioning its object in a wider rule.
  if (ban === earlier) return covers(difference, later, false) && (difference.later !== Weight.plain || namesChoice);
  return covers(difference, later, true);
}

/** What a claim asks for or bans. In "ask before pushing" that is its condition. */
function objectOf(claim: Claim): Term[] {
  const core = claim.terms.filter((term) => term.isCore && term.weight !== Weight.weak);
  if (core.length > 0) return core;
  return claim.terms.filter((term) => term.text !== "before" && term.weight > Weight.weak);
}

function isSoleSlot(term: Term, terms: Term[]): boolean {
  return term.slot !== undefined && terms.every((other) => other === term || other.slot !== term.slot);
}

function isAboutTheSame(earlier: Claim, later: Claim): boolean {
  const difference = differenceOf(earlier, later, (term) => term.text === "before" ? Weight.implied : term.weight);
  return difference.shared > Weight.weak && difference.earlier + difference.later === 0 && !actsDiffer(earlier, later);
}
