import type { Claim } from "./claim.ts";
import { actsDiffer, covers, differenceOf, has } from "./difference.ts";
import { type Term, Weight } from "./term.ts";

/** "After each change" and "for every task" hold all the time. */
const ROUTINE = ["after", "edit", "task"];
const POSITIONS = ["first", "end"];

/** Whether two claims of different stances are about one thing: do against don't, or either against "ask first". */
export function reverses(earlier: Claim, later: Claim): boolean {
  if (earlier.stance !== "do" && later.stance !== "do") return restrictsTheSame(earlier, later);
  const wish = earlier.stance === "do" ? earlier : later;
  const ban = wish === earlier ? later : earlier;
  if (!ban.terms.some((term) => has(wish, term.text)) || actsDiffer(earlier, later)) return false;

  const banned = objectOf(ban);
  // "Track issues in Plane instead of Trello" reaches a name that stood where conditions do.
  const repeatsFrame = ban.kind === "rejection" && ban.terms.some((term) => !term.isCore && has(wish, term.text));
  const wished = repeatsFrame ? wish.terms.filter((term) => term.isCore || isAmong(term, banned)) : objectOf(wish);
  if (!banned.some((term) => isAmong(term, wished))) return false;
  const isChoice = (term: Term) => wished.some((other) => other.text === term.text && isChosenIn(wished, other));
  // Of several things turned down together, one is enough.
  // In "instead of Postgres enums" the tool only says which enums.
  const isModifier = (term: Term) => term.role === "choice" && !term.isValue && !ban.isList && term !== banned.at(-1);
  const listsChoice = (ban.kind === "rejection" || ban.isList) &&
    banned.some((term) => isChoice(term) && !isModifier(term));
  const namesChoice = listsChoice || banned.every(isChoice) || (ban === later && givesUp(ban, banned, wished));
  if (!namesChoice && !bansWholeWish(ban, banned, wish, wished)) return false;
  const leavesPartOfList = earlier.isList &&
    objectOf(earlier).some((term) => term.weight > Weight.implied && !has(later, term.text));
  if (leavesPartOfList) return false;

  const difference = differenceOf(earlier, later, (term) => {
    if (term.role === "number" || (listsChoice && banned.includes(term))) return Weight.implied;
    if (ban.stance === "ask" && (term.text === "before" || term.text === "first")) return Weight.implied;
    if (!term.isCore && ROUTINE.includes(term.text)) return Weight.weak;
    return term.isValue ? Weight.plain : term.weight;
  });
  if (ban === later) return covers(difference, later, ban.stance === "dont");
  // Lifting a ban takes more than mentioning its object in another rule.
  return covers(difference, later, false) && (namesChoice || difference.later !== Weight.plain);
}

/** What a claim asks for or bans. In "ask before pushing" that is its condition. */
function objectOf(claim: Claim): Term[] {
  const core = claim.terms.filter((term) => term.isCore && term.weight !== Weight.weak && term.text !== "first");
  if (core.length > 0) return core;
  // "Never do that in Python" does not ban Python.
  if (claim.stance === "dont" && claim.terms.some((term) => term.zone === "place" || term.isCore)) return core;
  return claim.terms.filter((term) => term.text !== "before" && term.text !== "first" && term.weight > Weight.weak);
}

function isName({ role }: Term): boolean {
  return role === "unknown" || role === "label" || role === "choice";
}

function isAmong(term: Term, terms: Term[]): boolean {
  return terms.some((other) => other.text === term.text);
}

/** A listed choice, or the one word that follows "use". */
function isChosenIn(terms: Term[], term: Term): boolean {
  return term.isValue ||
    (term.slot !== undefined && term.role !== "scope" && (term.slot !== "is" || isName(term)) &&
      terms.every((other) => other === term || other.slot !== term.slot));
}

/** What has been given up by name goes wherever it was used. */
function givesUp(ban: Claim, banned: Term[], wished: Term[]): boolean {
  return (ban.kind === "rejection" || ban.change === "announced") &&
    banned.every((term) => isName(term) && isAmong(term, wished));
}

/** The wish asks for the banned thing and otherwise only says where it goes. */
function bansWholeWish(ban: Claim, banned: Term[], wish: Claim, wished: Term[]): boolean {
  const bansThing = banned.some((term) => term.weight < Weight.scope);
  const saysWhere = (term: Term) =>
    POSITIONS.includes(term.text) || (bansThing && !term.isValue && term.weight >= Weight.scope);
  return banned.every((term) => has(wish, term.text)) &&
    wished.every((term) => has(ban, term.text) || term.weight === Weight.implied || saysWhere(term));
}

function restrictsTheSame(earlier: Claim, later: Claim): boolean {
  const difference = differenceOf(earlier, later, (term) => term.text === "before" ? Weight.implied : term.weight);
  return difference.shared > Weight.weak && difference.earlier + difference.later === 0 && !actsDiffer(earlier, later);
}
