import { fold } from "../text/fold.ts";
import { senseOf } from "./lexicon.ts";
import { PAUSE, type Piece, piecesOf } from "./pieces.ts";
import { stem } from "./stem.ts";
import {
  isChinese,
  isContent,
  isDigit,
  isHan,
  isVerb,
  NO_FAMILIES,
  type Role,
  type Sense,
  type Token,
} from "./token.ts";

/** Roles after which an everyday word such as "black" or "go" names a choice. */
const BEFORE_A_CHOICE = new Set<Role>(["use", "via", "in", "for", "from", "instead", "switch", "is", "put"]);

/** The meaningful tokens of a statement, in order, without filler. */
export function tokenize(content: string): Token[] {
  const text = fold(content).replaceAll("'", "").replace("tl;dr", "tldr");
  const pieces = piecesOf(text);
  const hasChinese = pieces.some((piece) => isHan(piece.raw.charCodeAt(0)));
  const tokens: Token[] = [];
  /** The unlisted Chinese word that the next character may extend. */
  let open: Token | undefined;
  for (let i = 0; i < pieces.length; i++) {
    const piece = pieces[i];
    const token = read(piece, tokens, pieces[i + 1], open !== undefined, hasChinese);
    const isUnlistedChinese = token.role === "unknown" && isChinese(token);
    if (isUnlistedChinese && open) open.text = open.raw += token.raw;
    else if (token.role === "unwanted") tokens.push(tokenOf("not", "never"), tokenOf("word", token.text));
    else if (token.role !== "filler") tokens.push(token);
    open = isUnlistedChinese ? open ?? token : undefined;
  }
  return tokens;
}

export function tokenOf(role: Role, text: string, raw: string = text): Token {
  return { role, text, families: NO_FAMILIES, raw };
}

function read(piece: Piece, before: Token[], next: Piece | undefined, isInWord: boolean, hasChinese: boolean): Token {
  const { raw, entries } = piece;
  const chinese = isHan(raw.charCodeAt(0));
  let chosen: Sense | undefined;
  let latent = NO_FAMILIES;
  // A guarded sense that fits beats the plain one, and the later tables hold the more specific senses.
  for (let i = entries.length - 1; i >= 0; i--) {
    const sense = senseOf(entries[i]);
    if (!entries[i].isGuarded) {
      chosen = sense;
    } else if (
      chinese ? fitsChinese(sense, before.at(-1), next, isInWord) : fitsEnglish(sense, raw, before, next, hasChinese)
    ) {
      chosen = sense;
      break;
    } else if (sense.role === "choice" && !chinese) latent = sense.families;
  }
  if (before.at(-1)?.role === "naming" && raw !== PAUSE && chosen?.role !== "filler") return tokenOf("unknown", raw);
  const role = chosen?.role ?? unlistedRole(raw);
  const text = chosen?.text ?? (role === "unknown" && latent.length === 0 ? stem(raw) : raw);
  return { role, text, families: role === "choice" ? chosen!.families : latent, raw };
}

function unlistedRole(raw: string): Role {
  if (raw === PAUSE) return "break";
  let digits = 0;
  let dots = 0;
  for (let i = raw[0] === "v" ? 1 : 0; i < raw.length; i++) {
    if (isDigit(raw.charCodeAt(i))) digits++;
    else if (raw[i] === "." || raw[i] === "+") dots++;
  }
  if (digits > 0 && digits + dots + (raw[0] === "v" ? 1 : 0) === raw.length) return "number";
  return digits > 0 || raw.includes("/") ? "label" : "unknown";
}

function firstRole(piece: Piece | undefined): Role {
  if (!piece) return "break";
  return piece.entries.length > 0 ? senseOf(piece.entries[0]).role : unlistedRole(piece.raw);
}

function fitsEnglish(
  sense: Sense,
  raw: string,
  before: Token[],
  next: Piece | undefined,
  hasChinese: boolean,
): boolean {
  const previous = before.at(-1);
  const following = firstRole(next);
  switch (sense.role) {
    case "choice": {
      if (hasChinese || previous?.text === "not" || next?.raw === "style") return true;
      if (previous?.role === "to") return before.slice(-5).some((token) => token.role === "switch");
      return previous !== undefined && BEFORE_A_CHOICE.has(previous.role);
    }
    case "limit":
      return following === "number";
    case "number":
      return following === "unit";
    case "instead":
      return isContent(previous) && following !== "break";
    case "not":
    case "omit":
      return following !== "break";
    case "filler": // "plan a" is not "plan"
      return raw !== "a" || !isContent(previous) || !["break", "always", "in", "for", "use", "not"].includes(following);
    default:
      return true;
  }
}

/** One character is a word of its own only where it does not touch characters that no table explains. */
function fitsChinese(sense: Sense, previous: Token | undefined, next: Piece | undefined, isInWord: boolean): boolean {
  const endsWord = !next || next.entries.length > 0 || !isHan(next.raw.charCodeAt(0));
  if (sense.role === "closes") return endsWord && (isContent(previous) || isVerb(previous));
  if (sense.role === "unit") return previous?.role === "number";
  return endsWord && !isInWord;
}
