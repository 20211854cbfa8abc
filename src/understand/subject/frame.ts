import type { Claim } from "./claim.ts";
import { has } from "./difference.ts";
import { singular } from "./stem.ts";
import { type Term, Weight } from "./term.ts";

/** Purposes so wide that many tools serve each at once. */
const BROAD = ["test", "frontend", "backend", "web", "mobile", "app", "script", "service", "component", "api", "file"];

/** Whether two claims share a frame and differ in one value that no family lists: "use foo for logging", "use bar ...". */
export function swapsUnlistedValue(earlier: Claim, later: Claim): boolean {
  const old = onlyTermOutside(earlier, later);
  const fresh = old && onlyTermOutside(later, earlier);
  if (!old || !fresh || !old.slot || !fresh.slot || earlier.isList || later.isList) return false;
  const frame = earlier.terms.filter((term) => term !== old && term.weight !== Weight.weak && has(later, term.text));
  if (frame.length === 0) return false;

  const isChange = later.change !== "none";
  if (!isName(old, isChange) || !isName(fresh, isChange)) return false;
  if (old.isValue && fresh.isValue && old.slot !== "put") return false;
  const hasAttribute = frame.some((term) => term.role === "attribute");
  if (old.slot === "is" || fresh.slot === "is") return hasAttribute;
  const areSiblings = old.role === "label" && fresh.role === "label" && shapeOf(old.text) === shapeOf(fresh.text);
  if (old.slot === "put" || fresh.slot === "put") return isChange || !areSiblings;
  // "Use foo caching" and "use bar caching" may well be two rules.
  if (frame.some((term) => term.slot === old.slot && term.weight > Weight.implied) && !hasAttribute) return isChange;
  if (later.change === "announced" || (areSiblings && old.slot === "use")) return true;
  const purposes = frame.filter((term) => term.zone !== "place" && term.zone !== "event" && term.role !== "choice");
  if (isChange) return purposes.length > 0 || frame.some((term) => term.role === "label");
  return !areSiblings && purposes.some((term) => !BROAD.includes(term.text));
}

function onlyTermOutside(claim: Claim, other: Claim): Term | undefined {
  let found: Term | undefined;
  for (const term of claim.terms) {
    if ((term.weight <= Weight.weak && !term.isValue) || has(other, term.text)) continue;
    if (found) return undefined;
    found = term;
  }
  return found;
}

/** A plural is a technique ("use transactions"), and several of those can serve one purpose. */
function isName(term: Term, isChange: boolean): boolean {
  if (term.role === "label" || term.role === "choice") return true;
  if (term.slot === "put") return true;
  return term.role === "unknown" && (isChange || singular(term.raw) === term.raw);
}

/** What is left of a label without its numbers. */
function shapeOf(label: string): string {
  return label.replace(/[0-9]+/g, "");
}
