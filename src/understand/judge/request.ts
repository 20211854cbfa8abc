import { anyIs, hasAny, is, isSubstance, reads, type Token } from "../text/token.ts";
import { isOneOf, type ParsedClause } from "./forms/form.ts";

const LONGEST_REQUEST = 9;
/** Styles that name nothing but the form of a reply, unlike "summary" or "bold". */
const FORMS_OF_REPLY =
  /bullet|numbered|checklist|step.by|tl;?dr|eli5| only$|^just |like i|表|要点|分点|一句话|白话|只[给要]/;

/** The tokens of a bare style request or correction in a clause: "keep it short", "... without emojis". */
export function requestIn(clause: ParsedClause): Token[] | undefined {
  const { tokens, tags, form, chinese } = clause;
  if (!hasAny(tags, "style", "tool") || hasAny(tags, "once", "hedge", "hearsay")) return;
  if (form === "condition" && is(tokens[0], "when")) return;
  const asks = isOneOf(form, "order", "fragment", "condition", "wish") ||
    (form === "report" && tokens[0].text === "太");
  if (asks && isBare(clause)) return tokens;
  if (is(clause.verb, "task")) return;
  if (hasAny(tags, "product", "not")) return chinese ? undefined : closingPhrase(clause);
  if (chinese) return mannerOfSpeech(tokens) ?? closingStyle(tokens);
  return closingPhrase(clause) ?? closingStyle(tokens);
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
  if (tags.has("the") && !tags.has("language") && !is(verb, "manner") && !styles.at(-1)!.text.includes(" ")) {
    return false;
  }
  if (tags.has("a") && !is(verb, "speak")) return false;
  if (form !== "fragment") return true;
  if (styles.every((token) => reads(token, "simple", "direct", "重点", "结论"))) return false;
  return tokens.length > 1 || hasAny(tags, "talk", "language");
}

/** "Write a parser with type hints" ends in a request. A language counts only for the agent's own reply. */
function closingPhrase({ tokens, verb, form }: ParsedClause): Token[] | undefined {
  if (!isOneOf(form, "order", "question")) return;
  const last = tokens.findLastIndex((token) => !is(token, "please", "filler"));
  // "Step by step" and "briefly" need no preposition, and some phrases of the tables hold their own.
  const isWhole = is(tokens[last], "talk") && /ly$|step$|^(?:in|as|with|like) /.test(tokens[last].text);
  const at = isWhole
    ? last
    : tokens.findLastIndex((token) => reads(token, "in", "with", "without", "as", "using", "no"));
  const phrase = tokens.slice(at);
  if (at < 2 || !anyIs(phrase, "style")) return;
  if (!phrase.slice(1).every((token) => is(token, "style", "a", "all", "please", "filler", "adverb"))) return;
  return is(verb, "speak") || !anyIs(phrase, "language") ? phrase : undefined;
}

const isReplyStyle = (token: Token | undefined): boolean =>
  is(token, "style") && is(token, "talk") && !is(token, "verb");

/** In 用大白话解释下这个报错 and 详细讲讲 B+ 树 the manner is that of the agent's own speech. */
function mannerOfSpeech(tokens: Token[]): Token[] | undefined {
  const at = tokens.findIndex((token, at) => is(token, "style") && !is(token, "verb") && is(tokens[at + 1], "speak"));
  return at < 0 ? undefined : tokens.slice(reads(tokens[at - 1], "用") ? at - 1 : at, at + 2);
}

/** "Start with a tl;dr" and "bullet points please" end on a style of reply that is asked for. */
function closingStyle(tokens: Token[]): Token[] | undefined {
  const last = tokens.findLastIndex((token) => !is(token, "please", "filler"));
  if (!isReplyStyle(tokens[last]) || !FORMS_OF_REPLY.test(tokens[last].text)) return;
  return tokens.slice(reads(tokens[last - 1], "用", "use", "in") ? last - 1 : last, last + 1);
}
