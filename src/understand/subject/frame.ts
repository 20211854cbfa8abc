import { isHan } from "../text/fold.ts";
import type { Claim } from "./claim.ts";
import { has } from "./difference.ts";
import { singular } from "./stem.ts";
import { isStyle, type Term, Weight } from "./term.ts";
import { shareFamily } from "./token.ts";

/** Jobs that a listed tool does together with helpers. */
const SHARED_JOBS = ["test", "css", "page", "file", "example", "manage", "version"];
/** Purposes so wide that many tools serve each at once. */
const BROAD = [...SHARED_JOBS, "frontend", "backend", "web", "mobile", "app", "script", "service", "component", "api"];

/** Whether two claims share a frame and differ in one value that no family lists: "use foo for logging", "use bar ...". */
export function swapsUnlistedValue(earlier: Claim, later: Claim): boolean {
  if (earlier.act === "put" && later.act !== "use" && movesElsewhere(earlier, later)) return true;
  if (refillsSlot(earlier, later)) return true;
  const old = onlyTermOutside(earlier, later);
  const fresh = old && onlyTermOutside(later, earlier);
  if (!old || !fresh || earlier.isList || later.isList) return false;
  if (has(earlier, "residence") && has(later, "residence")) return true;
  if (!old.slot || !fresh.slot) return false;
  const frame = earlier.terms.filter((term) => term !== old && term.weight !== Weight.weak && has(later, term.text));
  if (frame.every((term) => term.text === "manage")) return false;

  const isChange = later.change !== "none";
  if (!isName(old, isChange) || !isName(fresh, isChange)) return false;
  if (old.role === "choice" && isHan(fresh.text.charCodeAt(0)) && fresh.role === "unknown") return false;
  if (old.isValue && fresh.isValue && old.slot !== "put") return false;
  // Styles combine freely with what no table lists: "use rem for CSS", "use grid for CSS".
  if (!isChange && old.slot === "use" && [old, fresh].some((term) => term.isValue && isStyle(term.families[0]))) {
    return false;
  }
  const hasAttribute = frame.some((term) => term.role === "attribute");
  if (old.slot === "is" || fresh.slot === "is") return hasAttribute;
  if (old.slot === "put" || fresh.slot === "put") return isChange || !areSiblings(old, fresh);
  // "Use foo caching" and "use bar caching" may well be two rules.
  if (frame.some((term) => term.slot === old.slot && term.weight > Weight.implied) && !hasAttribute) return isChange;
  const hasLabel = frame.some((term) => term.role === "label");

  if (later.change === "announced" || (hasLabel && areSiblings(old, fresh) && old.slot === "use")) return true;
  const purposes = frame.filter((term) => term.zone !== "place" && term.zone !== "event" && term.role !== "choice");
  if (isChange) return purposes.length > 0 || hasLabel;
  return (old.slot === "use" || !areSiblings(old, fresh)) &&
    purposes.some((term) => !BROAD.includes(term.text) || namesJob(term, old, fresh));
}

/** "My debugger is a J-Link", then "my debugger is a Black Magic Probe now": only what fills the slot has changed. */
function refillsSlot(earlier: Claim, later: Claim): boolean {
  const outside = (claim: Claim, other: Claim) =>
    claim.terms.filter((term) => term.weight > Weight.weak && !has(other, term.text));
  const [old, fresh] = [outside(earlier, later), outside(later, earlier)];
  if (!old.length || !fresh.length || earlier.isList || later.isList) return false;
  const frame = earlier.terms.filter((term) => term.weight > Weight.weak && has(later, term.text));
  const areRivals = old.length + fresh.length === 2 && old[0].role === "choice" &&
    shareFamily(old[0], fresh[0]);
  // "I host on Cloudflare now" changes the place, where "use tabs in Go now" adds one.
  const areUnlisted = old.length + fresh.length === 2 && old[0].role === "unknown" && fresh[0].role === "unknown";
  if ((areRivals || areUnlisted) && old[0].zone === "place" && fresh[0].zone === "place") {
    return later.change !== "none" && frame.length === 1 && !frame[0].isValue && earlier.act !== "use";
  }
  if (![...old, ...fresh].every((term) => term.isCore && term.slot && term.role !== "number")) return false;
  if (areRivals) return frame.length > 1;
  const areListed = old.some((term) => term.isValue) && fresh.every((term) => term.isValue);
  return later.change !== "none" && !areListed &&
    frame.some((term) => !term.isCore && term.weight === Weight.condition);
}

/** The same thing is to be kept in another place, which may take several words to name. */
function movesElsewhere(earlier: Claim, later: Claim): boolean {
  const isPlace = (term: Term) => term.slot === "put" || term.slot === "switch";
  const keepsThing = (claim: Claim, other: Claim) =>
    claim.terms.every((term) => isPlace(term) || other.terms.some((same) => same.text === term.text && !isPlace(same)));
  if (earlier.terms.every(isPlace) || !keepsThing(earlier, later) || !keepsThing(later, earlier)) return false;
  const old = earlier.terms.find((term) => isPlace(term) && !has(later, term.text));
  const fresh = later.terms.find((term) => isPlace(term) && !has(earlier, term.text));
  return old !== undefined && fresh !== undefined && (later.change !== "none" || !areSiblings(old, fresh));
}

/** The purpose is the very job of a listed tool, so the unlisted one is its rival. */
function namesJob(purpose: Term, ...values: Term[]): boolean {
  const families = values.flatMap((value) => value.families);
  return !SHARED_JOBS.includes(purpose.text) &&
    families.some((family) => family.about.includes(purpose.text));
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

/** Labels that differ only in a number, as "service-12" and "service-13" do. */
export function areSiblings(a: Term, b: Term): boolean {
  return a.role === "label" && b.role === "label" && a.text.replace(/[0-9]+/g, "") === b.text.replace(/[0-9]+/g, "");
}
