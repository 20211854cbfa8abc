import { fold, isHan } from "../text/fold.ts";
import { fitsChinese, fitsEnglish, isMeantLiterally, unlistedRole } from "./guards.ts";
import { senseOf } from "./lexicon.ts";
import { PAUSE, type Piece, piecesOf } from "./pieces.ts";
import { stem } from "./stem.ts";
import { isChinese, isContent, NAMED_STYLE, NO_FAMILIES, type Role, type Sense, type Token } from "./token.ts";

const STYLE_WORDS = ["style", "风格"];

/** The meaningful tokens of a statement, in order, without filler. */
export function tokenize(content: string): Token[] {
  const text = fold(content).replaceAll("'", "").replace("tl;dr", "tldr");
  const pieces = piecesOf(text);
  const hasChinese = pieces.some((piece) => isHan(piece.raw.charCodeAt(0)));
  const tokens: Token[] = [];
  /** The unlisted Chinese word that the next character may extend. */
  let open: Token | undefined;
  let wasContent = false;
  for (let i = 0; i < pieces.length; i++) {
    const piece = pieces[i];
    const token = read(piece, tokens, pieces[i + 1], open !== undefined, hasChinese);
    const isUnlistedChinese = token.role === "unknown" && isChinese(token);
    const last = tokens.at(-1);
    if (STYLE_WORDS.includes(token.raw) && wasContent && last) nameStyle(last);
    if (token.raw === "个" && last?.role === "number") last.isCount = true;
    if (isUnlistedChinese && open) open.text = open.raw += token.raw;
    else if (isContent(token) && token.role !== "revoking" && tokens.at(-2)?.role === "naming" && wasContent) {
      last!.text = last!.raw += token.raw;
    } else if (token.role === "unwanted") {
      tokens.push(tokenOf("not", "never"), tokenOf("word", token.text.slice("no_".length)));
    } else if (token.role !== "filler") tokens.push(token);
    open = isUnlistedChinese ? tokens.at(-1) : undefined;
    wasContent = isContent(token);
  }
  return tokens;
}

export function tokenOf(role: Role, text: string, raw: string = text): Token {
  return { role, text, families: NO_FAMILIES, raw, isCount: false };
}

/** Whatever comes before "style" is a choice of one, listed or not: "APA style", "Chicago style". */
function nameStyle(token: Token): void {
  if (token.role === "unknown") Object.assign(token, { role: "choice", families: [NAMED_STYLE] });
}

function read(piece: Piece, before: Token[], next: Piece | undefined, isInWord: boolean, hasChinese: boolean): Token {
  const { raw, entries } = piece;
  const chinese = isHan(raw.charCodeAt(0));
  let chosen: Sense | undefined;
  let latent: Sense | undefined;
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
    } else if (sense.role === "choice" && !chinese) latent = sense;
  }
  if (before.at(-1)?.role === "naming" && raw !== PAUSE && !raw.includes("/") && !["as", "just", "the"].includes(raw)) {
    return tokenOf("unknown", raw);
  }
  if (chosen && !isContent(chosen)) {
    if (isMeantLiterally(piece, chosen, before.at(-1), next)) return tokenOf("word", stem(raw), raw);
    if (chosen.role === "generic") return tokenOf("filler", raw);
  }
  const role = chosen?.role ?? unlistedRole(raw);
  const text = chosen?.text ?? latent?.text ?? (role === "unknown" ? stem(raw) : raw);
  const families = role === "choice" ? chosen!.families : latent?.families ?? NO_FAMILIES;
  return {
    role,
    text,
    families,
    raw,
    isCount: role === "number" && !chinese && text !== raw,
  };
}
