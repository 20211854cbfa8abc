import { type Family, isChinese, isContent, NO_FAMILIES, type Role, type Token } from "./token.ts";
import type { Placed, Zone } from "./zones.ts";

/** How much a term narrows a claim, which decides whether two claims that differ by it can be on one subject. */
export const Weight = {
  /** Goes without saying beside the claim's choice: "install" beside "pnpm". */
  implied: 0,
  /** Where rules apply anyway: "replies", "code". */
  weak: 1,
  plain: 2,
  /** An unlisted word that stands where conditions do. */
  condition: 3,
  /** A listed place or kind of work: "frontend", "commit", "in Python". */
  scope: 4,
  /** One particular thing: "service-12", "legacy/a". */
  label: 5,
} as const;

export interface Term {
  text: string;
  raw: string;
  role: Role;
  zone: Zone;
  weight: number;
  /** Part of what is asked for or banned, not of a condition. */
  isCore: boolean;
  /** The choice that the claim makes in `families`. */
  isValue: boolean;
  families: Family[];
  /** The word before it, where that leads to a choice: "use foo", "stored in foo", "is foo". */
  slot: Role | undefined;
}

export const AMOUNT: Family = { kind: "manner", about: ["amount", "length", "version", "size"] };
export const NAME: Family = { kind: "manner", about: ["name"] };

const SLOTS = new Set<Role | undefined>(["use", "via", "put", "is", "switch", "from"]);
const BEFORE_AN_AMOUNT = new Set<Role>(["attribute", "choice", "unit"]);
/** What is written in a programming language, as opposed to what is found in its files. */
const PROGRAMS = ["script", "service", "example", "app", "backend", "frontend", "cli", "code"];

export const isStyle = (family: Family): boolean => family.kind === "voice" || family.kind === "manner";

/** The distinct terms of a clause. */
export function termsIn(placed: Placed[]): Term[] {
  const terms: Term[] = [];
  const seen = new Set<string>();
  for (let i = 0; i < placed.length; i++) {
    const term = termAt(placed, i);
    if (!term) continue;
    const previous = placed[i - 1]?.token;
    if (term.role === "number" && !isAmount(previous, placed[i + 1]?.token)) {
      // "Service 12" is a name.
      const named = terms.pop();
      Object.assign(term, { text: `${named?.text ?? ""}#${term.text}`, role: "label", slot: named?.slot });
    } else if (term.role === "number") term.families = [AMOUNT];
    if (term.role === "label") term.weight = Weight.label;
    if (seen.has(term.text) && terms.at(-1)?.text === term.text) continue;
    seen.add(term.text);
    terms.push(term);
  }
  markValues(terms, placed);
  return terms;
}

/** A way of talking with no other subject is about replies. */
export function withDefaultListener(terms: Term[]): Term[] {
  const voice = terms.find((term) => term.isValue && term.families[0].kind === "voice");
  if (voice && !terms.some((term) => !term.isValue && term.weight > Weight.implied)) {
    const { zone } = voice;
    const reply = { text: "reply", raw: "", role: "weak", zone, weight: Weight.weak, slot: undefined } as const;
    terms.push({ ...reply, isCore: false, isValue: false, families: NO_FAMILIES });
  }
  return terms;
}

function termAt(placed: Placed[], index: number): Term | undefined {
  const { token, zone, lead } = placed[index];
  // "When tests do not pass" is another condition than "when tests pass".
  const isNegatedEvent = zone === "event" && token.role === "not";
  if (!isContent(token) && !isNegatedEvent && token.text !== "min") return undefined;
  const isName = lead === "naming";
  const isCore = zone === "core";
  const role = isContent(token) ? token.role : "scope";
  return {
    text: isNegatedEvent ? "not" : token.text,
    raw: token.raw,
    role: isName ? "choice" : role,
    zone,
    weight: weightOf(role, isCore),
    isCore,
    isValue: false,
    families: isName ? [NAME] : token.families,
    slot: SLOTS.has(lead) && isCore ? lead : undefined,
  };
}

function weightOf(role: Role, isCore: boolean): number {
  if (role === "weak") return Weight.weak;
  if (role === "scope" || role === "choice" || role === "number") return Weight.scope;
  return isCore ? Weight.plain : Weight.condition;
}

function isAmount(previous: Token | undefined, next: Token | undefined): boolean {
  if (!previous || !isContent(previous)) return true;
  if (previous.raw.endsWith("第")) return false;
  if (next?.role === "unit" || next?.text === "space" || next?.role === "limit") return true;
  return BEFORE_AN_AMOUNT.has(previous.role) && !["branch", "directory", "table", "bucket"].includes(previous.text);
}

/** Decides which listed choices the claim makes, and which only say where it applies. */
function markValues(terms: Term[], placed: Placed[]): void {
  const writes = placed.some(({ token }) => token.role === "make") && terms.some((t) => PROGRAMS.includes(t.text));
  const hasLimit = placed.some(({ token }) => token.role === "limit");
  terms.forEach((term, index) => {
    if (term.families.length === 0) return;
    const narrowed = term.families.filter((family) => terms.some((other) => other.text === family.about[0]));
    if (narrowed.length > 0 && narrowed[0].kind !== "loose" && narrowed[0].about[0] !== "language") {
      term.families = narrowed;
    }
    term.isValue = term.role === "number"
      ? term.isCore || hasLimit || terms[index + 1]?.role === "unit" || terms[index + 1]?.text === "space" ||
        terms[index - 1]?.isValue === true || terms[index - 1]?.role === "attribute" && !terms.some((t) => t.isCore)
      : isChosen(term, terms[index + 1], terms, writes);
    if (term.isValue) term.isCore ||= term.role !== "number";
  });
  const values = terms.filter((term) => term.isValue);
  for (const term of terms) if (!term.isValue && values.some((value) => implies(value, term))) term.weight = 0;
}

function implies(value: Term, term: Term): boolean {
  return value.families.some((family) => family.about.includes(term.text));
}

function isChosen(term: Term, next: Term | undefined, terms: Term[], writes: boolean): boolean {
  const competes = (other: Term) => other !== term && other.role !== "number" && !implies(term, other);
  const isAlone = !terms.some((other) => other.isCore && other.role !== "weak" && competes(other));
  if (term.role !== "choice") return term.isCore && isAlone;
  if (isAlone) return term.isCore || !terms.some((other) => other.role === "choice" && other.isCore && other !== term);
  const family = term.families[0];
  if (isStyle(family)) {
    return term.isCore || term.zone === "place" && family.about[0] !== "formatting" || isTail(term, terms);
  }
  if (!term.isCore) return term.zone === "place" && writes && term.families.some((f) => f.about[0] === "language");
  const modifiesNext = next?.isCore && next.slot === term.slot && next.role !== "choice" && competes(next);
  return term.slot !== undefined && !(modifiesNext && !isChinese(next));
}

/** "Log in JSON" chooses a format; "use double quotes in JSON" does not. */
function isTail(term: Term, terms: Term[]): boolean {
  return term.zone === "place" && !terms.some((other) => other.isCore && (other.slot || other.role === "choice"));
}
