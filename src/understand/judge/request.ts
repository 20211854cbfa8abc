import { hasAny, is, isSubstance, reads, type Token } from "../text/token.ts";
import { isOneOf, type ParsedClause } from "./forms/form.ts";

const LONGEST_REQUEST = 9;

/** The tokens of a bare style request or correction in a clause: "keep it short", "... without emojis". */
export function requestIn(clause: ParsedClause): Token[] | undefined {
  const { tokens, tags, form, chinese } = clause;
  if (!hasAny(tags, "style", "tool") || hasAny(tags, "once", "hedge", "hearsay")) return;
  const asks = isOneOf(form, "order", "fragment", "condition", "wish") ||
    (form === "report" && tokens[0].text === "太");
  if (asks && isBare(clause)) return tokens;
  if (chinese) return closingManner(tokens);
  return isOneOf(form, "order", "question") ? closingPhrase(clause) : undefined;
}

function fitsRequest(token: Token): boolean {
  if (!isSubstance(token) || is(token, "style", "talk", "tool", "number")) return true;
  return (is(token, "verb") && !is(token, "task", "behave", "risk")) ||
    reads(token, "code", "代码", "程式", "程式码", "展示");
}

/** Holds nothing of a job, and asks for a manner: "explain" and "add a summary" ask for a thing. */
function isBare({ tokens, tags, verb, form }: ParsedClause): boolean {
  if (tokens.length > LONGEST_REQUEST || tags.has("this") || !tokens.every(fitsRequest)) return false;
  if (tags.has("not")) return hasAny(tags, "style", "contrast") || is(verb, "manner") || tokens[0].text === "not";
  const styles = tokens.filter((token) => is(token, "style") && (!is(token, "verb") || token.text === "举例"));
  if (!styles.length) return reads(verb, "use", "用") && !tags.has("prep");
  if (tags.has("the") && !tags.has("language") && !is(verb, "manner")) return false;
  if (tags.has("a") && !is(verb, "speak")) return false;
  if (form !== "fragment") return true;
  if (styles.every((token) => reads(token, "simple", "direct", "重点", "结论"))) return false;
  return tokens.length > 1 || hasAny(tags, "talk", "language");
}

/** "Write a parser with type hints" ends in a request. A language counts only for the agent's own reply. */
function closingPhrase({ tokens, verb }: ParsedClause): Token[] | undefined {
  if (is(verb, "task")) return;
  const last = tokens.findLastIndex((token) => !is(token, "please", "filler"));
  // "Step by step" and "briefly" need no preposition, and some phrases of the tables hold their own.
  const isWhole = is(tokens[last], "talk") && /ly$|step$|^(?:in|as|with|like) /.test(tokens[last].text);
  const at = isWhole
    ? last
    : tokens.findLastIndex((token) => reads(token, "in", "with", "without", "as", "using", "no"));
  const phrase = tokens.slice(at);
  if (at < 2 || !phrase.some((token) => is(token, "style"))) return;
  if (!phrase.slice(1).every((token) => is(token, "style", "a", "all", "please", "filler", "adverb"))) return;
  return is(verb, "speak") || !phrase.some((token) => is(token, "language")) ? phrase : undefined;
}

/** 这个报错用大白话解释下 ends in a request, as its verb is the agent's own speech. */
function closingManner(tokens: Token[]): Token[] | undefined {
  const at = tokens.findLastIndex((token) => token.text === "用");
  const [, manner, verb, ...rest] = tokens.slice(at);
  const isManner = at > 0 && is(manner, "style") && is(verb, "speak") && !rest.some(isSubstance);
  return isManner ? tokens.slice(at, at + 3) : undefined;
}
