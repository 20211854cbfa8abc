// Tells the meanings of a word apart by its neighbours.
import { senseOf } from "./lexicon.ts";
import { PAUSE, type Piece } from "./pieces.ts";
import { isChinese, isContent, isDigit, isVerb, type Role, type Sense, type Token } from "./token.ts";

/** Roles after which an everyday word such as "black" or "go" names a choice. */
const BEFORE_A_CHOICE: Role[] = ["use", "via", "in", "for", "from", "instead", "switch", "is", "put"];
const BEFORE_AN_OBJECT: Role[] = ["use", "make", "run", "not", "omit"];
const AFTER_AN_OBJECT: Role[] = ["break", "in", "for", "to", "and", "instead", "unless", "without", "order"];
/** After these, "move" and "replace" are deeds and announce no change of mind. */
const BEFORE_A_DEED: Role[] = ["not", "omit", "order", "when", "consent"];
/** Function words that programming languages also have. */
const KEYWORDS = [
  "any",
  "let",
  "this",
  "new",
  "final",
  "finally",
  "then",
  "try",
  "do",
  "all",
  "get",
  "print",
  "switch",
];

/** Whether the guarded sense of an English word applies. */
export function fitsEnglish(
  sense: Sense,
  raw: string,
  before: Token[],
  next: Piece | undefined,
  isMixed: boolean,
): boolean {
  const previous = before.at(-1);
  const following = firstRole(next);
  switch (sense.role) {
    case "choice":
      if (!isMixed && sense.families[0].kind === "manner" && (following === "word" || following === "unknown")) {
        return false;
      }
      if (isMixed || previous?.text === "not" || next?.raw === "style") return true;
      if (previous?.role === "to") return before.slice(-5).some((token) => token.role === "switch");
      return previous !== undefined && BEFORE_A_CHOICE.includes(previous.role);
    case "limit":
      return following === "number";
    case "number":
      return following === "unit";
    case "instead":
      return isContent(previous) && following !== "break";
    case "not":
      return following !== "break";
    case "omit": // "drop the summary", but "never drop tables"
      return next?.raw === "the" && previous?.role !== "not";
    case "gone": // "jest is dead", but "dead code"
      return previous?.role === "we" || (previous !== undefined && (following === "break" || following === "now"));
    case "also":
      return following === "break";
    case "filler": // "plan a" is not "plan"
      return raw !== "a" || !isContent(previous) || !["break", "always", "in", "for", "use", "not"].includes(following);
    default:
      return true;
  }
}

/** One character is a word of its own only where it does not touch characters that no table explains. */
export function fitsChinese(
  sense: Sense,
  previous: Token | undefined,
  next: Piece | undefined,
  isInWord: boolean,
): boolean {
  const endsWord = !next || next.entries.length > 0 || !isChinese(next);
  switch (sense.role) {
    case "closes":
      return endsWord && (isContent(previous) || isVerb(previous));
    case "unit":
      return previous?.role === "number";
    case "number": // 一并 and 十分 count nothing
      return endsWord && (isContent(previous) || next?.raw === "个" || ["unit", "choice"].includes(firstRole(next)));
    case "switch":
      return firstRole(next) === "choice";
    case "to":
      return (next !== undefined && !isChinese(next)) || (endsWord && !isInWord);
    default:
      return endsWord && !isInWord;
  }
}

/** A function word can be the very thing that a rule is about: "never use any", "no `else`", "project 7". */
export function isMeantLiterally(
  piece: Piece,
  sense: Sense,
  previous: Token | undefined,
  next: Piece | undefined,
): boolean {
  if (piece.isQuoted) return true;
  if (sense.role === "switch" && previous && BEFORE_A_DEED.includes(previous.role)) return true;
  // "Review changes to the parser"
  if (piece.raw === "change_to" && isContent(previous)) return true;
  if (sense.role !== "generic" && !KEYWORDS.includes(piece.raw)) return false;
  if (sense.role === "generic" && firstRole(next) === "number") return true;
  if (next && isChinese(next) && (piece.raw === "any" || previous?.role === "use") && sense.role !== "generic") {
    return true;
  }
  return previous !== undefined && BEFORE_AN_OBJECT.includes(previous.role) &&
    AFTER_AN_OBJECT.includes(firstRole(next));
}

export function unlistedRole(raw: string): Role {
  if (raw === PAUSE) return "break";
  let digits = 0;
  let others = 0;
  for (let i = raw[0] === "v" ? 1 : 0; i < raw.length; i++) {
    if (isDigit(raw.charCodeAt(i))) digits++;
    else if (raw[i] !== "." && raw[i] !== "+") others++;
  }
  if (digits > 0) return others === 0 ? "number" : "label";
  return raw.includes("/") ? "label" : "unknown";
}

function firstRole(piece: Piece | undefined): Role {
  if (!piece) return "break";
  return piece.entries.length > 0 ? senseOf(piece.entries[0]).role : unlistedRole(piece.raw);
}
