import type { Clause } from "./clauses.ts";
import { type Term, termsIn, Weight, withDefaultListener } from "./term.ts";
import { isContent, isVerb, type Role } from "./token.ts";
import { markValues } from "./values.ts";
import { place, type Placed } from "./zones.ts";

/** `ask`: only with the user's consent. */
export type Stance = "do" | "dont" | "ask";

/** One thing that a statement asks for, bans or reports. */
export interface Claim {
  stance: Stance;
  /** The kind of its verb, when that is a common one. */
  act: Role | undefined;
  terms: Term[];
  /** How plainly the wording marks a change: "now" hints at one, "switched to" announces it. */
  change: "none" | "hinted" | "announced";
  /** It joins several things with "and" or "or". */
  isList: boolean;
  /** "We also use" leaves earlier choices standing. */
  isAddition: boolean;
  /** It says "only". */
  isExclusive: boolean;
  /** It sets a bound: "at most", "more than". */
  hasLimit: boolean;
  /** `rejection`: the ban implied by "instead of X". `remark`: a comment on another clause. */
  kind: "main" | "rejection" | "remark";
}

/** The claim that a clause makes, then the ban that it implies by turning an alternative down. */
export function claimsOf(clause: Clause): Claim[] {
  const placed = place(clause.tokens);
  const kept = placed.filter(({ zone }) => zone !== "rejected");
  const refused = placed.filter(({ zone, token }) => zone === "rejected" && isContent(token));
  const says = (role: Role) => kept.some(({ token }) => token.role === role);
  const claim: Claim = {
    stance: stanceOf(kept),
    act: kept.find(({ token, zone }) => zone === "core" && isVerb(token))?.token.role,
    terms: termsIn(kept),
    change: changeOf(placed),
    isList: says("and"),
    isAddition: says("also"),
    isExclusive: says("only"),
    hasLimit: says("limit"),
    kind: clause.isRemark ? "remark" : "main",
  };
  markValues(claim.terms, says);
  turnToOpposite(claim);
  withDefaultListener(claim.terms);
  if (refused.length === 0) return claim.terms.length > 0 ? [claim] : [];

  // "Never use A without B" bans neither.
  if (claim.stance !== "do") {
    for (const term of termsIn(refused)) claim.terms.push({ ...term, isCore: false, weight: Weight.scope });
    return [claim];
  }
  const rejection = rejectionOf(claim, refused);
  const asksForSomething = claim.terms.some((term) => term.isCore || term.isValue);
  return asksForSomething ? [claim, rejection] : [{ ...rejection, kind: "main" }];
}

/** The ban on what a claim turns down, under the claim's own conditions. */
function rejectionOf(claim: Claim, refused: Placed[]): Claim {
  const terms = termsIn(refused.map(({ token }) => ({ token, zone: "core", lead: "use" })));
  markValues(terms, () => false);
  // "In Plane instead of Trello" sets one name against another, so the first is no condition.
  const last = claim.terms.at(-1);
  const namesChoice = claim.terms.some((term) => term.isValue || term.slot);
  const counterpart = !namesChoice && last?.zone === "place" && last.weight === Weight.condition ? last : undefined;
  for (const term of claim.terms) {
    const isChosen = term.isValue || term.slot || term === counterpart || (term.isCore && term.weight === Weight.plain);
    if (!isChosen) terms.push({ ...term, isCore: false });
  }
  return { ...claim, stance: "dont", act: undefined, terms: withDefaultListener(terms), kind: "rejection" };
}

function stanceOf(placed: Placed[]): Stance {
  let isNegated = false;
  let isOmitted = false;
  let isGated = false;
  let asks = false;
  let isAskedByUser = false;
  let hasException = false;
  for (const { token, zone } of placed) {
    if (token.role === "consent") {
      asks = true;
      isAskedByUser ||= zone === "event" || token.raw.startsWith("i_") || token.raw === "我要求";
    } else if (token.role === "unless" || token.role === "only") hasException = true;
    else if (token.role === "without") isGated = true;
    else if (zone === "event") continue;
    else if (token.role === "not" || token.role === "gone") isNegated = true;
    else if (token.role === "omit" || token.text === "exceed") isOmitted = true;
  }
  // Neither "run it without asking" nor "use polars when I ask for a table" waits for consent.
  if (
    asks && !isNegated && !isOmitted &&
    (isGated || (isAskedByUser && !placed.some(({ token }) => token.role === "only")))
  ) return "do";
  if (asks) {
    const isAboutAsking = !isGated && !hasException &&
      placed.some(({ token }) => /^(ask|confirm|问|确认)/.test(token.raw));
    return isNegated && isAboutAsking && !placed.some(({ token }) => token.text === "not") ? "dont" : "ask";
  }
  return isNegated !== (isOmitted || isGated) ? "dont" : "do";
}

function changeOf(placed: Placed[]): Claim["change"] {
  if (placed.some(({ token }) => token.role === "switch" || token.role === "gone")) return "announced";
  const isHinted = placed.some(({ token }) =>
    token.role === "now" || token.role === "instead" || token.text === "stop"
  );
  return isHinted ? "hinted" : "none";
}

/** "Don't be verbose" asks for brevity. */
function turnToOpposite(claim: Claim): void {
  if (claim.stance !== "dont") return;
  const values = claim.terms.filter((term) => term.isValue);
  const opposites = values.length === 1 ? values[0].families[0].opposites : undefined;
  if (!opposites || claim.terms.some((term) => term.isCore && !term.isValue && term.weight === Weight.plain)) return;
  values[0].text = opposites[values[0].text === opposites[0] ? 1 : 0];
  claim.stance = "do";
}
