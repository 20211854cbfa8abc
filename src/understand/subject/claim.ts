import type { Clause } from "./clauses.ts";
import { type Term, termsIn, Weight, withDefaultListener } from "./term.ts";
import { isContent, isVerb, type Role } from "./token.ts";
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
  /** `rejection`: the ban implied by "instead of X". `remark`: a comment on another clause. */
  kind: "main" | "rejection" | "remark";
}

/** The claim that a clause makes, then the ban that it implies by turning an alternative down. */
export function claimsOf(clause: Clause): Claim[] {
  const placed = place(clause.tokens);
  const kept = placed.filter(({ zone }) => zone !== "rejected");
  const refused = placed.filter(({ zone, token }) => zone === "rejected" && isContent(token));
  const claim: Claim = {
    stance: stanceOf(kept),
    act: kept.find(({ token, zone }) => zone === "core" && isVerb(token))?.token.role,
    terms: termsIn(kept),
    change: changeOf(placed),
    isList: kept.some(({ token }) => token.role === "and"),
    kind: clause.isRemark ? "remark" : "main",
  };
  turnToOpposite(claim);
  withDefaultListener(claim.terms);
  if (refused.length === 0) return claim.terms.length > 0 ? [claim] : [];

  // "Never use A without B" bans neither.
  if (claim.stance !== "do") {
    for (const term of termsIn(refused)) claim.terms.push({ ...term, isCore: false, weight: Weight.scope });
    return [claim];
  }
  const alternatives = termsIn(refused.map((item) => ({ ...item, zone: "core", lead: "use" })));
  const conditions = claim.terms.filter((term) => !term.isValue && (!term.isCore || term.weight !== Weight.plain))
    .filter((term) => !term.slot).map((term) => ({ ...term, isCore: false }));
  const terms = withDefaultListener(alternatives.concat(conditions));
  const rejection: Claim = { ...claim, stance: "dont", act: undefined, terms, kind: "rejection" };
  return claim.terms.some((term) => term.isCore || term.isValue)
    ? [claim, rejection]
    : [{ ...rejection, kind: "main" }];
}

function stanceOf(placed: Placed[]): Stance {
  let isNegated = false;
  let isOmitted = false;
  let isGated = false;
  let asks = false;
  let hasException = false;
  for (const { token, zone } of placed) {
    if (token.role === "consent") asks = true;
    else if (token.role === "unless" || token.role === "only") hasException = true;
    else if (token.role === "without") isGated = true;
    else if (zone === "event") continue;
    else if (token.role === "not" || token.role === "gone") isNegated = true;
    else if (token.role === "omit" || token.text === "exceed") isOmitted = true;
  }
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
