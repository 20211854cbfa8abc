import { hasAny, is, type Token } from "../text/token.ts";
import { isSubstance, type ParsedClause } from "./form.ts";

const LONGEST_REQUEST = 9;
const isStyleWord = (token: Token): boolean =>
  !isSubstance(token) || is(token, "style", "talk", "tool", "number") ||
  (is(token, "verb") && !is(token, "task", "behave", "risk")) ||
  ["code", "展示", "代码", "程式", "程式码"].includes(token.text);

/** The tokens of a bare style request or correction in a clause: "keep it short", "... without emojis". */
export function requestIn(clause: ParsedClause): Token[] | undefined {
  const { tokens, tags, form } = clause;
  if (!hasAny(tags, "style", "tool") || hasAny(tags, "once", "hedge", "hearsay")) return;
  const asksForStyle = form === "order" || form === "fragment" || form === "condition" || form === "wish" ||
    (form === "report" && tokens[0].text === "太");
  if (asksForStyle && isBare(clause)) return tokens;
  return (form === "order" || form === "question") && !clause.chinese ? closingPhrase(clause) : closingManner(clause);
}

function isBare({ tokens, tags, verb, form }: ParsedClause): boolean {
  if (tokens.length > LONGEST_REQUEST || !tokens.every(isStyleWord) || tags.has("this")) return false;
  // "Explain" and "add a summary" ask for a thing, not for a manner.
  const styles = tokens.filter((token) => is(token, "style") && (!is(token, "verb") || token.text === "举例"));
  if (tags.has("not")) return tags.has("style") || (is(verb, "manner") && tags.has("tool")) || tags.has("contrast");
  if (!styles.length) {
    return is(verb, "manner") && (verb?.text === "use" || verb?.text === "用") && !hasAny(tags, "prep");
  }
  if (
    tags.has("the") && !tags.has("language") && !is(verb, "manner") &&
    !styles.some((token) => token.text.includes("the"))
  ) return false;
  if (form === "fragment" && styles.every((token) => ["simple", "direct", "重点", "结论"].includes(token.text))) {
    return false;
  }
  if (tags.has("a") && !is(verb, "speak")) return false;
  return form !== "fragment" || hasAny(tags, "please", "adverb", "talk", "prep", "language") || tokens.length > 1;
}

/** "Write a parser with type hints" ends in a request. A language counts only for the agent's own reply. */
function closingPhrase({ tokens, verb }: ParsedClause): Token[] | undefined {
  const opener = tokens.findLastIndex((token) => ["in", "with", "without", "as", "using", "no"].includes(token.text));
  const last = tokens.findLastIndex((token) => !is(token, "please", "filler"));
  // "Step by step" and "briefly" need no preposition.
  const at =
    is(tokens[last], "talk") && is(tokens[last], "style") && /ly$|step$|^(?:in|as|with|like) /.test(tokens[last].text)
      ? last
      : opener;
  const phrase = tokens.slice(at);
  if (at < 2 || !phrase.some((token) => is(token, "style"))) return;
  if (!phrase.slice(1).every((token) => is(token, "style", "a", "all", "please", "filler", "adverb"))) return;
  if (is(verb, "task")) return;
  return is(verb, "speak") || !phrase.some((token) => is(token, "language")) ? phrase : undefined;
}

/** 这个报错用大白话解释下 ends in a request, as the verb is the agent's own speech. */
function closingManner({ tokens, chinese }: ParsedClause): Token[] | undefined {
  const at = tokens.findLastIndex((token) => token.text === "用");
  const [, manner, verb, ...rest] = tokens.slice(at);
  const isManner = chinese && at > 0 && is(manner, "style") && is(verb, "speak") && !rest.some(isSubstance);
  return isManner ? tokens.slice(at, at + 3) : undefined;
}
