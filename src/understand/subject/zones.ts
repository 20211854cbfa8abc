import { withOpeners, withReplacedMarked } from "./markers.ts";
import { isChinese, isContent, isVerb, type Role, type Token } from "./token.ts";
import { tokenOf } from "./tokenize.ts";

/**
 * The part of a clause that a word stands in.
 *
 * - `core`: what is asked for or banned.
 * - `topic`: what the clause is about, before its verb.
 * - `place`, `purpose`, `event`: conditions, as after "in", "for" and "when".
 * - `rejected`: the alternative that is turned down.
 */
export type Zone = "core" | "topic" | "place" | "purpose" | "event" | "rejected";

export interface Placed {
  token: Token;
  zone: Zone;
  /** The function word that introduces its phrase. */
  lead: Role | undefined;
}

const OPENS: Partial<Record<Role, Zone>> = { in: "place", for: "purpose", when: "event", order: "event" };
const STARTS_PREDICATE = new Set<Role>(["always", "not", "omit", "is", "only", "consent", "gone"]);

/** Assigns each token of a clause to its zone. */
export function place(clause: Token[]): Placed[] {
  const tokens = withReplacedMarked(withOpeners(clause));
  const placed: Placed[] = [];
  const announcesChange = tokens.some((token) => token.role === "switch");
  const lastContent = tokens.findLastIndex(isContent);
  const lastBreak = tokens.findLastIndex((token) => token.role === "break" || token.role === "closes");
  let zone: Zone = "core";
  let lead: Role | undefined;
  let verb: Role | undefined;
  let hasCore = false;
  let hasPredicate = false;
  let isPutting = false;
  let isPreference = false;

  tokens.forEach((token, index) => {
    const { role } = token;
    const previous = tokens[index - 1];
    const next = tokens[index + 1];
    const hasObject = hasCore && (verb !== undefined || previous?.role === "choice");
    if (role === "closes" || role === "break") {
      if (token.text === "之前" || token.text === "之后") {
        placed.push(orderWord(token.text === "之前" ? "before" : "after"));
      }
      zone = "core";
    } else if (
      role === "instead" ||
      (role === "to" && isPreference && (isContent(previous) || previous.role === "it") && isContent(next)) ||
      (role === "from" && announcesChange)
    ) zone = "rejected";
    else if (role === "not" && zone !== "event" && rejects(token, previous, next, hasCore, verb)) zone = "rejected";
    else if (role === "without" && hasCore && next?.role !== "consent") zone = "rejected";
    else if (isPutting && (role === "in" || role === "to")) zone = "core";
    else if (OPENS[role]) {
      if (zone !== "event" || previous?.role === "order") zone = OPENS[role];
      if (role === "order") placed.push(orderWord(token.text));
    } else if (role === "to" && zone !== "event") {
      const isValue = announcesChange || next?.role === "choice" || next?.role === "number";
      zone = isValue || !hasCore ? "core" : verb === "use" ? "purpose" : "place";
    } else if (isVerb(token) || STARTS_PREDICATE.has(role)) {
      if (
        zone === "event"
          ? index > lastBreak && endsEvent(token, previous, hasCore)
          : !hasObject && !isInsidePhrase(token, previous)
      ) {
        if (zone !== "rejected" || previous?.role !== "not" && previous?.role !== "instead") zone = "core";
      } else if (zone === "rejected" && isContent(previous)) zone = "core";
      else if (zone === "core" && verb === "use" && isChinese(token) && role !== "consent") zone = "purpose";
      if (zone === "core" && !hasPredicate && index < lastContent && role !== "gone") {
        for (const earlier of placed) if (earlier.zone === "core") earlier.zone = "topic";
        hasCore = false;
      }
      if (zone === "core") hasPredicate = true;
      if (zone === "core" && isVerb(token)) verb = role;
      if (zone === "core" && role === "put") isPutting = true;
      if (token.raw === "prefer") isPreference = true;
    } else if (isContent(token)) {
      // Chinese puts the purpose straight after the tool: 用 pnpm 装依赖.
      const followsTool = previous && isContent(previous) && !isChinese(previous) && previous.role !== "number";
      if (zone === "core" && (verb === "use" || verb === "switch") && followsTool && isChinese(token)) zone = "purpose";
      if (zone === "core") hasCore = true;
    }
    if (!isContent(token) && role !== "and" && role !== "now") {
      if (role === "in" || role === "to") lead = isPutting ? "put" : role === "to" && announcesChange ? "switch" : role;
      // In "put tests in spec/" the choice is the place, not the tests.
      else lead = role === "put" && !isChinese(token) && !token.raw.includes("_") ? undefined : role;
    }
    placed.push({ token, zone, lead });
  });
  return placed;
}

function orderWord(text: string): Placed {
  return { token: tokenOf("scope", text), zone: "event", lead: "order" };
}

/** "Tabs, not spaces" turns an alternative down; "comments should not be long" is a ban. */
function rejects(
  not: Token,
  previous: Token | undefined,
  next: Token | undefined,
  hasCore: boolean,
  verb?: Role,
): boolean {
  if (!previous || !(isContent(previous) || previous.role === "break")) return false;
  if (verb === "use" || verb === "switch") return hasCore;
  if (isChinese(not)) return hasCore && previous.role === "choice" && next?.role === "choice";
  return not.raw === "not" || (not.raw === "no" && previous.role === "choice");
}

/** An event has verbs of its own ("when you add a test"), so only a later verb can start the instruction. */
function endsEvent(token: Token, previous: Token | undefined, hasCore: boolean): boolean {
  if (hasCore) return false;
  if (token.role === "always" || token.text === "never") return true;
  if (token.role === "consent") return !token.raw.startsWith("i_");
  return isContent(previous) && (token.role === "is" ? token.raw === "be" : isVerb(token) && !isChinese(token));
}

/** The verb in "for writing tests" belongs to the condition. */
function isInsidePhrase(token: Token, previous: Token | undefined): boolean {
  return isVerb(token) && previous !== undefined && OPENS[previous.role] !== undefined;
}
