import { singular } from "./stem.ts";
import { AMOUNT, type Family, isChinese, isContent, NAME, NO_FAMILIES, type Role, type Token } from "./token.ts";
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
  /** The words on either side of it, whatever their kind. */
  previous?: Token;
  next?: Token;
}

const SLOTS = new Set<Role | undefined>(["use", "via", "put", "is", "switch", "from"]);
const BEFORE_AN_AMOUNT = new Set<Role>(["attribute", "choice"]);

export const isStyle = (family: Family): boolean => family.kind === "voice" || family.kind === "manner";

/** The replies that a way of talking is taken to be about are no word of the user's. */
export const isSpoken = (term: Term): boolean => term.raw !== "";

/** The terms of a clause, with no choice marked yet. */
export function termsIn(placed: Placed[]): Term[] {
  const terms: Term[] = [];
  for (let i = 0; i < placed.length; i++) {
    const term = termAt(placed, i);
    if (!term) continue;
    if (term.role === "number" && !isAmount(placed, i, terms.length)) {
      // "Service 12" is a name.
      const named = terms.pop();
      Object.assign(term, { text: `${named?.text ?? ""}#${term.text}`, role: "label", slot: named?.slot });
    } else if (term.role === "number") term.families = [AMOUNT];
    if (term.role === "label") term.weight = Weight.label;
    if (terms.at(-1)?.text === term.text) continue;
    terms.push(term);
  }
  nameLineLength(terms);
  const first = terms.find((term) => term.text === "first");
  if (first && terms.some((term) => term.text === "before")) first.weight = Weight.implied;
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
  const previous = placed[index - 1]?.token;
  const isName = previous?.role === "naming" && token.role !== "choice";
  const isCore = zone === "core";
  const isFolder = placed[index + 1]?.token.text === "directory" && !isChinese(token) && token.role !== "number";
  const role = isFolder ? "label" : isContent(token) ? token.role : "scope";
  return {
    text: isNegatedEvent ? "not" : isFolder ? token.raw : token.text,
    raw: token.raw,
    role: isName ? "choice" : role,
    zone,
    weight: weightOf(role, isCore),
    isCore,
    isValue: false,
    families: isName ? [NAME] : isFolder ? NO_FAMILIES : token.families,
    slot: isCore ? slotOf(token, lead, previous) : undefined,
    previous,
    next: placed[index + 1]?.token,
  };
}

/** "Lines under 80 columns" limits the length of a line; "under 80 lines" counts them. */
function nameLineLength(terms: Term[]): void {
  if (!terms.some((term) => term.role === "number")) return;
  terms.forEach((term, index) => {
    const isUnit = terms[index - 1]?.role === "number";
    if (term.text === "line" && !isUnit) Object.assign(term, { text: "line_length", role: "attribute" });
    if (term.text === "column" && isUnit) Object.assign(term, { text: "char", role: "unit", weight: Weight.plain });
  });
}

function slotOf(token: Token, lead: Role | undefined, previous: Token | undefined): Role | undefined {
  if (isContent(previous) && previous!.raw.endsWith("_with")) return "via";
  return SLOTS.has(lead) || (lead === "to" && token.role === "choice") ? lead : undefined;
}

function weightOf(role: Role, isCore: boolean): number {
  if (role === "weak") return Weight.weak;
  if (role === "scope" || role === "choice" || role === "number") return Weight.scope;
  return isCore ? Weight.plain : Weight.condition;
}

/** Whether a number counts or measures, as opposed to naming one of several things. */
function isAmount(placed: Placed[], index: number, termsBefore: number): boolean {
  const [previous, next]: (Token | undefined)[] = [placed[index - 1]?.token, placed[index + 1]?.token];
  if (previous?.raw.endsWith("第") || next?.raw.startsWith("号")) return false;
  if (!previous || !isContent(previous) || placed[index].token.isCount) return true;
  const followsVerb = termsBefore === 1 && placed[index].zone === "core" && previous.role !== "scope";
  if (followsVerb && isContent(next) && singular(next.raw) !== next.raw) return true;
  if (next?.role === "unit" || next?.text === "space" || next?.role === "limit") return true;
  return BEFORE_AN_AMOUNT.has(previous.role) && !["branch", "directory", "table", "bucket"].includes(previous.text);
}
