import { isStyle, type Term, Weight } from "./term.ts";
import { isChinese, type Role } from "./token.ts";

/** What is written in a programming language, as opposed to what is found in its files. */
const PROGRAMS = ["script", "service", "example", "app", "backend", "frontend", "cli", "code"];

/** Decides which listed choices a claim makes, and which only say where it applies. `says` finds a role in the clause. */
export function markValues(terms: Term[], says: (role: Role) => boolean): void {
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index];
    if (term.role === "number") term.isValue = says("limit") || isSetting(terms, index);
    else if (term.families.length > 0) {
      narrowFamilies(term, terms);
      term.isValue = isChosen(term, terms[index + 1], terms, says);
      term.isCore ||= term.isValue;
    }
  }
  for (const term of terms) {
    if (!term.isValue && terms.some((value) => value.isValue && implies(value, term))) term.weight = Weight.implied;
  }
}

/** "Format with ruff" leaves the choice of a linter open. */
function narrowFamilies(term: Term, terms: Term[]): void {
  if (term.families.length === 1) return;
  const named = term.families.filter(({ about }) => terms.some((other) => other.text === about[0]));
  if (named.length > 0 && named[0].about[0] !== "language") term.families = named;
}

function implies(value: Term, term: Term): boolean {
  return value.families.some((family) => family.about.includes(term.text));
}

/** "Use port 80" and "4 spaces" set something; "check port 80" and "for Vue 2" name something. */
function isSetting(terms: Term[], index: number): boolean {
  const number = terms[index];
  const previous: Term | undefined = terms[index - 1];
  const next: Term | undefined = terms[index + 1];
  if (next?.role === "unit" || next?.text === "space" || number.slot) return true;
  const counts = number.isCore && (next === undefined || next.zone === number.zone);
  if (previous?.zone !== number.zone) return counts;
  if (previous.role === "choice") return previous.isValue;
  if (previous.role !== "attribute") return counts;
  return terms.every((term) => term === number || !term.isCore || term.role === "attribute");
}

function isChosen(term: Term, next: Term | undefined, terms: Term[], says: (role: Role) => boolean): boolean {
  const competes = (other: Term) =>
    other !== term && other.role !== "number" && other.text !== "target" && !implies(term, other);
  const isAlone = !terms.some((other) => other.isCore && other.role !== "weak" && competes(other));
  if (term.role !== "choice") return term.isCore && isAlone;
  if (term.zone === "event") return next === undefined && !terms.some((other) => other.isCore);

  const family = term.families[0];
  if (term.zone === "place" && !isStyle(family) && says("not")) return false;
  if (isAlone) return term.isCore || !terms.some((other) => other.isCore && other.role === "choice");
  if (isStyle(family)) {
    // "JSON keys in camelCase" chooses no format.
    if (family.about[0] === "formatting" && next?.role === "scope" && !term.slot && terms.at(-1)!.role === "choice") {
      return false;
    }
    if (term.zone !== "place") return term.isCore;
    // "Log in JSON" chooses a format; "use double quotes in JSON" does not.
    return family.about[0] !== "formatting" ||
      !terms.some((other) => other.isCore && (other.slot || other.role === "choice"));
  }
  if (term.zone === "place") {
    const writesProgram = (says("make") || says("show")) && terms.some((other) => PROGRAMS.includes(other.text));
    return writesProgram && term.families.some(({ about }) => about[0] === "language");
  }
  // "Use React hooks" is a rule for React, not a choice of it.
  const isModifier = next?.isCore && next.slot === term.slot && next.role !== "choice" && !isChinese(next) &&
    competes(next);
  return term.slot !== undefined && (!isModifier || says("switch") || says("now"));
}
